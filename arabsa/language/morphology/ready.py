"""The commonest words, shipped ready analysed, since the first sight of each word is most of a small job's cost.

They were analysed under one grammar's lessons. A word is used only if every stem that its analysis looked up has
had the same lessons under the grammar at hand, so the table changes no answer, whatever the pack.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from arabsa.files import PACKAGE
from arabsa.language.morphology.embedded import Embedded
from arabsa.store.archive import read_archive, unpack_words

PATH = PACKAGE / "store" / "shipped" / "words.arabsa"
# A stem is known by so many bits of its hash. Two that collide only cost some words their place in the table.
STEM_BITS = 16


class Table(NamedTuple):
    """`analyses` maps a written word to its tokens, parted by "|", each as "length lemma tags".

    `looked_up` holds the stems that each word's analysis asked for, one word after another from `starts`.
    """

    analyses: dict[str, str]
    looked_up: np.ndarray
    starts: np.ndarray
    lessons: frozenset[int]


def stem_hash(key: str) -> int:
    return crc32(key.encode()) % (1 << STEM_BITS)


def lesson_hashes(morphology: Embedded) -> Iterable[int]:
    """A number for each stem that was taught: a hash of all its lessons, and the stem's own in the low bits."""
    return (
        crc32(f"{key}{lessons}".encode()) << STEM_BITS | stem_hash(key) for key, lessons in morphology.lessons.items()
    )


@cache
def table() -> Table:
    arrays = read_archive(PATH, "words", {"words": 1}).components["words"].arrays
    analyses = dict(zip(unpack_words(arrays["words"]), unpack_words(arrays["analyses"]), strict=True))
    starts = arrays["counts"].cumsum(dtype=np.int64) - arrays["counts"]
    return Table(analyses, arrays["looked_up"], starts, frozenset(arrays["lessons"].tolist()))


def ready_words(morphology: Embedded) -> dict[str, str]:
    """The shipped analyses that hold for this morphology. Do not change the result, which may be shared."""
    shipped = table()
    changed = shipped.lessons.symmetric_difference(lesson_hashes(morphology))
    if not changed:
        return shipped.analyses
    is_changed = np.zeros(1 << STEM_BITS, bool)
    is_changed[[lesson % (1 << STEM_BITS) for lesson in changed]] = True
    words, analyses = list(shipped.analyses), shipped.analyses.copy()
    for number in np.logical_or.reduceat(is_changed[shipped.looked_up], shipped.starts).nonzero()[0].tolist():
        del analyses[words[number]]
    return analyses
