"""Score the pair classifiers alone, with no grammar, under the paper's three settings of normalisation."""

from dataclasses import replace

from arabsa.corpora import Corpus, Example
from arabsa.language.text.words import written_words
from arabsa.neural import load_category_classifier, load_encoder, load_normalizer
from arabsa.neural.pair_training import category_scores, term_scores
from benchmarks import datasets
from benchmarks.neural_training import argument_parser, haad_splits


def moved(example: Example, text: str) -> Example:
    """The example with a text that was rewritten word for word, and its labels on the same words."""
    words = list(zip(written_words(example.text), written_words(text), strict=True))
    labels = []
    for label in example.labels:
        if label.start is not None and label.end is not None:
            under = [new[1:] for (_, start, end), new in words if start < label.end and label.start < end]
            label = label._replace(start=under[0][0], end=under[-1][1]) if under else label
        labels.append(label)
    return example._replace(text=text, labels=tuple(labels))


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    gated, everything = (load_normalizer(options.models / "normalizer", gated=gated) for gated in (True, False))
    tests: dict[str, Corpus] = {"hotels-terms": datasets.hotels_test(options.data)}
    for split, (_, test) in haad_splits(options.data).items():
        tests |= {f"haad-{split}-{task}": test for task in ("terms", "nli", "qa")}
    print("model", "texts gated", "none", "gated", "everything (accuracy / macro-F1 / majority)", sep="\t")
    for name, test in tests.items():
        if not (options.models / name).exists():
            print(name, "not trained", sep="\t")
            continue
        terms = name.endswith("terms")
        load, score = (load_encoder, term_scores) if terms else (load_category_classifier, category_scores)
        model = load(options.models / name)
        texts = [example.text for example in test.examples]
        settings = [texts, gated.rewrite_texts(texts), everything.rewrite_texts(texts)]
        cells: list[object] = [sum(map(str.__ne__, *settings[:2]))]
        for rewritten in settings:
            scores = score(model, replace(test, examples=tuple(map(moved, test.examples, rewritten))))
            cells.append(" / ".join(f"{value:.1f}" for value in scores.values()))
        print(name, *cells, sep="\t", flush=True)


if __name__ == "__main__":
    main()
