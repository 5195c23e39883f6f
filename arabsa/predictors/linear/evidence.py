"""What the classifiers read, defined once for training and for analysis."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import inf

import numpy as np

from arabsa.language.rulings.decisions import Decision
from arabsa.language.tokens.batch import COLUMN, Batch
from arabsa.language.tokens.units import Span
from arabsa.language.tokens.vocabulary import CLAUSE, CUE, VERB
from arabsa.predictors.linear.bags import Items
from arabsa.predictors.linear.features import TokenFeatures
from arabsa.predictors.linear.weights import KEY_SHIFT, multiplier

_FEATURES = TokenFeatures(["word@-1 word@0", "word@0 negated@0", "role@0 negated@0", "tone@0 negated@0"])
# An aspect's bags are its neighbourhood, its clause, the words after it, and itself.
_NEIGHBOURHOOD, _AFTER = 40, 3
# With no sign of opinion near an aspect, the classifier must be this sure: in a short text, and in one long enough to
# tell a story.
_SURE, _STORY = (0.97, 0.7), 16
# The same for a whole text, in log odds. A word or two, or a short sentence with a verb, is most often a plain fact.
_LEANING = (0.5, 4.5)
# A bias, then whether the winning rule is a vote or final, by its sign.
_FACTS = np.eye(7)
_FACTS[:, 0] = 1
# How many bags and facts each classifier reads.
POLARITY_SHAPE, CATEGORY_SHAPE, TEXT_SHAPE = (4, len(_FACTS)), (1, 1), (1, 0)
# What tells a category: an attribute, the place that it is counted from, the offset, and a name to hash it by.
_START, _END, _TRIGGER = range(3)
_SLOTS = [
    *[("word", _START, 0, "head"), ("category", _START, 0, "head")] * 2,
    ("word", _END, -1, "last"),
    *((attribute, _TRIGGER, 0, "trigger") for attribute in ("word", "category")),
    *(("word", _START, offset, "near") for offset in (-2, -1)),
    *(("word", _END, offset, "near") for offset in (0, 1, 2)),
]
_PLACES = np.array([place for _, place, _, _ in _SLOTS])
_COLUMNS, _OFFSETS = np.array([[[COLUMN[slot[0]]] for slot in _SLOTS], [[slot[2]] for slot in _SLOTS]])
_FACTORS = np.array([[multiplier(f"{attribute} {name}")] for attribute, _, _, name in _SLOTS], np.uint32)


class Evidence:
    """What surrounds each span of a batch, and each text. Span `s` lies in text `owners[s]`.

    It is neutral unless a rule decides it, or the classifier's probability passes `bars[s]`.
    """

    def __init__(self, batch: Batch, spans: Sequence[Span], decisions: Sequence[Decision | None]) -> None:
        self.batch, self._keys, self._cues = batch, _FEATURES.keys(batch), batch.where(CUE)
        self._firsts, self._stops, clauses = batch.first.tolist(), batch.stop.tolist(), batch.clauses
        self.owners: list[int] = []
        self.bars: list[float] = []
        rows: list[int] = []
        for span, decision in zip(spans, decisions, strict=True):
            start, end = span.start, span.end
            self.owners.append(owner := bisect_right(self._firsts, start) - 1)
            low, high = max(start - _NEIGHBOURHOOD, self._firsts[owner]), min(end + _NEIGHBOURHOOD, self._stops[owner])
            opening, closing = clauses[bisect_right(clauses, start) - 1], clauses[bisect_left(clauses, end)]
            rows += (low, max(low, opening), start, start, high, min(high, closing), min(high, end + _AFTER), end)
            rows += (
                (start, end, decision.start, 2 + decision.sign + 3 * decision.final) if decision else (start, end, 0, 0)
            )
            self.bars.append(0 if decision or self._has_cue(low, high) else _SURE[high - low >= _STORY])
        self._table = np.array(rows, np.intp).reshape(-1, 12).T

    def _has_cue(self, start: int, end: int) -> bool:
        """Whether these tokens hold any sign of opinion: a trigger, a wish or a lack."""
        return bisect_left(self._cues, start) < bisect_left(self._cues, end)

    def text_bars(self) -> Iterator[float]:
        """How far each text's words must lean, in log odds, for a text with no opinions not to be neutral."""
        for first, stop in zip(self._firsts, self._stops, strict=True):
            if self._has_cue(first, stop):
                yield 0.0
            else:
                flags = [token.flags for token in self.batch.types[first : min(stop, first + _STORY)]]
                is_fact = len(flags) < 3 or (len(flags) < _STORY and any(flag & VERB for flag in flags))
                yield inf if all(flag & CLAUSE for flag in flags) else _LEANING[is_fact]

    def of_polarity(self) -> Items:
        return Items(self._keys, self._table[:8].reshape(2, 4, -1), _FACTS.take(self._table[11], axis=0))

    def of_category(self) -> Items:
        values = self.batch.columns[self._table[8:11].take(_PLACES, axis=0) + _OFFSETS, _COLUMNS]
        return Items((values + 1) * _FACTORS >> KEY_SHIFT, None, np.ones((len(self.owners), 1)))

    def of_texts(self) -> Items:
        return Items(self._keys, np.array([[self._firsts], [self._stops]]), np.empty((len(self._firsts), 0)))
