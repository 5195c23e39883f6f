"""Many texts as one flat run of tokens, with padding around each text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from arabsa.language.rules.compiler import BITS
from arabsa.language.tokens.vocabulary import (
    BLANK,
    BRACKET,
    BREAK,
    CLAUSE,
    COLUMNS,
    DOUBTFUL,
    EDGE,
    LINKING,
    NEGATOR,
    OPENS_PHRASE,
    PADDING,
    TokenType,
    Vocabulary,
)

NEGATION_REACH = 3
_DEFINITE = BITS["def"] | BITS["poss"]
COLUMN = {name: number for number, name in enumerate(COLUMNS)}
_LENGTH, _ADVANCE, _TYPE, _FLAGS = range(4)


class Token(NamedTuple):
    """A word, a clitic, or a phrase of the lexicon. `features` are the names that a mask may test."""

    text: str
    start: int
    end: int
    lemma: str
    pos: str
    features: frozenset[str]


class Batch:
    """Token `i` lies at `starts[i]:ends[i]` of text `owner[i]`. Text `t` has the tokens `first[t]` up to `stop[t]`."""

    def __init__(self, vocabulary: Vocabulary, texts: Sequence[str]) -> None:
        self.vocabulary, self.grammar, self.texts = vocabulary, vocabulary.grammar, texts
        chunks: list[str | None] = [None]
        for text in texts:
            chunks += text.split(" ")
            chunks.append(None)
        rows = np.frombuffer(bytearray().join(map(vocabulary.__getitem__, chunks)), np.uint32).reshape(-1, len(COLUMNS))
        for row in (rows[:, _FLAGS] & (BRACKET | DOUBTFUL)).nonzero()[0].tolist():
            _read_in_context(vocabulary, rows, row)
        advances = rows[:, _ADVANCE].view(np.int32)
        self.columns, self.starts = rows, advances.cumsum(dtype=np.int64) - advances
        self.flags, lines = rows[:, _FLAGS].copy(), list[int]()
        if np.count_nonzero(self.flags & BLANK):
            real, is_break = self.flags & BLANK == 0, self.flags & BREAK != 0
            self.columns, self.starts, self.flags = rows.compress(real, axis=0), self.starts[real], self.flags[real]
            self.flags[real.cumsum()[is_break]] |= BREAK
            lines = self.where(BREAK)
        self.ends = self.starts + self.columns[:, _LENGTH]
        self.types: list[TokenType] = list(map(vocabulary.types.__getitem__, self.columns[:, _TYPE].tolist()))
        if self._join_phrases(set(lines)) and lines:
            lines = self.where(BREAK)
        self.symbols = [token.symbol for token in self.types]
        for i in lines:
            # Padding keeps the symbol 0.
            self.symbols[i] |= BITS["line"] if self.symbols[i] else 0
        edges = (self.flags & EDGE).nonzero()[0]
        self.first, self.stop = edges[PADDING - 1 : -1 : PADDING] + 1, edges[PADDING::PADDING]
        self.owner = self.first[1:].searchsorted(np.arange(len(self.types)), "right")
        origins = self.starts[self.first - 1].take(self.owner)
        self.starts -= origins
        self.ends -= origins

    def __len__(self) -> int:
        return len(self.types)

    def where(self, flags: int) -> list[int]:
        """The tokens that have any of these flags."""
        return (self.flags & flags).nonzero()[0].tolist()

    def under(self, number: int, start: int, end: int) -> range:
        """The tokens that characters `start` up to `end` of one text touch."""
        first, stop = self.first.item(number), self.stop.item(number)
        return range(bisect_right(self.ends, start, first, stop), bisect_left(self.starts, end, first, stop))

    def _join_phrases(self, lines: set[int]) -> bool:
        """Make each phrase of the lexicon one token, the longest and leftmost first. Says whether there was one."""
        types, outer, done = self.types, bytearray(b"\1") * len(self.types), 0
        for i in self.where(OPENS_PHRASE):
            node, j, found = types[i].phrases, i + 1, None
            # قهوتهم المختصة is قهوة مختصة.
            j += types[j].key == "PRON" and types[i].tags[0] == "N" and not (node and "PRON" in node.following)
            while node and (node := node.following.get(types[j].key)) and j not in lines:
                j += 1
                if node.sense and not (node.construct and _is_sentence(types[i], types[i + 1])):
                    found, end = node, j
            if found and i >= done:
                definite = found.tags[0] == "N" and any(token.symbol & _DEFINITE for token in types[i:end])
                types[i] = self.vocabulary.phrase(found, definite)
                self.columns[i, _TYPE:] = np.frombuffer(types[i].row, np.uint32)
                self.flags[i], self.ends[i] = types[i].flags | BREAK * (i in lines), self.ends[end - 1]
                outer[i + 1 : end], done = bytes(end - i - 1), end
        if done:
            self.types, kept = list(compress(types, outer)), np.frombuffer(outer, bool)
            self.columns = self.columns.compress(kept, axis=0)
            self.flags, self.starts, self.ends = self.flags[kept], self.starts[kept], self.ends[kept]
        return bool(done)

    def column(self, name: str) -> np.ndarray:
        return self.columns[:, COLUMN[name]]

    @cached_property
    def clauses(self) -> list[int]:
        """The token that opens each clause."""
        return self.where(CLAUSE | BREAK)

    @cached_property
    def negated(self) -> np.ndarray:
        """Whether a negator stands shortly before each token, in its clause. Rules are more exact; models use this."""
        negated, clauses = bytearray(len(self.types)), self.clauses
        for negator in self.where(NEGATOR):
            end = min(negator + 1 + NEGATION_REACH, clauses[bisect_right(clauses, negator)])
            negated[negator + 1 : end] = b"\1" * (end - negator - 1)
        return np.frombuffer(negated, bool)

    def tokens(self, number: int) -> list[Token]:
        """The tokens of one text."""
        text, names, where = self.texts[number], self.grammar.features, slice(self.first[number], self.stop[number])
        columns = (self.starts[where].tolist(), self.ends[where].tolist(), self.negated[where].tolist())
        return [
            Token(text[start:end], start, end, token.lemma, token.tags.partition("+")[0], names(symbol, negated))
            for token, symbol, start, end, negated in zip(self.types[where], self.symbols[where], *columns, strict=True)
        ]


def _read_in_context(vocabulary: Vocabulary, rows: np.ndarray, row: int) -> None:
    """Settle a bracket or a doubtful word by its neighbours."""
    if rows[row, _FLAGS] & BRACKET:
        # ليست (نظيفة جدا) is one clause.
        if rows[row - 1, _FLAGS] & (NEGATOR | LINKING):
            rows[row, _FLAGS] = BLANK
        return
    before, after = (vocabulary.types[rows.item(row + step, _TYPE)] for step in (-1, 2))
    is_described = after.tags.startswith("N+def") or (after.tags[:2] == "A+" and "fem" in after.tags)
    joins = before.tags.startswith(("N", "A")) and not before.flags & NEGATOR and not after.tags.startswith("PREP")
    if not (is_described or joins):
        rows[row : row + 2] = np.frombuffer(vocabulary.rivals[rows.item(row + 1, _TYPE)], np.uint32).reshape(2, -1)


def _is_sentence(first: TokenType, second: TokenType) -> bool:
    """Two nouns are no construct if the first has a pronoun, or both the article. الواي فاي is a loan, and is one."""
    return second.key == "PRON" or bool(first.symbol & second.symbol & BITS["def"])
