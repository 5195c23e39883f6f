"""The network with its lessons, behind the seam. Each lesson revises the proposals that those before it have left."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import numpy as np

from arabsa.language.rulings.categories import GENERAL
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.predictors.learnt.checklist import Checklist
from arabsa.predictors.learnt.choosers import Names, Signs, Standing
from arabsa.predictors.learnt.prototypes import Prototypes
from arabsa.predictors.learnt.view import View
from arabsa.predictors.network.hybrid import Hybrid, NetworkReading
from arabsa.predictors.network.reader import Words
from arabsa.predictors.network.runtime import Network
from arabsa.predictors.seam import Mention, Proposal, Reading, Verdict
from arabsa.results import Opinion
from arabsa.store.archive import Component


class Lesson(Protocol):
    def revised(self, view: View, proposals: list[Proposal], given: bool) -> list[Proposal]:
        """The proposals, which it may change in place. Where aspects are given, it adds and removes none."""


# A lesson's component is named by its place and its kind: 0.signs, 1.names.
LESSONS: dict[str, Callable[[Component], Lesson]] = {
    "standing": Standing,
    "signs": Signs,
    "names": Names,
    "checklist": Checklist,
    "prototypes": Prototypes,
}


def lessons_in(components: Mapping[str, Component]) -> list[str]:
    """The names of the lessons among some components, in order."""
    names = (name for name in components if name.partition(".")[2] in LESSONS)
    return sorted(names, key=lambda name: int(name.partition(".")[0]))


class Learnt:
    """See `seam.Predictor`. Raises ValueError where a lesson does not fit the network."""

    def __init__(self, hybrid: Hybrid, network: Network, components: Mapping[str, Component]) -> None:
        self.hybrid, self.body, self.calibration = hybrid, network, hybrid.calibration
        self.tagger, self.thresholds = hybrid.tagger, hybrid.thresholds
        names = lessons_in(components)
        if any(components[name].settings["network"] != fingerprint(network) for name in names):
            raise ValueError("a lesson was learnt over another network")
        self.lessons = [LESSONS[name.partition(".")[2]](components[name]) for name in names]

    def read(self, batch: Batch) -> Reading:
        if not len(words := Words(batch)):
            return self.hybrid.read(batch)
        rows, states = self.body.rows_and_states(words)
        return LearntReading(self.lessons, View(self.body, NetworkReading(self.hybrid, words, rows), states))


def fingerprint(network: Network) -> list[int]:
    """Tells one training of the network from another."""
    return network.table[0, :16].tolist()


class LearntReading:
    """See `seam.Reading`."""

    def __init__(self, lessons: Sequence[Lesson], view: View) -> None:
        self.lessons, self.view, self.inner = lessons, view, view.reading

    @property
    def inside(self) -> np.ndarray:
        return self.inner.inside

    def aspects(self) -> list[Span]:
        return self.inner.aspects()

    def likely(self) -> np.ndarray:
        return self.inner.likely()

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        proposals = self.inner.propose(mentions, given)
        for lesson in self.lessons:
            proposals = lesson.revised(self.view, proposals, given)
        return proposals

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        return self.inner.signals(verdict, given)

    def scores(self, opinions: Sequence[Sequence[Opinion]]) -> list[float]:
        """A verdict on the whole, such as HOTEL#GENERAL, counts as one under any name."""
        whole = {GENERAL, *self.view.batch.grammar.whole}

        def plain(opinion: Opinion) -> Opinion:
            is_verdict = whole.issuperset((opinion.category or "").upper().split("#"))
            return opinion._replace(category=GENERAL) if is_verdict else opinion

        return self.inner.scores([list(map(plain, own)) for own in opinions])
