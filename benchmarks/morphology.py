"""Scores the embedded morphology on QCRI's WikiNews and dialect sets, which it does not train on."""

import csv
from collections.abc import Iterator
from pathlib import Path

from arabsa.language.morphology.embedded import shipped
from arabsa.language.text.spelling import normalize
from arabsa.tables import read_table
from benchmarks.datasets import argument_parser

CLASSES = {"NOUN": "N", "ADJ": "A", "V": "V"}
ATTACHED = ("CONJ", "PREP", "DET", "FUT_PART", "PROG_PART")
# Endings that QCRI tags as pronouns although they mark a verb's subject.
SUBJECTS = {"ت", "وا", "و", "ون", "ين", "ان", "ا", "ن", "تم", "تا", "تو", "تي", "ي", "يت", "نا", "ينا"}
DIALECTS = {"egy": "Egyptian", "glf": "Gulf", "lev": "Levantine", "mgr": "Maghrebi"}
Answer = tuple[tuple[bool, bool, bool], str]


def stem_index(tags: list[str]) -> int:
    """Where the stem stands among a word's QCRI tags."""
    if open_class := [i for i, tag in enumerate(tags) if tag in CLASSES]:
        return open_class[0]
    host = tags[:-1] if tags[-1] == "PRON" and len(tags) > 1 and tags[-2] != "CONJ" else tags
    return next((i for i, tag in enumerate(host) if tag not in ATTACHED), len(host) - 1)


def stem_class(pos: str) -> str:
    tags = pos.split("+")
    return CLASSES.get(tags[stem_index(tags)], "other")


def reference(segmentation: str, pos: str) -> Answer:
    """Whether a conjunction, a preposition and a pronoun are attached, and the stem's class."""
    tags, pieces = pos.split("+"), segmentation.split("+")
    stem = stem_index(tags)
    after = [piece for piece, tag in zip(pieces[::-1], tags[:stem:-1], strict=False) if tag == "PRON"]
    if tags[stem] == "V":
        after = [piece for piece in after if piece not in SUBJECTS]
    return ("CONJ" in tags[:stem], "PREP" in tags[:stem], bool(after)), stem_class(pos)


def answer(word: str) -> Answer:
    morphemes = shipped().analyze(normalize(word))
    clitics = {m.tags.split("+")[0] for m in morphemes if "clitic" in m.tags}
    tags = next(m.tags.split("+") for m in morphemes if "clitic" not in m.tags)
    category = "N" if "nominal" in tags else tags[0] if tags[0] in CLASSES.values() else "other"
    return ("CONJ" in clitics, "PREP" in clitics, "PRON" in clitics), category


def is_arabic(word: object) -> bool:
    return isinstance(word, str) and bool(normalize(word)) and all("ء" <= letter <= "ي" for letter in normalize(word))


def row(name: str, words: list[tuple[str, str, str]]) -> str:
    pairs = [(answer(word), reference(segmentation, pos)) for word, segmentation, pos in words]
    clitics, classes = (100 * sum(ours[i] == gold[i] for ours, gold in pairs) / len(pairs) for i in (0, 1))
    return f"| {name} | {len(pairs):,} | {clitics:.1f} | {classes:.1f} |"


def rows(folder: Path) -> Iterator[str]:
    news = [r for _, r in read_table(folder / "WikiNews-26-06-2015-RefPOS.xlsx") if is_arabic(r["corrWord"])]
    yield row("WikiNews, arabsa", [(r["corrWord"], r["refTok(Farasa)"], r["refPOS(Farasa)"]) for r in news])
    for tool, column in (("Farasa", "Farasa POS"), ("MADAMIRA", "Simplified MADAMIRA POS")):
        right = sum(stem_class(r[column] or "") == stem_class(r["refPOS(Farasa)"]) for r in news)
        yield f"| WikiNews, {tool}'s answers | {len(news):,} | | {100 * right / len(news):.1f} |"
    for code, dialect in DIALECTS.items():
        with (folder / f"seg_plus_pos_{code}.txt").open(encoding="utf-8", newline="") as file:
            tweets = [r for r in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if is_arabic(r["Word"])]
        yield row(f"{dialect} tweets, arabsa", [(r["Word"], r["Segmentation"], r["POS"]) for r in tweets])


if __name__ == "__main__":
    data = argument_parser(__doc__).parse_args().data
    print("| Set | Arabic words | Clitics all right | Stem class |\n|---|---|---|---|")
    print(*rows(data / "morphology" / "qcri"), sep="\n")
