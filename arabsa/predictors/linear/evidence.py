"""What the classifiers read, defined once for training and for analysis."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arabsa.language.tokens.batch import COLUMN, Batch
from arabsa.predictors.linear.bags import Items
from arabsa.predictors.linear.features import TokenFeatures
from arabsa.predictors.linear.weights import KEY_SHIFT, multiplier
from arabsa.predictors.seam import Mention

_NEIGHBOURHOOD, _AFTER = 40, 3
_TEMPLATES = ["word@-1 word@0", "word@0 negated@0", "role@0 negated@0", "tone@0 negated@0"]
_RULINGS = [f"{kind} {polarity}" for kind in ("vote", "final") for polarity in ("negative", "neutral", "positive")]


class Slot(NamedTuple):
    """One thing that tells a category: an attribute of the token at `offset` from `place`, hashed by `name`."""

    attribute: str
    place: str
    offset: int
    name: str


_SLOTS = [
    # The head counts twice.
    *[Slot("word", "start", 0, "head"), Slot("category", "start", 0, "head")] * 2,
    Slot("word", "end", -1, "last"),
    *(Slot(attribute, "trigger", 0, "trigger") for attribute in ("word", "category")),
    *(Slot("word", "start", offset, "near") for offset in (-2, -1)),
    *(Slot("word", "end", offset, "near") for offset in (0, 1, 2)),
]
# What each classifier's weights depend on. A model stores these, and opens only where they agree.
READS: dict[str, dict[str, list]] = {
    "polarity": {
        "features": _TEMPLATES,
        "bags": [f"within {_NEIGHBOURHOOD}", "clause", f"next {_AFTER}", "aspect"],
        "facts": ["bias", *_RULINGS],
    },
    "category": {"features": [list(slot) for slot in _SLOTS], "bags": ["slots"], "facts": ["bias"]},
    "overall": {"features": _TEMPLATES, "bags": ["text"], "facts": []},
}
_FEATURES = TokenFeatures(_TEMPLATES)
# The facts for no ruling, and for each of _RULINGS.
_FACTS = np.c_[np.ones(1 + len(_RULINGS)), np.eye(1 + len(_RULINGS))[:, 1:]]
_COLUMNS = np.array([[COLUMN[slot.attribute]] for slot in _SLOTS])
_OFFSETS = np.array([[slot.offset] for slot in _SLOTS])
_FACTORS = np.array([[multiplier(f"{slot.attribute} {slot.name}")] for slot in _SLOTS], np.uint32)


class Surroundings(NamedTuple):
    """Where things lie around aspects. Each field has a token for each aspect; `ruling` has its row of facts."""

    near_start: np.ndarray
    near_end: np.ndarray
    clause_start: np.ndarray
    clause_end: np.ndarray
    start: np.ndarray
    end: np.ndarray
    trigger: np.ndarray
    ruling: np.ndarray


class Evidence:
    """What the classifiers read of one batch."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self._keys = batch, _FEATURES.keys(batch)

    def around(self, mentions: Sequence[Mention]) -> Surroundings:
        firsts, stops, clauses, rows = self.batch.first.tolist(), self.batch.stop.tolist(), self.batch.clauses, []
        for mention in mentions:
            start, end, decision = mention.span.start, mention.span.end, mention.decision
            low = max(start - _NEIGHBOURHOOD, firsts[mention.text])
            high = min(end + _NEIGHBOURHOOD, stops[mention.text])
            clause = max(low, clauses[bisect_right(clauses, start) - 1]), min(high, clauses[bisect_left(clauses, end)])
            ruled = (decision.start, 2 + decision.sign + 3 * decision.final) if decision else (0, 0)
            rows.append((low, high, *clause, start, end, *ruled))
        return Surroundings(*np.array(rows, np.intp).T)

    def of_polarity(self, at: Surroundings) -> Items:
        starts = [at.near_start, at.clause_start, at.start, at.start]
        ends = [at.near_end, at.clause_end, np.minimum(at.near_end, at.end + _AFTER), at.end]
        return Items(self._keys, np.array([starts, ends]), _FACTS[at.ruling])

    def of_category(self, at: Surroundings) -> Items:
        tokens = np.array([getattr(at, slot.place) for slot in _SLOTS]) + _OFFSETS
        keys = (self.batch.columns[tokens, _COLUMNS] + 1) * _FACTORS >> KEY_SHIFT
        return Items(keys, None, np.ones((len(at.start), 1)))

    def of_texts(self) -> Items:
        batch = self.batch
        return Items(self._keys, np.array([[batch.first], [batch.stop]]), np.empty((len(batch.texts), 0)))
