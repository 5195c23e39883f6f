"""Score transformer models on the hotels test set: their own answers, and the analyser's with the grammar."""

from collections.abc import Iterator, Sequence

import arabsa
from arabsa.neural.finetuning import DEV_SHARE
from arabsa.results import POLARITIES, Analysis, Opinion
from benchmarks import datasets
from benchmarks.neural_training import argument_parser

MEASURES = ("span_f1", "word_f1", "pair_f1", "polarity_accuracy", "polarity_macro_f1")
Spans = list[list[tuple[int, int]]]


class Alone:
    """An analyser's encoder with no rule applied. The analyser only cuts clitics off the spans."""

    def __init__(self, analyzer: arabsa.Analyzer) -> None:
        self.analyzer = analyzer

    def spans(self, texts: Sequence[str]) -> Spans:
        batch, found = self.analyzer.batch(texts), [[] for _ in texts]
        for span in self.analyzer.predictor.read(batch).aspects():
            found[batch.owner[span.start]].append((int(batch.starts[span.start]), int(batch.ends[span.end - 1])))
        return found

    def pipe(self, texts: Sequence[str], aspects: Spans | None = None) -> Iterator[Analysis]:
        aspects = aspects or self.spans(texts)
        for text, spans, rows in zip(texts, aspects, self.analyzer.encoder.polarity(texts, aspects), strict=True):
            opinions = (
                Opinion(
                    text[start:end], start, end, POLARITIES[row.argmax()], row.max(), 1.0, "", None, False, None, None
                )
                for (start, end), row in zip(spans, rows, strict=True)
            )
            yield Analysis(text, tuple(opinions), "neutral", 0.0)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--dev", action="store_true", help="score the reviews that training held out instead")
    parser.add_argument("names", nargs="*", default=["hotels-minilm", "hotels-xlmr", "hotels-terms"])
    options = parser.parse_args()
    test = (
        datasets.hotels_train(options.data).split(DEV_SHARE)[1] if options.dev else datasets.hotels_test(options.data)
    )
    print("model", "answers", *MEASURES, sep="\t")
    for name in options.names:
        analyzer = arabsa.load(options.models / name)
        for answers, system in (("alone", Alone(analyzer)), ("with the grammar", analyzer)):
            scores = arabsa.evaluate(system, test).to_dict()
            print(name, answers, *(f"{scores[measure]:.1f}" for measure in MEASURES), sep="\t", flush=True)


if __name__ == "__main__":
    main()
