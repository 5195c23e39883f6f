"""The categories that a model learnt from its corpus, which refine the pack's."""

from collections.abc import Sequence

import numpy as np

from arabsa.language.rules.senses import covers
from arabsa.predictors.linear.bags import Classifier, Items
from arabsa.predictors.linear.evidence import READS
from arabsa.store.archive import Component


class Categories:
    """Chooses among a model's `learnt` categories. `known` are the pack's categories that it met in training."""

    def __init__(self, component: Component) -> None:
        self.learnt, self.known = list(map(str, component.settings["learnt"])), set(component.settings["known"])
        self.classifier = Classifier.of(component, READS["category"], len(self.learnt))
        self._barred: dict[str | None, np.ndarray] = {}

    def choose(self, listed: Sequence[str | None], items: Items) -> list[str | None]:
        """The likeliest category that agrees with the pack. One that the model has never met stands as it is."""
        full = np.array([self._bars(category) for category in listed])
        full[:, 1:] += self.classifier.scores(items)
        return [
            category if category and category not in self.known else self.learnt[best]
            for category, best in zip(listed, full.argmax(axis=1).tolist(), strict=True)
        ]

    def _bars(self, category: str | None) -> np.ndarray:
        if category not in self._barred:
            self._barred[category] = np.array([-1e3 * (not covers(category or "", name)) for name in self.learnt])
        return self._barred[category]
