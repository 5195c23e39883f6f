"""Learns how likely each stem and affix is, by expectation-maximisation over running text, and saves the tables."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from arabsa.language.morphology.embedded import CELLS, EVERY_CELL, KINDS, SHAPE, Embedded, Reading, Stem
from arabsa.language.morphology.tags import lexeme, stem_key
from arabsa.store.archive import Component, Stored, pack_words, write_archive
from arabsa.training.morphology import attested
from arabsa.training.morphology.affixes import compile_affixes
from arabsa.training.morphology.stems import Listed, camel_stems, function_words, listed

_ROUNDS = 12
_FAMILY_SHARE = 0.1
_EDITED_TEXT_WEIGHT = 4
_TREEBANK_WEIGHT = 12
# The share of running words that have an unlisted stem of each kind.
_UNLISTED = {"N": ("N", 0.02), "A": ("A", 0.003), "PV": ("V+past", 0.0006), "IV": ("V+present", 0.002)}
_CLOSED = KINDS.index("P")


def build_morphology(folder: Path, texts: Iterable[str], output: Path) -> None:
    """Build from the open morphology data in `folder` and from raw reviews."""
    closed = list(function_words())
    closed_keys = {key for key, stem in closed if stem.kind >= _CLOSED}
    sentences, names = attested.entity_corpus(folder / "aqmar")
    seen: Counter[attested.Occurrence] = Counter()
    for text in texts:
        seen.update(attested.occurrences(attested.words_of(text), closed_keys))
    for words in sentences:
        seen.update(list(attested.occurrences(words, closed_keys)) * _EDITED_TEXT_WEIGHT)
    for words, classes in attested.treebank(folder / "ud-pud" / "ar_pud-ud-test.conllu"):
        seen.update(list(attested.occurrences(words, closed_keys, classes)) * _TREEBANK_WEIGHT)

    stems = _merged([*closed, *camel_stems(folder / "camel-morph")])
    stems = _merged([*_real_names(stems, names), *_unlisted(_morphology(stems), seen, names)])
    stem_scores, slot_scores = _learn(_morphology(stems), seen)
    stems = [(key, stem._replace(score=score)) for (key, stem), score in zip(stems, stem_scores, strict=True)]
    _save(output, sorted([*stems, *_shapes(stems)]), slot_scores)


def _merged(stems: Iterable[Listed]) -> list[Listed]:
    rows: dict[tuple[str, int, str, str], Stem] = {}
    for key, stem in stems:
        old = rows.get(name := (key, stem.kind, stem.lemma, stem.tags), stem)
        rows[name] = stem._replace(cells=stem.cells | old.cells, score=max(stem.score, old.score))
    return [(name[0], stem) for name, stem in sorted(rows.items()) if name[0]]


def _morphology(stems: Sequence[Listed]) -> Embedded:
    morphology = Embedded(compile_affixes(lambda slot: 0.0), [], [[] for _ in Stem._fields], [])
    for key, stem in stems:
        morphology.add(key, stem)
    return morphology


def _real_names(stems: Sequence[Listed], names: dict[str, str]) -> Iterator[Listed]:
    """Leave out a name spelt like a common word, such as فريق (team), unless text shows it as a name."""
    types = {stem_key(word).removesuffix("ة"): entity for word, entity in names.items()}
    common = {key for key, stem in stems if KINDS[stem.kind] in ("N", "A")}
    for key, stem in stems:
        if KINDS[stem.kind] == "NAME":
            if types.get(key) == "organisation" and "place" in stem.tags:
                stem = stem._replace(tags="N+organisation+proper")
            if key in common and stem.score < 1 and types.get(key, "-") not in stem.tags:
                continue
        yield key, stem


def _unlisted(morphology: Embedded, seen: Counter[attested.Occurrence], names: dict[str, str]) -> Iterator[Listed]:
    """Names, and the dialect and loan nouns that show themselves by taking the article."""
    for word, entity in names.items():
        if len(word) > 2 and word[0] not in "وبل" and not morphology.readings(stem_key(word)):
            cell = "FS" if word[-1] == "ة" else "MS"
            yield listed(word.removesuffix("ة"), "NAME", cell, word, f"N+{entity}+proper")
    counts: Counter[str] = Counter()
    for (word, *_), count in seen.items():
        counts[word] += count
    nouns = {w[2:] for w, n in counts.items() if n > 2 and len(w) > 3 and w[:2] == "ال" and not morphology.readings(w)}
    for noun in sorted(nouns):
        if any(vowel * 2 in noun for vowel in "اوي"):
            # A stretched spelling.
            continue
        if noun.endswith("ات") and len(noun) > 4 and morphology.readings(noun[:-2]):
            # A listed word with an unlisted plural, such as مكيفات.
            yield listed(
                noun[:-2], "N", "FP", noun[:-2] + "ة" * (counts[f"ال{noun[:-2]}ة"] > counts[f"ال{noun[:-2]}"]), "N"
            )
        elif noun[-1] == "ة" or (noun[-1] == "ه" and noun[:-1] + "ة" in nouns):
            yield listed(noun[:-1], "N", "FS FD FP", noun[:-1] + "ة", "N")
        elif not (noun.endswith("ات") and {noun[:-2], noun[:-2] + "ة"} & nouns):
            yield listed(noun, "N", "MS MD FP", noun, "N")


def _candidates(morphology: Embedded, word: str, gold: str) -> list[Reading]:
    readings = morphology.readings(word)
    # A function word is not also some rare noun or verb: وفي is "and in", not "loyal".
    plain = [r for r in readings if morphology.columns[0][r[2]] >= _CLOSED and word[: r[4]] in ("", "و")]
    bare = [r for r in plain if r[5] == len(word)]
    return bare or [r for r in readings if morphology.columns[4][r[2]].split("+")[0] == gold] or readings


def _index(values: Iterable[object]) -> tuple[np.ndarray, list]:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values]), list(numbers)


def _shares(counts: np.ndarray, groups: np.ndarray) -> np.ndarray:
    return counts / np.bincount(groups, counts)[groups]


def _learn(morphology: Embedded, seen: Counter[attested.Occurrence]) -> tuple[list[float], dict[str, float]]:
    """The log probability of each stem and of each affix slot."""
    types, type_names = _index((word, gold) for word, _, _, gold in seen)
    candidates = [_candidates(morphology, word, gold) for word, gold in type_names]
    flat = [reading for readings in candidates for reading in readings]
    rows = np.array([reading[2] for reading in flat])
    slots, slot_names = _index(slot for reading in flat for slot in reading[1].slots + reading[3].slots)
    slots, slot_groups = slots.reshape(-1, 4), _index(name.rsplit(" ", 1)[0] for name in slot_names)[0]

    # One line for each reading of each occurrence.
    sizes = np.array([len(readings) for readings in candidates])
    owner = np.repeat(np.arange(len(seen)), sizes[types])
    reading = np.arange(len(owner)) + (np.cumsum(sizes)[types] - np.cumsum(sizes[types]))[owner]
    weight = np.array(list(seen.values()))[owner]
    kinds, _, priors, lemmas, tags = morphology.columns
    classes = _index((kind, tag.split("+")[0]) for kind, tag in zip(kinds, tags, strict=True))[0]
    families = _index((lexeme(lemma, tag), tag[0]) for lemma, tag in zip(lemmas, tags, strict=True))[0]
    settings = []
    for side in (1, 2):
        neighbour, names = _index(occurrence[side] for occurrence in seen)
        looks = _index(name.split()[0] for name in names)[0]
        cell = neighbour[owner] * (classes.max() + 1) + classes[rows[reading]]
        groups = np.add.outer(looks * (classes.max() + 1), np.arange(classes.max() + 1)).ravel()
        settings.append((cell, groups))

    # A stem is judged, as the reading of a word, by what other words say for it. Otherwise any rare stem that
    # is spelt like a frequent word would claim that word.
    words = np.repeat(_index(word.lstrip("وف").replace("ة", "ه") for word, _ in type_names)[0], sizes)
    own_stem, own_family = (_index(zip(words, of, strict=True))[0] for of in (rows, families[rows]))
    members, is_open = np.bincount(families)[families], np.array(kinds)[rows] < _CLOSED
    # Rare spellings and dialect affixes start unlikely, so that they explain only what nothing else does.
    slot_p = np.array([0.15 ** len(name.split(" ")[2].split("/")[0]) for name in slot_names])
    support, context, floor = np.array(priors)[rows], np.ones(len(owner)), 0.1 * np.minimum(priors, 1)
    for _ in range(_ROUNDS):
        room = _paradigm_mass(morphology, dict(zip(slot_names, slot_p, strict=True)))
        likelihood = (support / room[rows] * slot_p[slots].prod(axis=1))[reading] * context
        expected = _shares(likelihood, owner) * weight
        by_reading = np.bincount(reading, expected, len(flat))
        counts = np.bincount(rows, by_reading, len(kinds))
        counts += floor + _FAMILY_SHARE * np.bincount(families, counts)[families] / members
        own = np.bincount(own_stem, by_reading)[own_stem]
        own += _FAMILY_SHARE * np.bincount(own_family, by_reading)[own_family] / members[rows]
        support = counts[rows] - 0.97 * own * is_open
        slot_p = _shares(np.bincount(slots.ravel(), np.repeat(by_reading, 4)) + 0.5, slot_groups)
        context = np.ones(len(owner))
        for cell, groups in settings:
            context *= _shares(np.bincount(cell, expected, len(groups)) + 0.3, groups)[cell]
    return np.log(counts / counts.sum() / room).tolist(), dict(zip(slot_names, np.log(slot_p).tolist(), strict=True))


def _paradigm_mass(morphology: Embedded, slot_p: dict[str, float]) -> np.ndarray:
    """For each stem, how likely the endings that it can take are: غرفة must end in ة, so pays nothing for it."""
    mass = np.full((len(KINDS), len(CELLS)), 1e-3)
    for name, p in slot_p.items():
        kind, slot, choice = name.split(" ", 2)
        if slot == "alone":
            mass[KINDS.index(kind), CELLS.index(choice.split("/")[1])] += p
    has_cell = np.array(morphology.columns[1])[:, None] >> np.arange(len(CELLS)) & 1
    return (has_cell * mass[morphology.columns[0]]).sum(axis=1) / mass.sum(axis=1)[morphology.columns[0]]


def _shapes(stems: Sequence[Listed]) -> Iterator[Listed]:
    """Guesses for unlisted stems, each as likely as its shape is among the listed stems of its kind."""
    for kind, (tags, share) in _UNLISTED.items():
        like = {KINDS.index(kind)} | ({KINDS.index("NAME")} if kind == "N" else set())
        shapes = Counter(key.translate(SHAPE) for key, stem in stems if stem.kind in like and len(key) > 2)
        if kind == "N":
            shapes.update(_loan_shapes())
        total = shapes.total()
        for shape, count in shapes.items():
            if "_" in shape and count >= (1 if kind == "N" else 3):
                score = math.log(share * count / total) - 2.9 * shape.count("_")
                yield shape, Stem(KINDS.index(kind), EVERY_CELL, score, "", tags + "+guessed")


def _loan_shapes() -> Iterator[str]:
    shapes = ["_", "ا", "م", "ت", "ي", "و"]
    for _ in range(4):
        shapes = [shape + letter for shape in shapes for letter in "_اوي" if letter == "_" or shape[-1] != letter]
        yield from (shape for shape in shapes if len(shape) > 2)


def _save(output: Path, stems: Sequence[Listed], slot_scores: dict[str, float]) -> None:
    keys = [key for key, _ in stems]
    kinds, cells, scores, lemmas, tags = zip(*(stem for _, stem in stems), strict=True)
    (lemma, lemma_names), (tag, tag_names) = _index(lemmas), _index(tags)
    arrays = {
        "keys": pack_words(keys),
        "repeats": np.array([False] + [a == b for a, b in zip(keys, keys[1:], strict=False)]),
        "kind": np.array(kinds, np.uint8),
        "cells": np.array(cells, np.uint16),
        "score": np.array(scores, np.float16),
        "lemma": lemma.astype(np.uint32),
        "lemmas": pack_words(lemma_names),
        "tags": tag.astype(np.uint8),
        "tag_sets": pack_words(tag_names),
    }
    affixes = compile_affixes(lambda slot: slot_scores.get(slot, -12.0))
    for table in affixes.values():
        for rows in table.values():
            for row in rows:
                row[1], row[-1] = round(row[1], 2), []
    write_archive(output, "morphology", Stored({}, {"stems": Component(affixes, arrays)}))
