"""Stems with lemma and part of speech, from CAMeL Morph's word lists and the project's function words."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from arabsa.files import DATA
from arabsa.language.morphology.embedded import KINDS, Stem, cell_bits
from arabsa.language.morphology.tags import join_tags, stem_key
from arabsa.language.text.spelling import normalize

_BUCKWALTER = str.maketrans("'|>&<}AbptvjHxd*rzs$SDTZEgfqklmnhwYy{", "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيا", "aiuo~`")
_ELATIVE = re.compile(r">a.o.a.|>a.a.~").fullmatch
_TAGS = {"noun": "N", "adj": "A", "adj_comp": "A+elative", "adj_num": "A+number", "noun_quant": "N"}
_ALL = "MS FS MD FD MP FP"
# CAMeL Morph lists a weak stem without its last letter. Each condition gives that letter and the cells it opens.
_NOMINAL_LETTERS = {
    "#iy": {"ي": "MS FS MD FD FP", "": "MP"},
    "#A}iy": {"ئي": _ALL},
    "#aY-Ap-y": {"ى": "MS MD FP", "ا": "MS FS FD"},
    "#aA-Ap-y": {"ا": "MS FS FD", "ي": "MD FP"},
    "#aA-Ap-w": {"ا": "MS FS FD", "و": "MD FP"},
    "#aA": {"ا": "MS"},
    "#A'-w": {"ء": "MS", "و": "MD FP"},
    "#a>": {"أ": _ALL},
} | dict.fromkeys(["#A'", "#A'@w", "#o'-con", "#o'-dis", "#w'", "#u&"], {"ء": _ALL})
_PAST_LETTERS = {
    "#-ay": {"ي": "bare consonant", "": "vowel", "ا": "bare"},
    "#-aw": {"ا": "bare", "": "vowel", "و": "consonant"},
    "#-iy": {"ي": "bare vowel consonant", "": "vowel"},
    "#-a>": {"أ": "bare vowel consonant"},
    "#-A'": {"اء": "bare vowel", "ئ": "consonant"},
    "#->ay": {"أى": "bare consonant", "أ": "vowel"},
    "#-aA": {"ا": "bare"},
}
_PRESENT_LETTERS = {
    "#-iy": ("ي", ""),
    "#-aY": ("ى", "ا", ""),
    "#-uw": ("و", ""),
    "#-a>": ("أ",),
    "#-u&": ("ؤ",),
    "#-}iy": ("ئي",),
    "#-A'": ("اء",),
    "#-iy'": ("يء", "ئ"),
    "#-uw'": ("وء",),
    "#->ay": ("أى",),
    "#-aA": ("ا",),
}
Listed = tuple[str, Stem]


def listed(form: str, kind: str, cells: str, lemma: str, tags: str, prior: float = 1.0) -> Listed:
    """A stem under its key. Until probabilities are learnt, its score is a prior weight."""
    return stem_key(normalize(form)), Stem(KINDS.index(kind), cell_bits(cells.split()), prior, lemma, join_tags(tags))


def function_words() -> Iterator[Listed]:
    for heading, lemma, forms in _word_lists():
        if heading in ("person", "place"):
            name = lemma.removeprefix("ال") if heading == "place" else lemma
            yield listed(name.removesuffix("ة"), "NAME", "FS" if name[-1] == "ة" else "MS", name, f"N+{heading}+proper")
        elif heading != "time":
            kind, tags = heading.split()
            yield from (listed(form, kind, "bare", lemma, tags, 300) for form in forms)


def _word_lists() -> Iterator[tuple[str, str, list[str]]]:
    source = yaml.safe_load((DATA / "lexicons" / "morphology" / "function-words.yaml").read_text("utf-8"))
    for heading, lines in source.items():
        for entry in "،".join(lines).split("،"):
            yield heading, entry.split()[0], entry.split()


def camel_stems(folder: Path) -> Iterator[Listed]:
    times = {lemma for heading, lemma, _ in _word_lists() if heading == "time"}
    for name in ("MSA-nominal-stems.tsv", "MSA-Adj-LEX.csv", "MSA-Adj-Comp-LEX.csv", "MSA-Noun-Prop-LEX.csv"):
        for row in _rows(folder / name):
            for key, stem in _nominal(row):
                if stem.lemma in times and stem.tags[0] == "N":
                    stem = stem._replace(tags=join_tags(stem.tags.replace("+person", "").replace("+place", ""), "time"))
                yield key, stem
    for row in _rows(folder / "MSA-Verb-LEX-PV.csv"):
        yield from _past(row)
    for row in _rows(folder / "MSA-Verb-LEX-IV.csv"):
        conditions = row["COND-S"].split()
        for last in next((_PRESENT_LETTERS[c] for c in conditions if c in _PRESENT_LETTERS), ("",)):
            form = "أ" * (">-#" in conditions) + _arabic(row["FORM"]) + last
            yield listed(form, "IV", "bare vowel", _arabic(row["LEMMA"]), "V+present")


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t" if path.suffix == ".tsv" else ",", restval="")


def _arabic(buckwalter: str) -> str:
    return buckwalter.split("-")[0].translate(_BUCKWALTER)


def _nominal(row: dict[str, str]) -> Iterator[Listed]:
    features = dict(pair.split(":") for pair in row["FEAT"].split())
    lemma, form, pos = _arabic(row["LEMMA"]), _arabic(row["FORM"]), features.get("pos", "")
    cells = set(row["COND-T"].split("||")) & set(_ALL.split())
    if pos == "noun_prop":
        kind, tags = "NAME", "N+proper+" + {"r": "person", "i": "place"}.get(features["rat"], "")
    elif pos in _TAGS:
        tags = "A+elative" if _ELATIVE(row["LEMMA"]) and row["FORM"].startswith(">a") else _TAGS[pos]
        kind, tags = tags[0], tags + "+plural" * (features.get("num") == "p")
    else:
        return
    endings = next((_NOMINAL_LETTERS[c] for c in row["COND-S"].split() if c in _NOMINAL_LETTERS), {"": _ALL})
    for last, opened in endings.items():
        if shared := cells & set(opened.split()):
            yield listed(form + last, kind, " ".join(shared), lemma, tags.strip("+"), 0.3 if kind == "NAME" else 1)
    # The lists hold few elatives, and every adjective like نظيف (clean) or واسع (wide) has one: أنظف, أوسع.
    if pos == "adj" and re.fullmatch(r".a.iy.|.A.i.|.a.[io].", row["LEMMA"]):
        elative = "أ" + _arabic(re.sub(r"iy|A", "", row["LEMMA"]))
        yield listed(elative, "A", "MS", elative, "A+elative", 0.5)


def _past(row: dict[str, str]) -> Iterator[Listed]:
    conditions = row["COND-S"].split()
    cells = {"c-suff": "consonant", "v-suff": "bare vowel"}.get(row["COND-T"], "bare vowel consonant")
    cells += " doubled" * ("gem" in conditions and "bare" in cells)
    cells += " nun" * (row["FORM"].endswith("n") and "consonant" in cells)
    for last, opened in next((_PAST_LETTERS[c] for c in conditions if c in _PAST_LETTERS), {"": cells}).items():
        yield listed(_arabic(row["FORM"]) + last, "PV", opened, _arabic(row["LEMMA"]), "V+past")
