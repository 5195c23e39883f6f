"""A reading that takes most from another, and judges the aspects itself."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.predictors.seam import CLASS_SIGNS, Mention, Proposal, Reading, Verdict
from arabsa.results import Opinion


class Overlay:
    """See `seam.Reading`. `finder` marks the aspects, and `inner` gives opinion words and implicit opinions."""

    def __init__(self, batch: Batch, finder: Reading, inner: Reading) -> None:
        self.batch, self.finder, self.inner = batch, finder, inner

    def chances(self, mentions: Sequence[Mention]) -> np.ndarray:
        """For each aspect, the chances of POLARITIES."""
        raise NotImplementedError

    @property
    def inside(self) -> np.ndarray:
        return self.finder.inside

    def aspects(self) -> list[Span]:
        return self.finder.aspects()

    def likely(self) -> np.ndarray:
        return self.finder.likely()

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        """An aspect has one polarity here, and so one opinion."""
        named = [mention for mention in mentions if given or not mention.span.implicit]
        proposals = []
        if named:
            proposals = list(map(self._judged, self.inner.propose(named, True), self.chances(named).tolist()))
        if given:
            return proposals
        found = self.inner.propose(mentions, False)
        standing = {proposal.mention.span.start for proposal in found if not proposal.weak}
        possible = {proposal.mention.span.start for proposal in found if not proposal.refuted}
        proposals = [
            replace(one, weak=one.mention.span.start not in standing, refuted=one.mention.span.start not in possible)
            for one in proposals
        ]
        proposals += [proposal for proposal in found if proposal.mention.span.implicit]
        return sorted(proposals, key=lambda proposal: proposal.mention.span.start)

    def _judged(self, proposal: Proposal, chances: list[float]) -> Proposal:
        sign = CLASS_SIGNS[chances.index(max(chances))]
        judged = replace(proposal, sign=sign, chances=chances, taught=proposal.taught._replace(sign=False))
        if sign == proposal.sign or any(
            self.batch.types[token].sense.signs_are_users for token in proposal.words or ()
        ):
            return judged
        # Words that say otherwise are not this opinion's.
        return replace(judged, words=None, problem=None, request=False)

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        return self.inner.signals(verdict, given)

    def scores(self, opinions: Sequence[Sequence[Opinion]]) -> list[float]:
        return self.inner.scores(opinions)
