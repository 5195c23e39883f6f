"""The public corpora that the benchmarks read, from the folder that `--data` names."""

import argparse
from pathlib import Path

from arabsa.corpora import Corpus, read_corpus
from arabsa.results import Polarity
from arabsa.tables import read_table

RAW_FILES = ("omcca.jsonl", "elsahar-RES1.csv", "elsahar-ATT.csv", "elsahar-PROD.csv")


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    """A command line with the `--data` option that every benchmark takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("..", "shared", "data"), help="the folder of corpora")
    return parser


def hotels_train(data: Path, subtask: int = 1) -> Corpus:
    """The whole SemEval-2016 hotels training file: sentences in subtask 1, whole reviews in subtask 2."""
    return read_corpus(data / "semeval2016-hotels" / f"AR_Hotels_Train_SB{subtask}.xml")


def hotels_split(data: Path, subtask: int = 1) -> tuple[Corpus, Corpus]:
    """The training file cut into (train, dev) by review."""
    return hotels_train(data, subtask).split()


def hotels_test(data: Path, subtask: int = 1) -> Corpus:
    """The official test file. It is scored, and never used for tuning."""
    return read_corpus(data / "semeval2016-hotels" / f"AR_HOTE_SB{subtask}_TEST.xml.gold")


def amazon_egypt(data: Path, split: str) -> Corpus:
    """Egyptian product reviews: `train` or `dev`."""
    return read_corpus(data / "amazon-egypt" / f"{split}_triplets.txt")


def unseen_domains(data: Path) -> dict[str, Corpus]:
    """The six development sets whose mean term pair F1 stands for domains that no model has seen."""
    paths = {f"a-masa {name}": data / "a-masa" / f"{name}.csv" for name in ("RES", "PROD", "ATT")}
    paths |= {f"m-absa {name}": data / "m-absa" / name / "dev.txt" for name in ("restaurant", "laptop", "phone")}
    return {name: read_corpus(path) for name, path in paths.items()}


def haad_train(data: Path) -> Corpus:
    """The training file of HAAD's book reviews."""
    return read_corpus(data / "haad" / "HAAD-Train.xml")


def haad_test(data: Path) -> Corpus:
    """HAAD's official test file. It is scored, and never used for tuning."""
    return read_corpus(data / "haad" / "HAAD-Test_GOLD.xml")


def raw_reviews(data: Path) -> list[str]:
    """The distinct unlabelled reviews of places, restaurants, attractions and products."""
    texts = (row["text"] for name in RAW_FILES for _, row in read_table(data / "reviews" / name))
    return [text for text in dict.fromkeys(texts) if text and text.strip()]


def more_reviews(data: Path) -> list[str]:
    """Unlabelled reviews of apps, deliveries, telecom firms, places and products."""
    return [row["text"] for _, row in read_table(data / "reviews" / "more.jsonl")]


def opinions(data: Path, split: str) -> Corpus:
    """Real reviews, model-labelled with their opinion words, topics and problems: `train` or `dev`."""
    return read_corpus(data / "opinions" / f"{split}.jsonl")


def every_review(data: Path) -> list[str]:
    """Every text that the project's own labels may be of, or that the network may read unlabelled."""
    corpora = hotels_train(data), amazon_egypt(data, "train")
    texts = [*raw_reviews(data), *(example.text for corpus in corpora for example in corpus.examples)]
    texts += [*more_reviews(data), *rsac_reviews(data)[0]]
    return texts + [example.text for split in ("train", "dev") for example in opinions(data, split).examples]


def deepx_categories(data: Path) -> list[dict]:
    """Whole reviews with their makers' eight categories. No shipped model learns from them, not even from the text."""
    return [row for _, row in read_table(data / "deepx" / "categories.xlsx")]


def rsac_reviews(data: Path) -> tuple[list[str], list[Polarity]]:
    """RSAC's hotel reviews and the polarity of each."""
    rows = [row for _, row in read_table(data / "reviews" / "rsac-hotels.xlsx")]
    return [str(row["text"]) for row in rows], ["positive" if row["label"] else "negative" for row in rows]


def saudi_tourism(data: Path) -> list[tuple[str, Polarity]]:
    """Reviews of Saudi attractions, each with its polarity."""
    polarities: dict[str, Polarity] = {"0": "negative", "1": "positive", "2": "neutral"}
    rows = (row for _, row in read_table(data / "reviews" / "saudi-tourism.csv"))
    return [
        (row["div_text"], polarities[row["label"]]) for row in rows if row["div_text"] and row["label"] in polarities
    ]
