"""Learns how likely each stem and affix is, by expectation-maximisation over running text.

The arrays have an item for each stem (a row of the morphology), for each reading (of a distinct word), or for each
line (one reading of one occurrence, which is a word between two kinds of neighbour).
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from arabsa.language.morphology.embedded import CELLS, KINDS, Embedded, Reading, Stems
from arabsa.language.morphology.tags import lexeme
from arabsa.training.morphology.attested import Occurrence

_ROUNDS = 12
# How much of a lemma's count is spread over all its stems, and how much of a word's own evidence is set aside.
_FAMILY_SHARE = 0.1
_OWN_SHARE = 0.97
_CLOSED = KINDS.index("P")
_SLOTS_OF_A_READING = 4


class _Lines(NamedTuple):
    occurrence: np.ndarray
    reading: np.ndarray
    weight: np.ndarray


class _Setting(NamedTuple):
    """For one side: each line's pair of neighbour and word class, and the group within which each pair competes."""

    pair: np.ndarray
    groups: np.ndarray


def numbered(values: Iterable[object]) -> tuple[np.ndarray, list]:
    """A number for each value, and the distinct values in that order."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values]), list(numbers)


def learn_scores(morphology: Embedded, seen: Counter[Occurrence]) -> tuple[list[float], dict[str, float]]:
    """The log probability of each stem and of each affix slot."""
    stems = morphology.stems
    word_of_occurrence, words = numbered((word, gold) for word, _, _, gold in seen)
    candidates = [_candidates(morphology, word, gold) for word, gold in words]
    sizes = np.array([len(readings) for readings in candidates])
    readings = [reading for of_word in candidates for reading in of_word]
    rows = np.array([reading.row for reading in readings])
    slots, slot_names = numbered(slot for reading in readings for slot in reading.prefix.slots + reading.suffix.slots)
    slots = slots.reshape(-1, _SLOTS_OF_A_READING)
    slot_groups = numbered(name.rsplit(" ", 1)[0] for name in slot_names)[0]
    lines = _lines(seen, word_of_occurrence, sizes)
    settings = _settings(stems, seen, lines, rows)

    # A stem is judged, as the reading of a word, by what other words say for it. Otherwise any rare stem that
    # is spelt like a frequent word would claim that word.
    families = numbered((lexeme(lemma, tags), tags[0]) for lemma, tags in zip(stems.lemmas, stems.tags, strict=True))[0]
    spellings = np.repeat(numbered(word.lstrip("وف").replace("ة", "ه") for word, _ in words)[0], sizes)
    own_stem, own_family = (numbered(zip(spellings, of, strict=True))[0] for of in (rows, families[rows]))
    members, is_open = np.bincount(families)[families], np.array(stems.kinds)[rows] < _CLOSED

    # Rare spellings and dialect affixes start unlikely, so that they explain only what nothing else does.
    slot_p = np.array([0.15 ** len(name.split(" ")[2].split("/")[0]) for name in slot_names])
    support, floor = np.array(stems.scores)[rows], 0.1 * np.minimum(stems.scores, 1)
    context = np.ones(len(lines.reading))
    for _ in range(_ROUNDS):
        # Expectation: share each occurrence among its readings.
        room = _paradigm_mass(stems, dict(zip(slot_names, slot_p, strict=True)))
        likelihood = (support / room[rows] * slot_p[slots].prod(axis=1))[lines.reading] * context
        expected = _shares(likelihood, lines.occurrence) * lines.weight
        by_reading = np.bincount(lines.reading, expected, len(readings))
        # Maximisation: count the stems, the slots and the neighbours.
        counts = np.bincount(rows, by_reading, len(stems.kinds))
        counts += floor + _FAMILY_SHARE * np.bincount(families, counts)[families] / members
        own = np.bincount(own_stem, by_reading)[own_stem]
        own += _FAMILY_SHARE * np.bincount(own_family, by_reading)[own_family] / members[rows]
        support = counts[rows] - _OWN_SHARE * own * is_open
        slot_p = _shares(np.bincount(slots.ravel(), np.repeat(by_reading, _SLOTS_OF_A_READING)) + 0.5, slot_groups)
        context = np.ones(len(lines.reading))
        for pair, groups in settings:
            context *= _shares(np.bincount(pair, expected, len(groups)) + 0.3, groups)[pair]
    return np.log(counts / counts.sum() / room).tolist(), dict(zip(slot_names, np.log(slot_p).tolist(), strict=True))


def _candidates(morphology: Embedded, word: str, gold: str) -> list[Reading]:
    readings, stems = morphology.readings(word), morphology.stems
    # A function word is not also some rare noun or verb: وفي is "and in", not "loyal".
    closed = [r for r in readings if stems.kinds[r.row] >= _CLOSED and word[: r.start] in ("", "و")]
    bare = [r for r in closed if r.end == len(word)]
    return bare or [r for r in readings if stems.tags[r.row].split("+")[0] == gold] or readings


def _lines(seen: Counter[Occurrence], words: np.ndarray, sizes: np.ndarray) -> _Lines:
    """`words` numbers each occurrence's word, and `sizes` counts each word's readings."""
    occurrence = np.repeat(np.arange(len(seen)), sizes[words])
    reading = np.arange(len(occurrence)) + (np.cumsum(sizes)[words] - np.cumsum(sizes[words]))[occurrence]
    return _Lines(occurrence, reading, np.array(list(seen.values()))[occurrence])


def _settings(stems: Stems, seen: Counter[Occurrence], lines: _Lines, rows: np.ndarray) -> list[_Setting]:
    classes, names = numbered((kind, tags.split("+")[0]) for kind, tags in zip(stems.kinds, stems.tags, strict=True))
    settings = []
    for side in ([before for _, before, _, _ in seen], [after for _, _, after, _ in seen]):
        neighbour, neighbours = numbered(side)
        own_look = numbered(name.split()[0] for name in neighbours)[0]
        pair = neighbour[lines.occurrence] * len(names) + classes[rows[lines.reading]]
        settings.append(_Setting(pair, np.add.outer(own_look * len(names), np.arange(len(names))).ravel()))
    return settings


def _shares(counts: np.ndarray, groups: np.ndarray) -> np.ndarray:
    return counts / np.bincount(groups, counts)[groups]


def _paradigm_mass(stems: Stems, slot_p: dict[str, float]) -> np.ndarray:
    """For each stem, how likely the endings that it can take are: غرفة must end in ة, so pays nothing for it."""
    mass = np.full((len(KINDS), len(CELLS)), 1e-3)
    for name, p in slot_p.items():
        kind, slot, choice = name.split(" ", 2)
        if slot == "alone":
            mass[KINDS.index(kind), CELLS.index(choice.split("/")[1])] += p
    kinds, has_cell = np.array(stems.kinds), np.array(stems.cells)[:, None] >> np.arange(len(CELLS)) & 1
    return (has_cell * mass[kinds]).sum(axis=1) / mass.sum(axis=1)[kinds]
