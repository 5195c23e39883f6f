"""What the chance that an opinion is right is worked out from."""

from collections.abc import Sequence

import numpy as np

from arabsa.models.weights import logit
from arabsa.rules.grammar import BITS
from arabsa.tokens.batch import Batch
from arabsa.tokens.units import Span

SIGNALS = 8
_ASPECT_WORD = BITS["aspect_word"]


def signals(
    batch: Batch, spans: Sequence[Span], inside: np.ndarray, agreement: np.ndarray, ruled: np.ndarray
) -> np.ndarray:
    """By opinion and signal. `inside` is the tagger's belief in it, and `agreement` the classifier's in its polarity."""
    table = np.ones((len(spans), SIGNALS))
    table[:, 1], table[:, 2], table[:, 3] = logit(agreement), ruled, logit(inside)
    table[:, 4:] = [
        (span.tagged, span.rule is not None, batch.symbols[span.start] & _ASPECT_WORD != 0, span.end - span.start > 1)
        for span in spans
    ]
    return table
