"""Analyses the commonest words ahead of time, for `language.morphology.ready`."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from arabsa.language.morphology.embedded import Embedded
from arabsa.language.morphology.ready import lesson_hashes, stem_hash
from arabsa.language.morphology.written import tokens_of
from arabsa.language.text.words import is_plain_arabic, written_words
from arabsa.store.archive import Component, Stored, pack_words, write_archive

# Each further word lengthens loading, and is met less often.
WORDS = 30_000


class _Watched(dict[str, Any]):
    """Notes every key that is asked for."""

    def __init__(self, items: dict[str, Any], asked: set[str]) -> None:
        super().__init__(items)
        self.asked = asked

    def get(self, key: str, default: Any = None) -> Any:
        self.asked.add(key)
        return super().get(key, default)


def commonest_words(texts: Iterable[str]) -> list[str]:
    """The written Arabic words that stand in the most texts."""
    counts = Counter(word for text in texts for word in {text[start:end] for _, start, end in written_words(text)})
    return sorted(filter(is_plain_arabic, counts), key=lambda word: (-counts[word], word))[:WORDS]


def build_ready_words(morphology: Embedded, words: Iterable[str], output: Path) -> None:
    """Save the words as this morphology reads them, each with the stems that it looked up."""
    watched, asked = morphology.copy(), set[str]()
    watched.last, watched.fixed = _Watched(watched.last, asked), _Watched(watched.fixed, asked)
    words, analyses, looked_up = sorted(words), [], []
    for word in words:
        asked.clear()
        analyses.append(
            "|".join(f"{end - start} {lemma} {tags}" for start, end, lemma, tags in tokens_of(word, watched))
        )
        looked_up.append(sorted(set(map(stem_hash, asked))))
    arrays = {
        "words": pack_words(words),
        "analyses": pack_words(analyses),
        "counts": np.array([len(stems) for stems in looked_up], np.uint8),
        "looked_up": np.array([stem for stems in looked_up for stem in stems], np.uint16),
        "lessons": np.array(sorted(lesson_hashes(morphology)), np.uint64),
    }
    write_archive(output, "words", Stored({}, {"words": Component({}, arrays)}))
