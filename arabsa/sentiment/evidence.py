"""What the classifiers read, defined once for training and for analysis."""

from collections.abc import Sequence

import numpy as np

from arabsa.sentiment.classifier import Items
from arabsa.sentiment.decisions import Decision
from arabsa.tagging.features import TokenFeatures
from arabsa.tokens.batch import Batch
from arabsa.tokens.units import Span
from arabsa.tokens.vocabulary import CUE

_FEATURES = TokenFeatures(
    ["word@-1 word@0", "word@0 negated@0", "role@0 negated@0", "tone@0 negated@0", "word@0", "category@0"]
)
_OF_POLARITY, _OF_CATEGORY = slice(0, 4), slice(4, 6)
_WINDOW = 40
# For each bag, how far it may reach before the aspect and after it.
_REACH = np.array([[-_WINDOW, -_WINDOW, -_WINDOW, -8, -3, 0, 0, 0], [_WINDOW, _WINDOW, _WINDOW, 0, 0, 3, 8, 0]])[
    :, :, None
]
_SENTENCE, _CLAUSE = 1, 2
_CATEGORY_BAGS = [0, 2, 5, 7]
# A bias, then whether the winning rule is final or a vote, by its sign.
_FACTS = np.eye(7)
_FACTS[:, 0] = 1
# How many bags and facts each classifier reads.
POLARITY_SHAPE, CATEGORY_SHAPE, TEXT_SHAPE = (_REACH.shape[1], len(_FACTS)), (len(_CATEGORY_BAGS), 1), (1, 0)


class Evidence:
    """The bags around each span of a batch, and around each text."""

    def __init__(self, batch: Batch, spans: Sequence[Span], decisions: Sequence[Decision | None]) -> None:
        self.batch = batch
        self.keys = np.concatenate(list(_FEATURES.blocks(batch)), axis=1)
        rows = [
            (span.start, span.end, 2 + decision.sign + 3 * decision.final if decision else 0)
            for span, decision in zip(spans, decisions, strict=True)
        ]
        columns = np.array(rows, np.int64).reshape(-1, 3).T
        self.starts, self.ends, self.rulings = columns
        self.owner = batch.owner[self.starts]
        self.bags = bags = columns[:2, None] + _REACH
        for bag, numbers in ((_SENTENCE, batch.sentence), (_CLAUSE, batch.clause)):
            np.maximum(bags[0, bag], numbers.searchsorted(numbers[self.starts]), out=bags[0, bag])
            np.minimum(bags[1, bag], numbers.searchsorted(numbers[self.ends - 1], "right"), out=bags[1, bag])
        np.maximum(bags[0], batch.first[self.owner], out=bags[0])
        np.minimum(bags[1], batch.stop[self.owner], out=bags[1])
        self._cues = (batch.flags & CUE != 0).cumsum()

    @property
    def of_polarity(self) -> Items:
        return Items(self.keys[_OF_POLARITY], self.bags, _FACTS[self.rulings])

    @property
    def of_category(self) -> Items:
        return Items(self.keys[_OF_CATEGORY], self.bags[:, _CATEGORY_BAGS], np.ones((len(self.starts), 1)))

    @property
    def of_texts(self) -> Items:
        bags = np.array([[self.batch.first], [self.batch.stop]])
        return Items(self.keys[_OF_POLARITY], bags, np.ones((len(self.batch.texts), 0)))

    def has_cue(self, bags: np.ndarray) -> np.ndarray:
        """Whether each item's first bag holds any sign of opinion: a trigger, a wish or a lack."""
        return self._cues[bags[1, 0] - 1] > self._cues[bags[0, 0] - 1]
