"""Many texts as one flat run of tokens, with padding around each text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.lexicon import Phrases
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
        # Most texts have none of the rarer flags, and for one text each NumPy call is a cost worth saving.
        present = int(np.bitwise_or.reduce(rows[:, _FLAGS]))
        if present & (BRACKET | DOUBTFUL):
            for row in (rows[:, _FLAGS] & (BRACKET | DOUBTFUL)).nonzero()[0].tolist():
                _read_in_context(vocabulary, rows, row)
        advances = rows[:, _ADVANCE].view(np.int32)
        self.columns, self.starts = rows, advances.cumsum(dtype=np.int64) - advances
        self.flags = rows[:, _FLAGS].copy()
        if present & (BLANK | BRACKET):
            self._drop_blanks()
        lines = self.where(BREAK) if present & BREAK else []
        self.ends = self.starts + self.columns[:, _LENGTH]
        self.types: list[TokenType] = list(map(vocabulary.types.__getitem__, self.columns[:, _TYPE].tolist()))
        if self._join_phrases(set(lines)) and lines:
            lines = self.where(BREAK)
        self.symbols = [token.symbol for token in self.types]
        for i in lines:
            # Padding keeps the symbol 0.
            self.symbols[i] |= BITS["line"] if self.symbols[i] else 0
        if len(texts) == 1:
            self.first, self.stop = np.array([PADDING]), np.array([len(self.types) - PADDING])
            self.owner = np.zeros(len(self.types), np.intp)
        else:
            self._part_texts()

    def _drop_blanks(self) -> None:
        """Remove the rows that are no tokens. A line break leaves its flag on the token after it."""
        real, is_break = self.flags & BLANK == 0, self.flags & BREAK != 0
        self.columns, self.starts, self.flags = self.columns.compress(real, axis=0), self.starts[real], self.flags[real]
        self.flags[real.cumsum()[is_break]] |= BREAK

    def _part_texts(self) -> None:
        """Find each text between its paddings, and count its offsets from its own start."""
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
        types, kept, passed = self.types, bytearray(b"\1") * len(self.types), 0
        for start in self.where(OPENS_PHRASE):
            if start >= passed and (found := _longest_phrase(types, start, lines)):
                phrase, passed = found
                definite = phrase.tags[0] == "N" and any(token.symbol & _DEFINITE for token in types[start:passed])
                types[start] = joined = self.vocabulary.phrase(phrase, definite)
                self.columns[start, _TYPE:] = np.frombuffer(joined.row, np.uint32)
                self.flags[start] = joined.flags | (BREAK if start in lines else 0)
                self.ends[start] = self.ends[passed - 1]
                kept[start + 1 : passed] = bytes(passed - start - 1)
        if passed:
            self.types, mask = list(compress(types, kept)), np.frombuffer(kept, bool)
            self.columns = self.columns.compress(mask, axis=0)
            self.flags, self.starts, self.ends = self.flags[mask], self.starts[mask], self.ends[mask]
        return passed > 0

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


def _longest_phrase(types: list[TokenType], start: int, lines: set[int]) -> tuple[Phrases, int] | None:
    """The longest phrase of the lexicon that opens at a token and stays on its line, with its end."""
    first, end, found = types[start], start + 1, None
    node = first.phrases
    if node and types[end].key == "PRON" and first.tags[0] == "N" and "PRON" not in node.following:
        # قهوتهم المختصة is قهوة مختصة.
        end += 1
    while node and (node := node.following.get(types[end].key)) and end not in lines:
        end += 1
        if node.sense and not (node.construct and _is_sentence(first, types[start + 1])):
            found = node, end
    return found


def _is_sentence(first: TokenType, second: TokenType) -> bool:
    """Two nouns are no construct if the first has a pronoun, or both the article. الواي فاي is a loan, and is one."""
    return second.key == "PRON" or bool(first.symbol & second.symbol & BITS["def"])
