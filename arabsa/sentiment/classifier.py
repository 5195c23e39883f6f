"""A linear classifier that reads bags of tokens: the aspect itself, its clause, its sentence and so on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from arabsa.models.weights import SCALE, Weights


class Items(NamedTuple):
    """Things to classify. Bag `b` of item `i` is the tokens `bags[0, b, i]` up to `bags[1, b, i]`.

    `keys` are the tokens' features, by template and token, and `facts` are numbers, by item and fact.
    """

    keys: np.ndarray
    bags: np.ndarray
    facts: np.ndarray

    def only(self, chosen: np.ndarray) -> "Items":
        return Items(self.keys, self.bags[:, :, chosen], self.facts[chosen])

    @property
    def scales(self) -> np.ndarray:
        """What a token counts for in each bag: the longer the bag, the less."""
        return 1 / np.sqrt(self.bags[1] - self.bags[0] + 1)


@dataclass(frozen=True)
class Classifier:
    """`weights` has a column for each bag and class, and `facts` a row for each fact. The first class scores 0."""

    weights: Weights
    facts: np.ndarray

    def scores(self, items: Items) -> np.ndarray:
        """Scores by item and class. A bag's sum is a difference of running totals, so its size costs nothing."""
        bags, tokens = items.bags.shape[1], items.keys.shape[1]
        totals = np.zeros((tokens + 1, self.weights.values.shape[1]), np.int32)
        for keys in items.keys:
            totals[1:] += self.weights.rows(keys)
        # Whole numbers make the sums exact, even where the totals overflow, so a batch agrees with single calls.
        totals = totals.cumsum(axis=0, out=totals).reshape(tokens + 1, bags, self.facts.shape[1])
        before, after = totals[items.bags, np.arange(bags)[:, None]]
        return ((after - before) * (items.scales / SCALE)[:, :, None]).sum(axis=0) + items.facts @ self.facts
