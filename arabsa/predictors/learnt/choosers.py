"""Linear lessons. Each chooses one thing of every proposal: whether it stands, its polarity, or its category.

A chooser adds its scores to the answer so far, so with no weights it changes nothing.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from arabsa.predictors.confidence import log_odds
from arabsa.predictors.learnt.view import View
from arabsa.predictors.linear.bags import Classifier, Items
from arabsa.predictors.linear.evidence import READS
from arabsa.predictors.linear.weights import Weights, numbers, softmax
from arabsa.predictors.seam import CLASS_SIGNS, Proposal
from arabsa.store.archive import Component

FACTS = [
    *("bias", "given", "implicit", "has words", "weak", "refuted", "ruled", "tagged", "span rule"),
    *("belief odds", "positive odds", "negative odds", "neutral odds"),
]
# By how much, in log odds, the answer so far leads before anything is learnt.
_LEAD = 2.5


def ruled_sign(proposal: Proposal) -> int | None:
    """The sign that a rule gives it, if one decides."""
    decision = proposal.decision()
    return decision.sign if decision and decision.final else None


def stands(proposal: Proposal) -> bool:
    """Whether it becomes an opinion, the user's pack aside."""
    if proposal.taught.sign or ruled_sign(proposal) is None:
        return not proposal.weak
    return not proposal.refuted


def sign_so_far(proposal: Proposal) -> int:
    ruled = ruled_sign(proposal)
    return proposal.sign if proposal.taught.sign or ruled is None else ruled


def insist(proposal: Proposal, standing: bool, sign: int) -> None:
    """Put the labels' answer above the shipped rules'."""
    proposal.weak, proposal.refuted, proposal.sign = not standing, not standing, sign
    proposal.taught = proposal.taught._replace(sign=True)


def _facts(proposal: Proposal, given: bool) -> tuple[float, ...]:
    span = proposal.mention.span
    flags = span.implicit, bool(proposal.words), proposal.weak, proposal.refuted, ruled_sign(proposal) is not None
    odds = (log_odds(min(chance, 1)) / 4 for chance in (proposal.belief, *proposal.chances))
    return 1, given, *flags, span.tagged, span.rule is not None, *odds


class Chooser:
    """Chooses among `classes`. It is made from its settings, and has no `classifier` until training gives it one."""

    # Which of the linear models' features it reads, beside the network's vectors and FACTS.
    reads: ClassVar[str]

    def __init__(self, component: Component) -> None:
        self.settings, arrays, _ = component
        self.classes: list = list(self.settings["classes"])
        # The shipped models' lessons do not outrank the shipped rules.
        self.is_users = bool(self.settings["is_users"])
        if self.settings["reads"] != self.features():
            raise ValueError("a lesson reads other features")
        if arrays:
            columns = len(self.classes) - 1
            weights = Weights.of(arrays, len(READS[self.reads]["bags"]) * columns)
            self.classifier = Classifier(weights, numbers(arrays["facts"], len(arrays["facts"]), columns))

    @classmethod
    def features(cls) -> dict[str, list]:
        return READS[cls.reads] | {"facts": [*READS[cls.reads]["facts"], *FACTS]}

    def items(self, view: View, proposals: Sequence[Proposal], given: Sequence[bool]) -> Items:
        around = view.evidence.around([proposal.mention for proposal in proposals])
        items = view.evidence.of_polarity(around) if self.reads == "polarity" else view.evidence.of_category(around)
        facts = np.array(list(map(_facts, proposals, given)), float)
        return items._replace(facts=np.hstack([items.facts / 2, facts / 2, view.vectors(proposals)]))

    def offsets(self, proposals: Sequence[Proposal]) -> np.ndarray:
        """The answers so far, as scores against the first class."""
        scores = np.array([self._scores_so_far(proposal) for proposal in proposals], float)
        return scores[:, 1:] - scores[:, :1]

    def revised(self, view: View, proposals: list[Proposal], given: bool) -> list[Proposal]:
        if chosen := [proposal for proposal in proposals if self.concerns(view, proposal, given)]:
            scores = self.classifier.scores(self.items(view, chosen, [given] * len(chosen))) + self.offsets(chosen)
            for proposal, chances in zip(chosen, softmax(scores), strict=True):
                self._revise(proposal, chances)
        return proposals

    def concerns(self, view: View, proposal: Proposal, given: bool) -> bool:
        return True

    def _scores_so_far(self, proposal: Proposal) -> Sequence[float]:
        raise NotImplementedError

    def _revise(self, proposal: Proposal, chances: np.ndarray) -> None:
        raise NotImplementedError


class Standing(Chooser):
    """Whether a proposal is an opinion. Labels with no implicit opinions say nothing of those."""

    reads = "category"

    def concerns(self, view: View, proposal: Proposal, given: bool) -> bool:
        is_known = self.settings["implicit"] or not proposal.mention.span.implicit
        return is_known and not given and not view.is_listed_by_user(proposal)

    def _scores_so_far(self, proposal: Proposal) -> Sequence[float]:
        return 0, _LEAD if stands(proposal) else -_LEAD

    def _revise(self, proposal: Proposal, chances: np.ndarray) -> None:
        if (standing := chances.item(1) > self.settings["threshold"]) != stands(proposal):
            insist(proposal, standing, sign_so_far(proposal))
        proposal.belief = chances.item(1)


class Signs(Chooser):
    """A proposal's polarity, or only that of a given aspect."""

    reads = "polarity"

    def concerns(self, view: View, proposal: Proposal, given: bool) -> bool:
        return given or not self.settings["only_given"]

    def _scores_so_far(self, proposal: Proposal) -> Sequence[float]:
        scores, so_far = np.log(np.array(proposal.chances) + 0.02), CLASS_SIGNS.index(sign_so_far(proposal))
        scores[so_far] = scores.max() + (0.5 if ruled_sign(proposal) is None else _LEAD / 2)
        return scores.tolist()

    def _revise(self, proposal: Proposal, chances: np.ndarray) -> None:
        sign, proposal.chances = CLASS_SIGNS[chances.argmax()], chances.tolist()
        if not self.is_users:
            proposal.sign = sign
        elif sign != sign_so_far(proposal):
            insist(proposal, stands(proposal), sign)


class Names(Chooser):
    """A proposal's category. Names of the labels' `own` replace all earlier ones, and others join them."""

    reads = "category"

    def concerns(self, view: View, proposal: Proposal, given: bool) -> bool:
        return self.settings["own"] or proposal.category in self.classes

    def _scores_so_far(self, proposal: Proposal) -> Sequence[float]:
        lead = 0 if self.settings["own"] else 2 * _LEAD
        return [lead * (name == proposal.category) for name in self.classes]

    def _revise(self, proposal: Proposal, chances: np.ndarray) -> None:
        names = [self.classes[number] for number in (-chances).argsort(kind="stable").tolist()]
        if self.settings["own"]:
            proposal.taught = proposal.taught._replace(category=self.is_users, names=names, closed=False)
        elif names[0] != proposal.category:
            proposal.taught = proposal.taught._replace(category=self.is_users)
        proposal.category = names[0]
