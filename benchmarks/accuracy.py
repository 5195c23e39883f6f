"""Scores the shipped models on public corpora of aspects. It trains nothing."""

from pathlib import Path
from statistics import mean

import arabsa
from arabsa.corpora import Corpus
from arabsa.evaluation.comparison import Words, term_key, term_pairs
from arabsa.evaluation.metrics import micro
from benchmarks import datasets
from benchmarks.tables import print_table

PACKS = ["restaurants", "products", "general", "restaurants", "products", "products"]
MEASURES = ["span_f1", "word_f1", "polarity_accuracy", "pair_f1", "category_f1", "calibration_error"]


def whole_word_f1(analyzer: arabsa.Analyzer, corpus: Corpus) -> float:
    """Term pair F1 with each aspect widened to whole written words, as amazon-egypt labels them."""
    pairs = []
    for example, analysis in zip(corpus.examples, analyzer.pipe(e.text for e in corpus.examples), strict=True):
        widen = Words(example.text).widen
        spans = [(widen((o.start or 0, o.end or 0)), o.polarity) for o in analysis.opinions if o.aspect]
        pairs.append((term_pairs(example.labels), {(term_key(example.text[s:e]), p) for (s, e), p in spans}))
    return micro(pairs).f1


def negation_cues(analyzer: arabsa.Analyzer, data: Path) -> tuple[float, float]:
    """Precision and recall over written words. A cue is a word with a negator in it, or a word of lacking."""
    pairs = []
    for path in sorted((data / "negation").glob("*.tsv")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            rows = [line.split("\t") for line in block.splitlines() if line[:1].isdigit()]
            rows = [row for row in rows if len(row) > 3 and "." not in row[0]]
            text = " ".join(row[2].replace(" ", "") for row in rows)
            cues = [token for token in next(analyzer.tokens([text])) if token.features & {"negator", "lacking"}]
            gold = {n for n, row in enumerate(rows) if any("NegCue" in cell for cell in row[3:])}
            pairs.append((gold, {text.count(" ", 0, token.start) for token in cues}))
    scores = micro(pairs)
    return scores.precision, scores.recall


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    hotels, general, test = arabsa.load("hotels"), arabsa.load(), datasets.hotels_test(data)
    scores = arabsa.evaluate(hotels, test).to_dict()
    print_table(["Hotels test set", *MEASURES], [["hotels", *(scores[name] for name in MEASURES)]])
    reviews = arabsa.evaluate(hotels, datasets.hotels_test(data, 2))
    print(
        f"\nWhole reviews: category F1 {reviews.category_f1:.1f}, its polarity {reviews.category_polarity_accuracy:.1f}"
    )

    unseen = datasets.unseen_domains(data)
    plain = [arabsa.evaluate(general, corpus) for corpus in unseen.values()]
    matched = [
        arabsa.evaluate(arabsa.load(p), c).term_pair_f1 or 0 for p, c in zip(PACKS, unseen.values(), strict=True)
    ]
    f1s = [result.term_pair_f1 or 0 for result in plain]
    print_table(["Pack", *unseen, "Mean"], [["general", *f1s, mean(f1s)], ["matching", *matched, mean(matched)]])
    print(f"\nCalibration error on these: {mean(result.calibration_error or 0 for result in plain):.1f}")
    amazon = datasets.amazon_egypt(data, "dev")
    strict = arabsa.evaluate(general, amazon).term_pair_f1
    print(f"amazon-egypt dev: term pair F1 {strict:.1f}, and {whole_word_f1(general, amazon):.1f} by whole words")

    print("Negation cues: precision {:.1f}, recall {:.1f}".format(*negation_cues(general, data)))


if __name__ == "__main__":
    main()
