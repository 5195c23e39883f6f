"""A batch as the network reads it: each word whole, with its clitics, and in its sentence."""

from collections.abc import Sequence
from functools import cached_property
from zlib import crc32

import numpy as np

from arabsa.language.text.spelling import fold
from arabsa.language.tokens.batch import COLUMN, Batch
from arabsa.language.tokens.vocabulary import BREAK, CLITIC, EDGE, ENCLITIC, STOP, code

# What is read of a word beside its letters. None depends on a pack's category names.
ATTRIBUTES = ("word", "tags", "role")
# A longer text is read in passages of this many words.
PASSAGE = 1024
_LONGEST_WORD = 30
_COLUMNS = np.array([COLUMN[name] for name in ATTRIBUTES])
_COLON = code(":")
_GAP = "   "
_MIX, _SPREAD = np.uint32(1_000_003), np.uint32(0x9E3779B1)


class Words:
    """Word `w` is the tokens `first[w]` up to `stop[w]` of text `owner[w]`. A phrase of the lexicon is one word."""

    def __init__(self, batch: Batch) -> None:
        self.batch, flags = batch, batch.flags
        attached = flags & (CLITIC | ENCLITIC)
        is_prefix, is_suffix = attached == CLITIC, attached > CLITIC
        # A preposition with its pronoun, as لكم (to you), is a word of its own.
        is_prefix[:-1] &= ~is_suffix[1:]
        is_head = ~(is_prefix | is_suffix)
        self.hosts = hosts = (is_head & (flags & EDGE == 0)).nonzero()[0]
        # A prefix goes with the next head and a suffix with the last. Padding is a head, so none leaves its text.
        groups = is_head.cumsum() + is_prefix
        own = groups[hosts]
        self.first, self.stop = groups.searchsorted(own), groups.searchsorted(own, "right")
        self.owner = batch.owner[hosts]
        # The word of each token.
        self.of_token = own.searchsorted(groups)

    def __len__(self) -> int:
        return len(self.hosts)

    def run(self, start: int, end: int) -> tuple[int, int]:
        """The words of some tokens. A clitic that has lost its word counts with the nearest one."""
        word, last = self.of_token.item, len(self) - 1
        return min(word(start), last), min(word(end - 1), last) + 1

    def spellings(self) -> list[str]:
        batch, texts = self.batch, self.batch.texts
        places = self.owner.tolist(), batch.starts[self.first].tolist(), batch.ends[self.stop - 1].tolist()
        return [texts[owner][start:end] for owner, start, end in zip(*places, strict=True)]

    def codes(self) -> np.ndarray:
        """Each word's ATTRIBUTES."""
        return self.batch.columns[self.hosts[:, None], _COLUMNS]

    @cached_property
    def passages(self) -> np.ndarray:
        """The first word of each word's passage."""
        at = np.arange(len(self))
        return at - (at - self.owner.searchsorted(self.owner)) % PASSAGE

    @cached_property
    def sentences(self) -> np.ndarray:
        """The first word of each word's sentence. A row of dots only pauses one, and a heading's colon leads on."""
        batch, at, before = self.batch, np.arange(len(self)), self.first - 1
        is_stop = (batch.flags[before] & STOP != 0) & (batch.ends[before] - batch.starts[before] == 1)
        is_line = (batch.flags[self.first] & BREAK != 0) & (batch.columns[before, COLUMN["word"]] != _COLON)
        return np.maximum.accumulate(np.where(is_stop | is_line, at, self.passages))


def rows_of(codes: np.ndarray, rows: int) -> np.ndarray:
    """Where hashes fall in a table of so many rows."""
    return (codes * _SPREAD >> 8) % rows


def letter_codes(spellings: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """Hashes of each word and of its runs of three and of four letters, and where each word's hashes start."""
    words = [fold(spelling[:_LONGEST_WORD]) for spelling in spellings]
    # With this gap between the words, no run holds letters of two.
    letters = np.frombuffer(_GAP.join(["", *words, ""]).encode("utf-32-le", "surrogatepass"), np.uint32)
    sizes = np.array([len(word) + len(_GAP) for word in words])
    starts = sizes.cumsum() - sizes
    codes = np.empty((len(letters) - len(_GAP), 2), np.uint32)
    codes[:, 0] = (letters[:-3] * _MIX + letters[1:-2]) * _MIX + letters[2:-1]
    codes[:, 1] = codes[:, 0] * _MIX + letters[3:]
    # A word's first run is all gap, so the whole word takes its place.
    codes[starts, 0] = [crc32(word.encode("utf-8", "surrogatepass")) for word in words]
    return codes.ravel(), 2 * starts
