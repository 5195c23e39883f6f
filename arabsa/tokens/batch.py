"""Many texts as one flat run of tokens, with padding around each text."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from arabsa.rules.grammar import BITS
from arabsa.tokens.vocabulary import (
    BLANK,
    BREAK,
    CLAUSE,
    COLUMNS,
    EDGE,
    NEGATOR,
    OPENS_PHRASE,
    PADDING,
    STOP,
    TokenType,
    Vocabulary,
)

NEGATION_REACH = 3
_DEFINITE = BITS["def"] | BITS["poss"]
_COLUMN = {name: number for number, name in enumerate(COLUMNS)}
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
        flags = rows[:, _FLAGS]
        starts = rows[:, _ADVANCE].cumsum(dtype=np.int64) - rows[:, _ADVANCE]
        ends = starts + rows[:, _LENGTH]
        kept = np.flatnonzero(flags & BLANK == 0)
        self.types: list[TokenType] = list(map(vocabulary.types.__getitem__, rows[kept, _TYPE].tolist()))
        lines = np.flatnonzero(flags & BREAK)
        kept = self._join_phrases(rows, ends, kept, set(kept.searchsorted(lines).tolist()))
        self.columns = np.ascontiguousarray(rows[kept].T)
        self.flags = self.columns[_FLAGS]
        self.symbols = [token.symbol for token in self.types]
        # The first token of a line. Padding keeps the symbol 0.
        for i in kept.searchsorted(lines).tolist():
            self.symbols[i] |= BITS["line"] if self.symbols[i] else 0
        edges = np.flatnonzero(self.flags & EDGE)
        self.first, self.stop = edges[PADDING - 1 : -1 : PADDING] + 1, edges[PADDING::PADDING]
        sizes = self.stop - self.first + PADDING
        sizes[0] += PADDING
        self.owner = np.arange(len(texts)).repeat(sizes)
        origins = starts[kept[self.first - 1]].repeat(sizes)
        self.starts, self.ends = starts[kept] - origins, ends[kept] - origins

    def __len__(self) -> int:
        return len(self.types)

    def _join_phrases(self, rows: np.ndarray, ends: np.ndarray, kept: np.ndarray, lines: set[int]) -> np.ndarray:
        """Make each phrase of the lexicon one token, the longest and leftmost first."""
        types, inner, done = self.types, [], 0
        for i in np.flatnonzero(rows[kept, _FLAGS] & OPENS_PHRASE).tolist():
            node, j, found = types[i].phrases, i + 1, None
            while node and (node := node.following.get(types[j].key)) and j not in lines:
                j += 1
                if node.sense and not (node.construct and _is_sentence(types[i], types[i + 1])):
                    found, end = node, j
            if found and i >= done:
                definite = found.tags[0] == "N" and any(token.symbol & _DEFINITE for token in types[i:end])
                types[i] = self.vocabulary.phrase(found, definite)
                rows[kept[i], _TYPE:] = np.frombuffer(types[i].row, np.uint32)
                ends[kept[i]] = ends[kept[end - 1]]
                inner += range(i + 1, done := end)
        if not inner:
            return kept
        outer = np.ones(len(kept), bool)
        outer[inner] = False
        self.types = list(compress(types, outer.tobytes()))
        return kept[outer]

    def column(self, name: str) -> np.ndarray:
        return self.columns[_COLUMN[name]]

    @cached_property
    def clause(self) -> np.ndarray:
        """A number that tokens of one clause share."""
        return (self.flags & CLAUSE != 0).cumsum()

    @cached_property
    def sentence(self) -> np.ndarray:
        """A number that tokens of one sentence share, its closing mark aside."""
        return (self.flags & STOP != 0).cumsum()

    @cached_property
    def negated(self) -> np.ndarray:
        """Whether a negator stands shortly before each token, in its clause. Rules are more exact; models use this."""
        at = np.arange(len(self))
        last = np.maximum.accumulate(np.where(self.flags & NEGATOR, at, 0))
        return (at > last) & (at <= last + NEGATION_REACH) & (self.clause == self.clause[last]) & (last > 0)

    def tokens(self, number: int) -> list[Token]:
        """The tokens of one text."""
        text, names, where = self.texts[number], self.grammar.features, slice(self.first[number], self.stop[number])
        columns = (self.starts[where].tolist(), self.ends[where].tolist(), self.negated[where].tolist())
        return [
            Token(text[start:end], start, end, token.lemma, token.tags.partition("+")[0], names(symbol, negated))
            for token, symbol, start, end, negated in zip(self.types[where], self.symbols[where], *columns, strict=True)
        ]


def _is_sentence(first: TokenType, second: TokenType) -> bool:
    """Two nouns that both have the article are no construct. Loans such as الواي فاي repeat no article."""
    return bool(first.symbol & second.symbol & BITS["def"])
