"""What every model offers the analyser. A predictor proposes; `analyzer.settling` weighs that against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np

from arabsa.language.rulings.decisions import Decision
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.results import POLARITIES, SIGNS, Opinion

# The sign of each of a proposal's chances.
CLASS_SIGNS = tuple(SIGNS[polarity] for polarity in POLARITIES)


@dataclass(slots=True)
class Mention:
    """An aspect at characters `start` up to `end` of text number `text`, and what the rules say of it."""

    span: Span
    decision: Decision | None
    text: int
    start: int
    end: int


class Taught(NamedTuple):
    """Which parts of a proposal the user's labels decide, above the shipped rules. `sign` covers whether it stands.

    `names` are the categories of a model that has its own, likeliest first. A `closed` list admits no shipped topic.
    """

    sign: bool = False
    category: bool = False
    problem: bool = False
    names: Sequence[str] = ()
    closed: bool = False


UNTAUGHT = Taught()


@dataclass(slots=True)
class Proposal:
    """An opinion as a model sees it.

    `belief` is the chance that it is there at all, and `chances` are those of POLARITIES. `words` are the tokens of
    its opinion words, where the model knows them. One that is `weak` stands only if a rule speaks for it, and one that
    is `refuted` only if the user's pack does.
    """

    mention: Mention
    sign: int
    category: str
    belief: float
    chances: Sequence[float]
    weak: bool = False
    refuted: bool = False
    words: range | None = None
    problem: str | None = None
    request: bool = False
    taught: Taught = field(default=UNTAUGHT, kw_only=True)

    def decision(self) -> Decision | None:
        """What the rules say of the aspect, unless they say it of other opinion words."""
        decision, words = self.mention.decision, self.words
        if decision and words and decision.end and not (decision.start < words.stop and words.start < decision.end):
            return None
        return decision


@dataclass(slots=True)
class Verdict:
    """A proposal once the rules have had their say. `rule` is the name of the one that decided."""

    proposal: Proposal
    sign: int
    category: str
    words: range | None
    negated: bool
    rule: str | None
    problem: str | None
    request: bool


class Reading(Protocol):
    """What one model makes of one batch."""

    @property
    def inside(self) -> np.ndarray:
        """For each token, the chance that it is in an aspect."""

    def aspects(self) -> list[Span]: ...

    def likely(self) -> np.ndarray:
        """Which tokens the model half believes to be in an aspect."""

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        """The opinions at these aspects, in order. Where the caller has `given` them, each gets exactly one."""

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        """Which row of the calibration judges a verdict, and the signals that it weighs."""

    def scores(self, opinions: Sequence[Sequence[Opinion]]) -> list[float]:
        """Each text's overall score, from -1 to 1."""


class Predictor(Protocol):
    """A model. Its thresholds and its calibration are its own."""

    @property
    def calibration(self) -> Sequence[Sequence[float]]:
        """Rows of logistic weights, which turn signals into a confidence."""

    def read(self, batch: Batch) -> Reading: ...
