"""What training on one's own labels gives: whole reviews, corrections, terms, and the SemEval and HAAD corpora."""

import random
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

import arabsa
from arabsa.corpora import Corpus, Example
from arabsa.evaluation.metrics import micro
from arabsa.language.text.script import has_arabic
from arabsa.training.holding import unheld
from benchmarks import datasets
from benchmarks.tables import print_table

DRAWS = 3
CORRECTED = 60
GREETING = "السلام عليكم "
MEASURES = ["span_f1", "polarity_accuracy", "polarity_macro_f1", "pair_f1", "category_f1", "category_polarity_accuracy"]


def with_examples(corpus: Corpus, examples: Iterable[Example]) -> Corpus:
    return replace(corpus, examples=tuple(examples))


def tf_idf(train: Sequence[Example], test: Sequence[Example]) -> float:
    """Category with polarity F1 of a logistic regression for each category, over runs of letters."""
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    known, unknown = vectors.fit_transform([e.text for e in train]), vectors.transform([e.text for e in test])
    found: list[set] = [set() for _ in test]
    for name in {name for example in train for name in example.verdicts()}:
        said = [example.verdicts().get(name, "absent") for example in train]
        for own, answer in zip(
            found, LogisticRegression(C=10, class_weight="balanced").fit(known, said).predict(unknown), strict=True
        ):
            own |= set() if answer == "absent" else {(name, answer)}
    return micro((example.verdicts().items(), own) for example, own in zip(test, found, strict=True)).f1


def whole_reviews(data: Path) -> Iterator[list[object]]:
    corpus = arabsa.read_corpus(data / "deepx" / "categories.xlsx")
    train, test = with_examples(corpus, (e for e in corpus.examples if has_arabic(e.text))).split(0.25)
    for size in (25, 50, 100, 200, 500, len(train.examples)):
        draws = [
            random.Random(seed).sample(train.examples, size)
            for seed in range(DRAWS if size < len(train.examples) else 1)
        ]
        models = (arabsa.train(with_examples(train, draw)) for draw in draws)
        ours = mean(arabsa.evaluate(model, test).category_polarity_f1 or 0 for model in models)
        yield [size, ours, mean(tf_idf(draw, test.examples) for draw in draws)]


def corrections(data: Path) -> Iterator[list[object]]:
    """Topic F1 on corrected reviews with a greeting before each, and on the other reviews."""
    dev, general = datasets.opinions(data, "dev"), arabsa.load()
    for seed in range(DRAWS):
        examples = random.Random(seed).sample(dev.examples, len(dev.examples))
        corrected, others = with_examples(dev, examples[:CORRECTED]), with_examples(dev, examples[CORRECTED:])
        greeted = with_examples(dev, map(_greeted, corrected.examples))
        model = arabsa.train(corrected)
        scores = [arabsa.evaluate(one, part).topic_f1 for part in (greeted, others) for one in (general, model)]
        yield [seed, *scores, len(list(unheld(model, corrected)))]


def _greeted(example: Example) -> Example:
    """Topic F1 needs no offsets."""
    labels = (label._replace(aspect=None, start=None, end=None, trigger=None) for label in example.labels)
    return example._replace(text=GREETING + example.text, labels=tuple(labels))


def terms(data: Path) -> Iterator[list[object]]:
    train, dev = datasets.unseen_domains(data)["a-masa RES"].split(0.25)
    yield [0, arabsa.evaluate(arabsa.load("restaurants"), dev).term_pair_f1]
    for size in (50, 200, 500, len(train.examples)):
        part = with_examples(train, train.examples[:: len(train.examples) // size][:size])
        yield [size, arabsa.evaluate(arabsa.train(part, domain="restaurants"), dev).term_pair_f1]


def public_corpora(data: Path) -> Iterator[list[object]]:
    for name, domain, train, test in (
        ("SemEval hotels", "general", datasets.hotels_train(data), datasets.hotels_test(data)),
        ("HAAD", "books", datasets.haad_train(data), datasets.haad_test(data)),
    ):
        began = time.process_time()
        model = arabsa.train(train, domain=domain)
        seconds, scores = time.process_time() - began, arabsa.evaluate(model, test).to_dict()
        yield [name, *(scores[key] for key in MEASURES), seconds]


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    print_table(["Whole reviews", "arabsa", "TF-IDF"], whole_reviews(data))
    print_table(["Draw", "Corrected, before", "After", "Others, before", "After", "Not held"], corrections(data))
    print_table(["Reviews with terms", "Term pair F1"], terms(data))
    print_table(["Test set", *MEASURES, "Seconds to train"], public_corpora(data))


if __name__ == "__main__":
    main()
