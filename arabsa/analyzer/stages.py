"""One batch, from tokens to analyses: tagger, span rules, polarity rules, classifier, category."""

from collections.abc import Sequence
from functools import partial

from arabsa.analyzer.batching import Aspects
from arabsa.analyzer.extras import Encoder, encoder_marginals, encoder_polarities
from arabsa.analyzer.given import given_spans
from arabsa.analyzer.model import Model
from arabsa.language.rulings.correction import correct_spans, mark_likely
from arabsa.language.rulings.decisions import decide_found, decide_given
from arabsa.language.rulings.intensity import intensity
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import lemma_of
from arabsa.language.tokens.vocabulary import ENCLITIC
from arabsa.predictors.linear.categories import GENERAL, listed_category
from arabsa.predictors.linear.confidence import confidence, signals
from arabsa.predictors.linear.evidence import Evidence
from arabsa.predictors.linear.overall import overall_score
from arabsa.predictors.linear.tagger import spans_of
from arabsa.predictors.linear.weights import softmax
from arabsa.results import POLARITIES, SIGNS, Analysis, Opinion, Trigger, polarity_of

_SIGNS = tuple(SIGNS[polarity] for polarity in POLARITIES)
_NEUTRAL = _SIGNS.index(0)


class Reading:
    """All that is worked out about one batch. Each list has an item for each span.

    `places` holds text number, start and end; `classes` index POLARITIES; `probabilities` are the classifier's.
    """

    def __init__(
        self, model: Model, batch: Batch, aspects: Sequence[Aspects] | None = None, encoder: Encoder | None = None
    ) -> None:
        self.model, self.batch, self.encoder, self.given = model, batch, encoder, aspects is not None
        self._starts, self._ends = batch.starts.tolist(), batch.ends.tolist()
        beliefs = self._find() if aspects is None else self._take(aspects)
        self.probabilities: list[list[float]] = []
        self.classes: list[int] = []
        self.signals: list[tuple[float, ...]] = []
        if self.spans:
            self._classify(beliefs)

    def _find(self) -> list[float]:
        """Find the aspects, and give the tagger's belief in each."""
        batch, tagger = self.batch, self.model.tagger
        marginals = encoder_marginals(self.encoder, batch) if self.encoder else None
        threshold = tagger.threshold if marginals is None else 0.5
        marginals = tagger.marginals(batch) if marginals is None else marginals
        self.inside = inside = 1 - marginals[0]
        self.tagged = spans_of(batch, inside > threshold, marginals[1] > marginals[2])
        mark_likely(batch, inside > self.model.doubt)
        self.spans, self.decisions = decide_found(batch, correct_spans(batch, self.tagged))
        self.evidence = Evidence(batch, self.spans, self.decisions)
        self.places = [
            (owner, self._starts[span.start], self._ends[span.end - 1])
            for owner, span in zip(self.evidence.owners, self.spans, strict=True)
        ]
        return [inside.item(span.start) for span in self.spans]

    def _take(self, aspects: Sequence[Aspects]) -> list[float]:
        found = [(n, *one) for n, given in enumerate(aspects) for one in given_spans(self.batch, n, given)]
        self.spans = [span for _, span, _, _ in found]
        self.places = [(number, start, end) for number, _, start, end in found]
        self.decisions = decide_given(self.batch, self.spans)
        self.evidence = Evidence(self.batch, self.spans, self.decisions)
        return [0.5] * len(found)

    def _classify(self, beliefs: list[float]) -> None:
        if self.encoder:
            self.probabilities = encoder_polarities(self.encoder, self.batch, self.places).tolist()
        else:
            self.probabilities = softmax(self.model.polarity.scores(self.evidence.of_polarity())).tolist()
        columns = self.spans, self.decisions, self.probabilities, self.evidence.bars, beliefs
        for span, decision, chances, bar, belief in zip(*columns, strict=True):
            if decision and decision.final:
                chosen, ruled = _SIGNS.index(decision.sign), True
            else:
                best = max(chances)
                chosen, ruled = chances.index(best) if best > min(bar, self.model.sure) else _NEUTRAL, False
            self.classes.append(chosen)
            self.signals.append(signals(self.batch, span, belief, chances[chosen], ruled))

    def _categories(self) -> list[str]:
        listed = list(map(partial(listed_category, self.batch), self.spans, self.decisions))
        if self.model.category is None:
            chosen = [category or GENERAL for category in listed]
        else:
            chosen = self.model.categories.choose(listed, self.model.category.scores(self.evidence.of_category()))
        return list(map(self.batch.grammar.renamed, chosen)) if self.batch.grammar.renames else chosen

    def opinions(self) -> list[list[Opinion]]:
        """Each text's opinions."""
        batch, texts, types = self.batch, self.batch.texts, self.batch.types
        found: list[list[Opinion]] = [[] for _ in texts]
        if not self.spans:
            return found
        heads = self.model.calibration.tolist()
        columns = self.spans, self.decisions, self.places, self.classes, self.signals, self._categories()
        for span, decision, (number, start, end), chosen, evidence, category in zip(*columns, strict=True):
            text, trigger, negated, rule, strength = texts[number], None, False, None, float(chosen != _NEUTRAL)
            # A vote that the classifier follows still shows its words.
            if decision and decision.sign == _SIGNS[chosen]:
                negated, rule = decision.negated, decision.rule.name if decision.final else None
                if stop := decision.end:
                    while types[stop].flags & ENCLITIC:
                        stop += 1
                    low, high = self._starts[decision.start], self._ends[stop - 1]
                    trigger = Trigger(text[low:high], low, high)
                    strength *= intensity(batch, decision.start, stop, negated)
            if not self.given and chosen == _NEUTRAL and not rule and self.inside[span.start] < self.model.mention:
                continue
            # Only a found span can be the wrong one. Of the others, the polarity alone is in doubt.
            sure = confidence(evidence, heads[self.given or span.implicit])
            said = POLARITIES[chosen], sure, strength, category, trigger, negated, rule
            if span.implicit:
                found[number].append(Opinion(None, None, None, *said, None))
            else:
                found[number].append(Opinion(text[start:end], start, end, *said, lemma_of(batch, span)))
        return found

    def analyses(self, min_confidence: float = 0.0) -> list[Analysis]:
        words = self.model.overall.scores(self.evidence.of_texts()).tolist()
        columns = self.batch.texts, self.opinions(), words, self.evidence.text_bars()
        results = []
        for text, opinions, (blame,), bar in zip(*columns, strict=True):
            score = overall_score(text, opinions, -blame, bar)
            if min_confidence and not self.given:
                opinions = [opinion for opinion in opinions if opinion.confidence >= min_confidence]
            results.append(Analysis(text, tuple(opinions), polarity_of(score), score))
        return results
