"""From text to an encoder's input: subwords that remember their written word, in windows of bounded length."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from arabsa.language.text.words import Offsets, written_words
from arabsa.neural.plain import plain

WINDOW = 128
_LONGEST_WORD = 40
_CLITICS = re.compile(r"(?:[وف]?[بك]|[وف])(?=ال...)|و?ل(?=ل...)|و(?=...)")


class Pieces(NamedTuple):
    """A text's subword ids and, for each, the offsets of the written word that it is part of."""

    ids: list[int]
    starts: np.ndarray
    ends: np.ndarray

    def under(self, start: int, end: int) -> slice:
        """The subwords of every word that these characters touch."""
        return slice(int(self.ends.searchsorted(start, "right")), int(self.starts.searchsorted(end, "left")))


class Row(NamedTuple):
    """One input of the encoder, special tokens included."""

    ids: list[int]
    segments: list[int]


class Subwords:
    """Wraps a Hugging Face tokenizer. It never changes the tokenizer's state, so threads may share it."""

    def __init__(self, tokenizer: Any, window: int) -> None:
        self._backend = tokenizer.backend_tokenizer
        self._backend.no_padding()
        self._backend.no_truncation()
        self._single, self._pair = self._backend.encode("a"), self._backend.encode("a", "a")
        self.width = window - self._pair.sequence_ids.count(None)
        self.opening = self._single.sequence_ids.index(0)
        self.word_ids = lru_cache(100_000)(self._cut)

    def _encode(self, text: str) -> list[int]:
        return list(self._backend.encode(text, add_special_tokens=False).ids)

    def _cut(self, word: str) -> list[int]:
        ids = []
        for is_letters, run in groupby(plain(word), str.isalnum):
            if is_letters:
                ids += self._cut_letters("".join(run)[:_LONGEST_WORD])
            else:
                # Each mark stands alone, and needs no word-start marker before it.
                ids += [token for mark in run for token in self._encode(mark)[-1:]]
        return ids

    def _cut_letters(self, word: str) -> list[int]:
        ids = self._encode(word)
        # Multilingual vocabularies know الغرفة (the room) whole, but shatter والغرفة (and the room).
        if clitics := _CLITICS.match(word):
            article = "ا" if clitics[0].endswith("ل") else ""
            return min(self._encode(f"{clitics[0]} {article}{word[clitics.end() :]}"), ids, key=len)
        return ids

    def split(self, text: str) -> Pieces:
        """Cut a text of any length into subwords."""
        ids: list[int] = []
        spans: list[Offsets] = []
        for kind, start, end in written_words(text):
            found = [] if kind == "line" else self.word_ids(text[start:end])
            ids += found
            spans += [(start, end)] * len(found)
        starts, ends = np.array(spans, dtype=np.int64).reshape(-1, 2).T.copy()
        return Pieces(ids, starts, ends)

    def row(self, *parts: Sequence[int]) -> Row:
        """Set one or two runs of subwords between the encoder's special tokens."""
        template = self._single if len(parts) == 1 else self._pair
        row, placed = Row([], []), set()
        for token, segment, part in zip(template.ids, template.type_ids, template.sequence_ids, strict=True):
            if part is None or part not in placed:
                run = [token] if part is None else parts[part]
                row.ids.extend(run)
                row.segments.extend([segment] * len(run))
                placed.add(part)
        return row


def windows(length: int, width: int) -> list[slice]:
    """Windows that cover every position and overlap by a quarter or more."""
    if not length:
        return []
    last = max(length - width, 0)
    starts = [*range(0, last, max(width * 3 // 4, 1)), last]
    return [slice(start, min(start + width, length)) for start in starts]
