"""A linear classifier that reads bags of tokens: the aspect itself, its clause, its sentence and so on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from arabsa.predictors.linear.weights import SCALE, Weights, numbers
from arabsa.store.archive import Component


class Items(NamedTuple):
    """Things to classify. Bag `b` of item `i` is the tokens `bags[0, b, i]` up to `bags[1, b, i]`.

    `keys` are the tokens' features, by template and token, and `facts` are numbers, by item and fact.
    Without `bags`, each item has one column of `keys` to itself.
    """

    keys: np.ndarray
    bags: np.ndarray | None
    facts: np.ndarray

    def only(self, chosen: np.ndarray) -> "Items":
        if self.bags is None:
            return Items(self.keys[:, chosen], None, self.facts[chosen])
        return Items(self.keys, self.bags[:, :, chosen], self.facts[chosen])


def scales(bags: np.ndarray) -> np.ndarray:
    """What a token counts for in each bag: the longer the bag, the less."""
    return (bags[1] - bags[0] + 1.0) ** -0.5


@dataclass(frozen=True)
class Classifier:
    """`weights` has a column for each bag and class, and `facts` a row for each fact. The first class scores 0."""

    weights: Weights
    facts: np.ndarray

    @classmethod
    def of(cls, component: Component, reads: Mapping[str, list], classes: int) -> "Classifier":
        if component.settings["reads"] != reads:
            raise ValueError("a classifier reads other features")
        facts = numbers(component.arrays["facts"], len(reads["facts"]), classes - 1)
        return cls(Weights.of(component.arrays, len(reads["bags"]) * (classes - 1)), facts)

    def component(self, reads: Mapping[str, list], **settings: list[str]) -> Component:
        arrays = {"keys": self.weights.keys, "values": self.weights.values, "facts": self.facts}
        return Component({"reads": reads, **settings}, arrays)

    def scores(self, items: Items) -> np.ndarray:
        """Scores by item and class. A bag's sum is a difference of running totals, so its size costs nothing."""
        sums, known = self.weights.sums(items.keys), items.facts @ self.facts
        if items.bags is None:
            return sums / SCALE + known
        count = items.bags.shape[1]
        # Whole numbers make the sums exact, even where the totals overflow, so a batch agrees with single calls.
        totals = sums.cumsum(axis=0, out=sums).reshape(len(sums), count, -1)
        before, after = totals[items.bags - 1, np.arange(count)[:, None]]
        return np.add.reduce((after - before) * scales(items.bags)[:, :, None]) / SCALE + known
