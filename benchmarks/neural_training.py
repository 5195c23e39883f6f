"""Train the transformer models that docs/neural.md measures. A model that is already in --models is kept."""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from arabsa import neural
from arabsa.corpora import Corpus
from benchmarks import datasets

MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
XLMR = "FacebookAI/xlm-roberta-base"


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    """The options that the neural benchmarks share."""
    parser = datasets.argument_parser(description)
    parser.add_argument("--models", type=Path, required=True, help="the folder that holds the trained models")
    return parser


def haad_splits(data: Path) -> dict[str, tuple[Corpus, Corpus]]:
    """HAAD as (train, test): the official files, and the same texts shuffled and cut to the same sizes."""
    train, test = datasets.haad_train(data), datasets.haad_test(data)
    examples = [*train.examples, *test.examples]
    random.Random(0).shuffle(examples)
    held = examples[: len(test.examples)]
    seen = {example.text for example in held}
    rest = tuple(example for example in examples if example.text not in seen)
    return {"official": (train, test), "resplit": (replace(train, examples=rest), replace(test, examples=tuple(held)))}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("names", nargs="*", help="the models to train (default: all)")
    options = parser.parse_args()
    models = options.models
    models.mkdir(exist_ok=True)

    def run(name: str, train: Callable[..., object], corpus: Corpus, encoder: str | Path, **settings: object) -> None:
        if not (models / name).exists() and name in (options.names or [name]):
            started = time.process_time()
            scores = train(corpus, models / name, encoder=encoder, progress=True, **settings)
            print(f"{name}: dev {scores}, {(time.process_time() - started) / 60:.1f} CPU minutes", flush=True)

    hotels, tagger, terms = datasets.hotels_train(options.data), neural.train_tagger, neural.train_term_classifier
    run("hotels-minilm", tagger, hotels, MINILM, domain="hotels")
    # Each pair classifier starts from the encoder of the one before, which lets it do with one or two epochs on a CPU.
    run("hotels-terms", terms, hotels, models / "hotels-minilm", domain="hotels", epochs=1, frozen_layers=6)
    brisk = {"frozen_layers": 6, "learning_rate": 1e-4}
    splits = haad_splits(options.data)
    for split, (train, _) in splits.items():
        run(f"haad-{split}-terms", terms, train, models / "hotels-terms", domain="books", epochs=2, **brisk)
    for split, (train, _) in splits.items():
        for method in ("nli", "qa"):
            settings = brisk | {"method": method, "epochs": 1, "frozen_layers": 8}
            start = models / f"haad-{split}-terms"
            run(f"haad-{split}-{method}", neural.train_category_classifier, train, start, **settings)
    run("hotels-xlmr", tagger, hotels, XLMR, domain="hotels", epochs=2, **brisk)


if __name__ == "__main__":
    main()
