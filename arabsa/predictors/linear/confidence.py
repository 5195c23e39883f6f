"""The chance that an opinion is right."""

from collections.abc import Sequence
from math import exp, log
from operator import mul

from arabsa.language.rules.compiler import BITS
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span

SIGNALS = 8
_ASPECT_WORD = BITS["aspect_word"]


def signals(batch: Batch, span: Span, inside: float, agreement: float, ruled: bool) -> tuple[float, ...]:
    """`inside` is the tagger's belief in the span, and `agreement` the classifier's in its polarity."""
    # Both become log odds, kept finite.
    sure, found = log((agreement + 0.002) / (1.002 - agreement)), log((inside + 0.002) / (1.002 - inside))
    is_listed = batch.symbols[span.start] & _ASPECT_WORD != 0
    return 1.0, sure, ruled, found, span.tagged, span.rule is not None, is_listed, span.end - span.start > 1


def confidence(signals: Sequence[float], weights: Sequence[float]) -> float:
    return round(1000 / (1 + exp(min(-sum(map(mul, signals, weights)), 50)))) / 1000
