"""A transformer that was tuned with the network's heads, and the opinions that it proposes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from arabsa.language.rulings.categories import GENERAL
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import head_sense
from arabsa.language.tokens.vocabulary import EDGE
from arabsa.predictors.confidence import log_odds
from arabsa.predictors.network import heads
from arabsa.predictors.network.hybrid import NetworkReading
from arabsa.predictors.network.reader import Words
from arabsa.predictors.overlay import Overlay
from arabsa.predictors.seam import CLASS_SIGNS, Mention, Predictor, Proposal, Taught, Verdict
from arabsa.predictors.thresholds import NetworkThresholds, TunedThresholds

SIGNALS = ["bias", "polarity odds", "ruled", "belief odds", "implicit"]
# The calibration before training has fitted one: for found opinions, and for those whose aspect is given.
PRIOR = [[-1.0, 0.3, 0.0, 0.5, 0.0], [0.0, 0.7, 0.0, 0.0, 0.0]]
_NO_ASPECT = np.eye(3, dtype=np.float32)[heads.OUTSIDE]


@dataclass(frozen=True)
class Tuned:
    """`rows` gives each word the columns of `network.heads`, and then the chance of each of `categories`.

    Labels with no opinion words teach only aspects, polarity and category. The rest then comes from the base model.
    """

    rows: Callable[[Words], np.ndarray]
    nearness: np.ndarray
    categories: Sequence[str]
    has_opinion_words: bool
    limits: TunedThresholds
    calibration: Sequence[Sequence[float]]


class _OwnReading(NetworkReading):
    """The network's decoding, with the aspects straight from the rows: a transformer gains nothing from a CRF."""

    @cached_property
    def marginals(self) -> np.ndarray:
        of_words = np.vstack([self.rows[:, heads.ASPECT], _NO_ASPECT])
        return of_words[np.where(self.batch.flags & EDGE, -1, self.words.of_token)].T


@dataclass
class _Decoder:
    """What the network's decoding asks of its model."""

    body: Tuned
    thresholds: NetworkThresholds


class TunedReading(Overlay):
    """See `seam.Reading`. Its calibration is the model's two rows, and then those of `base`."""

    def __init__(self, model: Tuned, base: Predictor, batch: Batch) -> None:
        self.model, self.words = model, Words(batch)
        self.rows = model.rows(self.words)
        decoder: Any = _Decoder(model, NetworkThresholds(aspect=model.limits.aspect))
        shared = self.rows[:, : heads.WIDTH].copy()
        if not model.categories or not set(model.categories) <= set(heads.TOPICS):
            # The topics were not taught, and doubt about them must not cost an opinion.
            shared[:, heads.TOPIC] = [topic == GENERAL for topic in heads.TOPICS]
        own = _OwnReading(decoder, self.words, shared)
        super().__init__(batch, own, own if model.has_opinion_words else base.read(batch))

    def chances(self, mentions: Sequence[Mention]) -> np.ndarray:
        kinds = [self._mean(range(mention.span.start, mention.span.end))[heads.KIND] for mention in mentions]
        return np.array([(praise, blame + wish, 1 - praise - blame - wish) for praise, blame, _, wish in kinds])

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        mentions = mentions if given else list(map(self._trimmed, mentions))
        found = (
            self.inner.propose(mentions, given) if self.model.has_opinion_words else super().propose(mentions, given)
        )
        return [self._refined(proposal, given) if self._is_own(proposal, given) else proposal for proposal in found]

    def _trimmed(self, mention: Mention) -> Mention:
        """Without the last words that a shipped rule has added to its aspect, where this model rules them out."""
        span, limits = mention.span, self.model.limits
        if not span.tagged or not span.rule or span.rule.is_users:
            return mention
        believed = np.flatnonzero(self.inside[span.start : span.end] >= min(limits.proposed, limits.aspect))
        end = span.start + int(believed[-1]) + 1 if len(believed) else span.end
        return replace(mention, span=replace(span, end=end), end=self.batch.ends.item(end - 1))

    def _is_own(self, proposal: Proposal, given: bool) -> bool:
        return self.model.has_opinion_words or given or not proposal.mention.span.implicit

    def _refined(self, proposal: Proposal, given: bool) -> Proposal:
        if not given and not proposal.mention.span.implicit:
            proposal = self._weighed(proposal)
        names = self._categories(proposal)
        taught = Taught(sign=self._overrules(proposal), category=bool(names), names=names)
        return replace(proposal, category=names[0] if names else proposal.category, taught=taught)

    def _weighed(self, proposal: Proposal) -> Proposal:
        """With this model's belief in its aspect. One that the user's pack marks or names is not doubted."""
        span, limits = proposal.mention.span, self.model.limits
        belief = self.inside[span.start : span.end].max().item()
        is_users = (span.rule and span.rule.is_users) or head_sense(self.batch, span).category_is_users
        refuted = belief < min(limits.proposed, limits.aspect) and not is_users
        if self.model.has_opinion_words:
            return replace(proposal, weak=proposal.weak or refuted, refuted=proposal.refuted or refuted)
        weak = belief <= limits.aspect and (proposal.weak or not is_users)
        return replace(proposal, belief=belief, weak=weak, refuted=refuted)

    def _overrules(self, proposal: Proposal) -> bool:
        """Whether a rule gives another polarity, and this model is sure enough to outrank a shipped one."""
        decision, is_sure = proposal.decision(), max(proposal.chances) > self.model.limits.overrule
        return is_sure and decision is not None and decision.sign != proposal.sign

    def _categories(self, proposal: Proposal) -> list[str]:
        """The corpus's own categories, likeliest first."""
        span = proposal.mention.span
        chances = self._mean(range(span.start, span.end))[heads.WIDTH :]
        if proposal.words and self.model.has_opinion_words:
            chances = chances * self._mean(proposal.words)[heads.WIDTH :]
        return [self.model.categories[number] for number in (-chances).argsort().tolist()]

    def _mean(self, tokens: range) -> np.ndarray:
        """The mean row of some tokens' words, or zeros where they have none."""
        words = {self.words.of_token.item(token) for token in tokens if not self.batch.flags.item(token) & EDGE}
        rows = self.rows[sorted(word for word in words if word < len(self.rows))]
        return rows.sum(axis=0) / max(len(rows), 1)

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        proposal = verdict.proposal
        if not self._is_own(proposal, given):
            row, signals = self.inner.signals(verdict, given)
            return len(PRIOR) + row, signals
        sure = log_odds(min(max(proposal.chances[CLASS_SIGNS.index(verdict.sign)], 0), 1))
        return given, (1.0, sure, verdict.rule is not None, log_odds(proposal.belief), proposal.mention.span.implicit)
