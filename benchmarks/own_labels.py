"""What training on one's own labels gives: a learning curve on a-masa's restaurants, and HAAD's book reviews."""

import time
from collections.abc import Iterator
from dataclasses import replace

import arabsa
from arabsa.corpora import Corpus
from benchmarks import datasets
from benchmarks.tables import print_table

HAAD = [
    "span_f1",
    "polarity_accuracy",
    "polarity_macro_f1",
    "majority_baseline",
    "category_f1",
    "category_polarity_accuracy",
]


def curve(corpus: Corpus) -> Iterator[list[object]]:
    train, dev = corpus.split(0.25)
    yield [0, arabsa.evaluate(arabsa.load("restaurants"), dev).term_pair_f1, None]
    for size in (50, 200, 500, len(train.examples)):
        part = replace(train, examples=train.examples[:: len(train.examples) // size][:size])
        models = (arabsa.train(part, domain="restaurants", from_scratch=scratch) for scratch in (False, True))
        yield [size, *(arabsa.evaluate(model, dev).term_pair_f1 for model in models)]


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    print_table(
        ["Reviews", "From the shipped model", "From scratch"], curve(datasets.unseen_domains(data)["a-masa RES"])
    )
    models = {
        "books, as shipped": arabsa.load("books"),
        "trained": arabsa.train(datasets.haad_train(data), domain="books"),
    }
    scores = {name: arabsa.evaluate(model, datasets.haad_test(data)).to_dict() for name, model in models.items()}
    print_table(["HAAD test set", *HAAD], ([name, *(row[key] for key in HAAD)] for name, row in scores.items()))
    began = time.process_time()
    arabsa.train(datasets.hotels_train(data), domain="hotels", from_scratch=True)
    print(f"\nTraining hotels from its labels: {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
