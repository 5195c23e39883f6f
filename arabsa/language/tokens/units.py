"""Aspect spans, and the sequence that rules read, in which each span is one unit."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.matcher import Rule
from arabsa.language.rules.senses import Sense
from arabsa.language.tokens.batch import Batch

_ASPECT, _DEF, _POSS, _ASPECT_WORD, _CLITIC, _PHRASE = (
    BITS[name] for name in ("ASPECT", "def", "poss", "aspect_word", "clitic", "phrase")
)


@dataclass(slots=True)
class Span:
    """Tokens `start` up to `end` of a batch. A `tentative` span counts only if a polarity rule decides it.

    An `implicit` span lies on opinion words that name no aspect.
    """

    start: int
    end: int
    tagged: bool = False
    tentative: bool = False
    rule: Rule | None = None
    implicit: bool = False


class Units:
    """The symbols of a batch with each span as one. Span `s` is unit `anchors[s]`.

    Spans are in order and apart. A span has its first token's features, is `def` if any of its tokens is, and is
    a `phrase` if it has several words.
    """

    def __init__(self, batch: Batch, spans: Sequence[Span]) -> None:
        original, passed = batch.symbols, 0
        self.symbols: list[int] = []
        self.anchors: list[int] = []
        self._spans = spans
        for span in spans:
            self.symbols += original[passed : span.start]
            symbol, passed = original[span.start] | _ASPECT, span.end
            for inner in original[span.start + 1 : passed]:
                symbol |= inner & (_DEF | _POSS) | (0 if inner & _CLITIC else _PHRASE)
            self.anchors.append(len(self.symbols))
            self.symbols.append(symbol | _DEF if symbol & _POSS else symbol)
        self.symbols += original[passed:]

    def token_of(self, unit: int) -> int:
        """The first token of a unit."""
        before = bisect_left(self.anchors, unit) - 1
        return unit if before < 0 else self._spans[before].end + unit - self.anchors[before] - 1

    def unit_of(self, token: int) -> int:
        before = bisect_right(self._spans, token, key=attrgetter("start")) - 1
        return token if before < 0 else self.anchors[before] + max(token - self._spans[before].end + 1, 0)


def head_sense(batch: Batch, span: Span) -> Sense:
    """What the lexicon says of a span: of its first aspect word, or else of its first word."""
    types = batch.types
    for i in range(span.start, span.end):
        if types[i].symbol & _ASPECT_WORD:
            return types[i].sense
    return types[span.start].sense


def lemma_of(batch: Batch, span: Span) -> str:
    """A span's words in their dictionary forms, without clitics."""
    types = batch.types
    if span.end - span.start == 1:
        return types[span.start].lemma
    return " ".join([token.lemma for token in types[span.start : span.end] if not token.symbol & _CLITIC])
