"""The default back end: the likeliest way to read a word as prefix, listed or guessed stem, and suffix."""

import copy
import re
from array import array
from collections.abc import Iterable, Mapping, MutableSequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, Self

import numpy as np

from arabsa.files import PACKAGE, StrPath
from arabsa.language.morphology.tags import Morpheme, join_tags, stem_key
from arabsa.store.archive import read_archive, unpack_words

PATH = PACKAGE / "store" / "shipped" / "morphology.arabsa"
KINDS = ("N", "A", "NAME", "PV", "IV", "P", "C", "F")
CELLS = ("MS", "FS", "MD", "FD", "MP", "FP", "bare", "vowel", "consonant", "doubled", "nun")
EVERY_CELL = (1 << len(CELLS)) - 1
# A guessed stem is listed by its shape: the letters that patterns add stay, and the others become "_".
SHAPE = str.maketrans(dict.fromkeys("بثجحخدذرزسشصضطظعغفقكلنه", "_"))
_GUESS_BELOW = -17.0
_COMMON = -10.0
_LONGEST_WORD = 24


@dataclass(frozen=True, slots=True)
class Affix:
    """All that stands on one side of a stem. A prefix and a suffix fit unless their `flags` overlap."""

    score: float
    flags: int
    cell: int
    clitics: tuple[Morpheme, ...]
    clitic_letters: int
    tags: str
    slots: tuple[str, ...]


class Stem(NamedTuple):
    """A stem's kind, the paradigm cells that it has, its log probability, and its lemma (empty where guessed)."""

    kind: int
    cells: int
    score: float
    lemma: str
    tags: str


class Stems(NamedTuple):
    """Every Stem, by row. Arrays of numbers load and copy at once, and the garbage collector never walks them."""

    kinds: MutableSequence[int]
    cells: MutableSequence[int]
    scores: MutableSequence[float]
    lemmas: list[str]
    tags: list[str]


class Reading(NamedTuple):
    """A word as a prefix, the stem of `row` at letters `start` up to `end`, and a suffix."""

    score: float
    prefix: Affix
    row: int
    suffix: Affix
    start: int
    end: int


# The affixes that a word has at one end: for each length, those that join each kind of stem.
Side = tuple[tuple[int, dict[int, list[Affix]]], ...]
_SCORE = attrgetter("score")
_joined = cache(join_tags)


def cell_bits(names: Iterable[str]) -> int:
    """Paradigm cells as a bit set."""
    return sum(1 << CELLS.index(name) for name in set(names))


class _Affixes(dict[str, Side]):
    """For the longest affix that a word has at one end, every affix that it has there, by length and stem kind."""

    def __init__(self, table: Mapping[str, list[list[Any]]]) -> None:
        self.table = table
        self.longest = re.compile(_trie_pattern(list(table))).match

    def __missing__(self, longest: str) -> Side:
        self[longest] = side = (self[longest[:-1]] if longest else ()) + self._exactly(longest)
        return side

    def _exactly(self, form: str) -> Side:
        by_kind: dict[int, list[Affix]] = {}
        for kind, score, flags, cell, tokens, tags, slots in self.table.get(form, ()):
            clitics = tuple(map(Morpheme._make, tokens))
            affix = Affix(score, flags, cell, clitics, sum(c.length for c in clitics), tags, tuple(slots))
            by_kind.setdefault(kind, []).append(affix)
        return ((len(form), by_kind),) if by_kind else ()


def _trie_pattern(forms: list[str]) -> str:
    tails: dict[str, list[str]] = {}
    for form in filter(None, forms):
        tails.setdefault(form[0], []).append(form[1:])
    return f"(?:{'|'.join(letter + _trie_pattern(rest) for letter, rest in tails.items())})?" if tails else ""


class Embedded:
    """Analyses words from a table of stems and affixes with learnt probabilities. Suffixes are listed reversed."""

    def __init__(self, affixes: Mapping[str, Any], keys: list[str], stems: Stems, chain: MutableSequence[int]) -> None:
        self.prefixes, self.suffixes = _Affixes(affixes["prefixes"]), _Affixes(affixes["suffixes"])
        self.stems = stems
        # The last row of each stem, and for each row the one before it with the same stem, or -1.
        self.last = dict(zip(keys, range(len(keys)), strict=True))
        self.chain = chain
        # Whole words that split in one way only.
        self.fixed: dict[str, tuple[Morpheme, ...]] = {}
        # A record of what was taught under each key.
        self.lessons: dict[str, str] = {}
        # The rows of the words that a grammar lists.
        self.listed: set[int] = set()

    def stem(self, row: int) -> Stem:
        kinds, cells, scores, lemmas, tags = self.stems
        return Stem(kinds[row], cells[row], scores[row], lemmas[row], tags[row])

    def copy(self) -> Self:
        """A twin that can be taught words without touching this one."""
        twin = copy.copy(self)
        twin.stems, twin.chain = Stems._make(column[:] for column in self.stems), self.chain[:]
        twin.last, twin.fixed, twin.lessons = self.last.copy(), self.fixed.copy(), self.lessons.copy()
        twin.listed = self.listed.copy()
        return twin

    def add(self, key: str, stem: Stem) -> int:
        """List a stem, and give its row."""
        self.chain.append(self.last.get(key, -1))
        self.last[key] = len(self.chain) - 1
        self.stems.kinds.append(stem.kind)
        self.stems.cells.append(stem.cells)
        self.stems.scores.append(stem.score)
        self.stems.lemmas.append(stem.lemma)
        self.stems.tags.append(stem.tags)
        self.listed.add(self.last[key])
        self._note(key, f"{stem.kind} {stem.cells} {stem.score} {stem.lemma} {stem.tags}")
        return self.last[key]

    def favour(self, key: str, row: int, gain: float) -> None:
        """Make one of the stems under a key likelier."""
        self.listed.add(row)
        if gain:
            self.stems.scores[row] += gain
            stem = self.stem(row)
            self._note(key, f"{stem.kind} {stem.cells} {stem.score} {stem.lemma} {stem.tags} favoured")

    def fix(self, key: str, morphemes: tuple[Morpheme, ...]) -> None:
        self.fixed[key] = morphemes
        self._note(key, " ".join(f"{length} {lemma} {tags}" for length, lemma, tags in morphemes))

    def _note(self, key: str, lesson: str) -> None:
        self.lessons[key] = f"{self.lessons.get(key, '')};{lesson}"

    def clitic(self, form: str, before: bool) -> Morpheme:
        """What these letters are when attached before or after a stem."""
        rows = self.prefixes.table.get(form, ()) if before else self.suffixes.table.get(form[::-1], ())
        known = (Morpheme._make(clitic) for row in rows for clitic in row[4] if clitic[0] == len(form))
        return next(known, Morpheme(len(form), form, "PART+clitic"))

    def readings(self, key: str, guess: bool = False) -> list[Reading]:
        """Every reading of a word with a listed stem or, with `guess`, with a stem of a known shape."""
        # This loop is most of loading a pack and of meeting a new word, so it calls nothing of its own.
        size, found = len(key), []
        letters = key.translate(SHAPE) if guess else key
        kinds, cells, scores, _, _ = self.stems
        last, chain = self.last.get, self.chain
        suffixes = self.suffixes[self.suffixes.longest(key[::-1])[0]]  # type: ignore[index]
        for start, heads in self.prefixes[self.prefixes.longest(key)[0]]:  # type: ignore[index]
            for cut, tails in suffixes:
                row = last(letters[start : size - cut], -1)
                while row >= 0:
                    kind = kinds[row]
                    if kind in heads and kind in tails:
                        for suffix in tails[kind]:
                            if suffix.cell & cells[row]:
                                for prefix in heads[kind]:
                                    if not prefix.flags & suffix.flags:
                                        score = prefix.score + scores[row] + suffix.score
                                        found.append(Reading(score, prefix, row, suffix, start, size - cut))
                    row = chain[row]
        return found

    def best(self, key: str) -> Reading | None:
        found = self.readings(key)
        best = max(found, key=_SCORE, default=None)
        if best is None or best.score < _GUESS_BELOW:
            return max(self.readings(key, guess=True) + found, key=_SCORE, default=None)
        return best

    def morphemes(self, word: str, reading: Reading) -> tuple[Morpheme, ...]:
        _, prefix, row, suffix, start, end = reading
        lemma, tags = self.stems.lemmas[row], _joined(self.stems.tags[row], prefix.tags, suffix.tags)
        if not lemma:
            lemma = word[start:end] + ("ة" if tags[0] == "N" and "fem" in suffix.tags else "")
        host = Morpheme(len(word) - prefix.clitic_letters - suffix.clitic_letters, lemma, tags)
        return (*prefix.clitics, host, *suffix.clitics)

    def with_pronoun(self, word: str) -> tuple[Morpheme, ...]:
        """The word as a common noun and its pronoun, if it can be one: وجوده is "and quality", or "his presence"."""
        for reading in self.readings(stem_key(word)):
            stem = self.stem(reading.row)
            is_common_noun = KINDS[stem.kind] == "N" and stem.score > _COMMON
            if is_common_noun and len(reading.suffix.clitics) == 1 and not reading.prefix.clitics:
                return self.morphemes(word, reading)
        return ()

    def analyze(self, word: str) -> tuple[Morpheme, ...]:
        key = stem_key(word)
        if fixed := self.fixed.get(key):
            return fixed
        if len(word) <= _LONGEST_WORD and (reading := self.best(key)):
            return self.morphemes(word, reading)
        return (Morpheme(len(word), word, "N+guessed"),)


@cache
def shipped() -> Embedded:
    """The morphology that ships in the package. Teach words to a `copy` of it."""
    return open_morphology(PATH)


def open_morphology(path: StrPath) -> Embedded:
    affixes, arrays, _ = read_archive(path, "morphology", {"stems": 1}).components["stems"]
    keys = unpack_words(arrays["keys"])

    def numbers(values: np.ndarray, code: str) -> array:
        return array(code, values.astype(code).tobytes())

    def names(table: str, index: str) -> list[str]:
        return np.array(unpack_words(arrays[table]), object)[arrays[index]].tolist()

    kinds, cells, scores = numbers(arrays["kind"], "B"), numbers(arrays["cells"], "H"), numbers(arrays["score"], "d")
    stems = Stems(kinds, cells, scores, names("lemmas", "lemma"), names("tag_sets", "tags"))
    return Embedded(affixes, keys, stems, numbers(np.where(arrays["repeats"], np.arange(len(keys)) - 1, -1), "i"))
