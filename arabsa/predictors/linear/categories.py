"""An opinion's category: from the pack's words, refined by the model where its corpus had categories."""

from collections.abc import Collection, Sequence

import numpy as np

from arabsa.language.rules.lexicon import covers
from arabsa.language.rulings.decisions import Decision
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, head_sense

GENERAL = "GENERAL"


def listed_category(batch: Batch, span: Span, decision: Decision | None) -> str | None:
    """The aspect word's category or, for the thing reviewed as a whole, the one implied: الفندق باهظ is of price."""
    types = batch.types
    own = None if span.implicit else head_sense(batch, span).category
    if own and own not in batch.grammar.whole:
        return own
    if decision:
        for token in (decision.start, decision.end, decision.start - 1, span.start - 1, span.start - 2):
            sense = types[token].sense
            # Beside the opinion only a word with no polarity of its own counts, such as موقعيا (as to location).
            if sense.implied and (token == decision.start or not sense.signs):
                return sense.implied
    return own


class Categories:
    """Chooses among a model's `learnt` categories. `known` are the pack's categories that it met in training."""

    def __init__(self, learnt: Sequence[str], known: Collection[str]) -> None:
        self.learnt, self.known = learnt, known
        self._barred: dict[str | None, np.ndarray] = {}

    def choose(self, listed: Sequence[str | None], scores: np.ndarray) -> list[str]:
        """The likeliest category that agrees with the pack. One that the model has never met stands as it is."""
        full = np.array([self._bars(category) for category in listed])
        full[:, 1:] += scores
        return [
            category if category and category not in self.known else self.learnt[best]
            for category, best in zip(listed, full.argmax(axis=1).tolist(), strict=True)
        ]

    def _bars(self, category: str | None) -> np.ndarray:
        if category not in self._barred:
            self._barred[category] = np.array([-1e3 * (not covers(category or "", name)) for name in self.learnt])
        return self._barred[category]
