"""Gathers the stems, has their probabilities learnt from running text, and saves the tables."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from arabsa.language.morphology.embedded import EVERY_CELL, KINDS, SHAPE, Embedded, Stem, Stems
from arabsa.language.morphology.tags import stem_key
from arabsa.store.archive import Component, Stored, pack_words, write_archive
from arabsa.training.morphology import attested
from arabsa.training.morphology.affixes import compile_affixes
from arabsa.training.morphology.estimation import learn_scores, numbered
from arabsa.training.morphology.stems import Listed, camel_stems, function_words, listed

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
    stem_scores, slot_scores = learn_scores(_morphology(stems), seen)
    stems = [(key, stem._replace(score=score)) for (key, stem), score in zip(stems, stem_scores, strict=True)]
    _save(output, sorted([*stems, *_shapes(stems)]), slot_scores)


def _merged(stems: Iterable[Listed]) -> list[Listed]:
    rows: dict[tuple[str, int, str, str], Stem] = {}
    for key, stem in stems:
        old = rows.get(name := (key, stem.kind, stem.lemma, stem.tags), stem)
        rows[name] = stem._replace(cells=stem.cells | old.cells, score=max(stem.score, old.score))
    return [(name[0], stem) for name, stem in sorted(rows.items()) if name[0]]


def _morphology(stems: Sequence[Listed]) -> Embedded:
    morphology = Embedded(compile_affixes(lambda slot: 0.0), [], Stems([], [], [], [], []), [])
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
    (lemma, lemma_names), (tag, tag_names) = numbered(lemmas), numbered(tags)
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
