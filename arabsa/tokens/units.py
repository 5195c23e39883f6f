"""Aspect spans, and the sequence that rules read, in which each span is one unit."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from arabsa.rules.grammar import BITS
from arabsa.rules.lexicon import Sense
from arabsa.rules.matcher import Rule
from arabsa.tokens.batch import Batch

_ASPECT, _DEF, _POSS, _ASPECT_WORD, _CLITIC, _PHRASE = (
    BITS[name] for name in ("ASPECT", "def", "poss", "aspect_word", "clitic", "phrase")
)


@dataclass(slots=True)
class Span:
    """Tokens `start` up to `end` of a batch. A `tentative` span counts only if a polarity rule decides it.

    An `implicit` span lies on an opinion word that stands for its own aspect.
    """

    start: int
    end: int
    tagged: bool = False
    tentative: bool = False
    rule: Rule | None = None
    implicit: bool = False


class Units:
    """`symbols[u]` stands for tokens `tokens[u]` up to `tokens[u + 1]`, and span `s` is unit `anchors[s]`.

    Spans are in order and apart. A span has its first token's features, is `def` if any of its tokens is, and is
    a `phrase` if it has several words.
    """

    def __init__(self, batch: Batch, spans: Sequence[Span]) -> None:
        symbols, kept, hidden = batch.symbols.copy(), bytearray(b"\1") * (len(batch) + 1), 0
        self.anchors: list[int] = []
        for span in spans:
            start = span.start
            symbol = symbols[start] | _ASPECT
            self.anchors.append(start - hidden)
            for inner in range(start + 1, span.end):
                symbol |= symbols[inner] & (_DEF | _POSS) | (0 if symbols[inner] & _CLITIC else _PHRASE)
                kept[inner] = 0
                hidden += 1
            symbols[start] = symbol | _DEF if symbol & _POSS else symbol
        self.symbols = list(compress(symbols, kept))
        self.tokens = list(compress(range(len(kept)), kept))

    def unit_of(self, token: int) -> int:
        return bisect_right(self.tokens, token) - 1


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
