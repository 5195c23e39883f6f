"""The paper's models behind the seam: a tagger finds the aspects, and linear classifiers judge them."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import inf, tanh

import numpy as np

from arabsa.language.rules.compiler import BITS
from arabsa.language.rulings.categories import GENERAL, listed_category
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.language.tokens.vocabulary import CLAUSE, CUE, VERB
from arabsa.predictors.confidence import calibration_of, log_odds
from arabsa.predictors.linear.bags import Classifier
from arabsa.predictors.linear.evidence import READS, Evidence, Surroundings
from arabsa.predictors.linear.features import BELIEFS
from arabsa.predictors.linear.refining import Categories
from arabsa.predictors.linear.tagger import Tagger, spans_of
from arabsa.predictors.linear.weights import softmax
from arabsa.predictors.seam import CLASS_SIGNS, Mention, Proposal, Verdict
from arabsa.predictors.thresholds import LinearThresholds
from arabsa.results import POLARITIES, SIGNS, Opinion
from arabsa.store.archive import Component

SIGNALS = ["bias", "polarity odds", "ruled", "aspect odds", "tagged", "span rule", "listed word", "several tokens"]
_ASPECT_WORD = BITS["aspect_word"]


class Linear:
    """Raises ValueError where the components do not fit together."""

    def __init__(self, components: Mapping[str, Component]) -> None:
        self.tagger = Tagger.of(components["tagger"])
        if set(self.tagger.features.names) & set(BELIEFS):
            raise ValueError("its tagger needs a network")
        self.thresholds = LinearThresholds(**{k: float(v) for k, v in components["thresholds"].settings.items()})
        self.polarity = Classifier.of(components["polarity"], READS["polarity"], len(POLARITIES))
        self.overall = Classifier.of(components["overall"], READS["overall"], 2)
        self.categories = Categories(components["category"]) if "category" in components else None
        self.calibration = calibration_of(components["confidence"], SIGNALS)

    def read(self, batch: Batch) -> "LinearReading":
        return LinearReading(self, batch)


class LinearReading:
    """See `seam.Reading`."""

    def __init__(self, model: Linear, batch: Batch) -> None:
        self.model, self.batch, self.thresholds = model, batch, model.thresholds
        self._cues, self._evidence = batch.where(CUE), Evidence(batch)

    @cached_property
    def marginals(self) -> np.ndarray:
        return self.model.tagger.marginals(self.batch)

    @cached_property
    def inside(self) -> np.ndarray:
        return 1 - self.marginals[0]

    def aspects(self) -> list[Span]:
        return spans_of(self.batch, self.inside > self.thresholds.aspect, self.marginals[1] > self.marginals[2])

    def likely(self) -> np.ndarray:
        return self.inside > self.thresholds.likely

    def chances(self, mentions: Sequence[Mention], around: Surroundings) -> np.ndarray:
        return softmax(self.model.polarity.scores(self._evidence.of_polarity(around)))

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        if not mentions:
            return []
        around, limits, proposals = self._evidence.around(mentions), self.thresholds, []
        categories = [listed_category(self.batch, mention.span, mention.decision) for mention in mentions]
        if self.model.categories:
            categories = self.model.categories.choose(categories, self._evidence.of_category(around))
        columns = self.chances(mentions, around).tolist(), around.near_start.tolist(), around.near_end.tolist()
        for mention, category, chances, low, high in zip(mentions, categories, *columns, strict=True):
            bar = limits.uncued_story if high - low >= limits.story_tokens else limits.uncued
            best = max(chances)
            sign = CLASS_SIGNS[chances.index(best)] if mention.decision or best > bar or self._has_cue(low, high) else 0
            belief = 0.5 if given else self.inside.item(mention.span.start)
            weak = not given and not sign and belief < limits.neutral_mention
            proposals.append(Proposal(mention, sign, category or GENERAL, belief, chances, weak))
        return proposals

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        proposal, span = verdict.proposal, verdict.proposal.mention.span
        sure, found = log_odds(proposal.chances[CLASS_SIGNS.index(verdict.sign)]), log_odds(proposal.belief)
        is_listed, is_long = self.batch.symbols[span.start] & _ASPECT_WORD != 0, span.end - span.start > 1
        signals = (
            1.0,
            sure,
            verdict.rule is not None,
            found,
            span.tagged,
            span.rule is not None,
            is_listed,
            is_long,
        )
        # Only a found span can be the wrong one. Of the others, the polarity alone is in doubt.
        return given or span.implicit, signals

    def scores(self, opinions: Sequence[Sequence[Opinion]]) -> list[float]:
        blames = self.model.overall.scores(self._evidence.of_texts()).tolist()
        return [self._score(number, opinions[number], -blame) for number, (blame,) in enumerate(blames)]

    def _score(self, number: int, opinions: Sequence[Opinion], praise: float) -> float:
        """From a text's opinions, and the log odds of praise in its words."""
        if signs := [sign for opinion in opinions if (sign := SIGNS[opinion.polarity])]:
            praise += sum(signs) / len(signs) ** 0.5
            is_short = len(self.batch.texts[number]) < self.thresholds.one_clause
            if praise * signs[0] < 0 and is_short and len(set(signs)) == 1:
                praise = signs[0]
        elif (opinions and all(opinion.rule for opinion in opinions)) or abs(praise) < self._bar(number):
            # Opinions that are all neutral by rule, as in a question, leave the text neutral too.
            return 0.0
        return round(1000 * tanh(praise / 4)) / 1000

    def _bar(self, number: int) -> float:
        """How far a text's words must lean, for a text with no opinions not to be neutral."""
        first, stop, limits = self.batch.first.item(number), self.batch.stop.item(number), self.thresholds
        if self._has_cue(first, stop):
            return 0.0
        flags = [token.flags for token in self.batch.types[first : min(stop, first + int(limits.story_tokens))]]
        is_fact = len(flags) < 3 or (len(flags) < limits.story_tokens and any(flag & VERB for flag in flags))
        return inf if all(flag & CLAUSE for flag in flags) else limits.leaning_fact if is_fact else limits.leaning

    def _has_cue(self, start: int, end: int) -> bool:
        """Whether these tokens hold any sign of opinion: a trigger, a wish or a lack."""
        return bisect_left(self._cues, start) < bisect_left(self._cues, end)
