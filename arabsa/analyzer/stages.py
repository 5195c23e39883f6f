"""One batch, from tokens to analyses: tagger, span rules, polarity rules, classifier, category."""

from collections.abc import Sequence
from math import tanh

import numpy as np

from arabsa.analyzer.batching import Aspects
from arabsa.analyzer.extras import Encoder, encoder_marginals, encoder_polarities
from arabsa.analyzer.given import given_spans
from arabsa.analyzer.model import Model
from arabsa.models.weights import softmax
from arabsa.results import POLARITIES, Analysis, Opinion, Trigger, polarity_of
from arabsa.sentiment.categories import GENERAL, listed_category
from arabsa.sentiment.confidence import signals
from arabsa.sentiment.decisions import decide_found, decide_given
from arabsa.sentiment.evidence import Evidence
from arabsa.sentiment.intensity import intensity
from arabsa.tagging.correction import correct_spans
from arabsa.tagging.tagger import spans_of
from arabsa.tokens.batch import Batch
from arabsa.tokens.units import lemma_of

_NEUTRAL = POLARITIES.index("neutral")
# The class of each ruling of `Evidence`, or -1 where the classifier decides.
_RULED = np.array([-1, -1, -1, -1, 1, 2, 0])
_SIGNS = (1, -1, 0)
# With no sign of opinion near, the classifier must be this sure, and a text's score this far from 0.
SURE = 0.85
SURE_OF_TEXT = 1.5
# What a text's opinions count for, beside its words.
OPINIONS_WEIGHT = 2.0


class Reading:
    """All that is worked out about one batch. `places` holds each span's text number, start and end."""

    def __init__(
        self, model: Model, batch: Batch, aspects: Sequence[Aspects] | None = None, encoder: Encoder | None = None
    ) -> None:
        self.model, self.batch, self.encoder, self.given = model, batch, encoder, aspects is not None
        if aspects is None:
            self._find()
        else:
            self._take(aspects)
        if self.spans:
            self._classify()

    def _find(self) -> None:
        batch, tagger = self.batch, self.model.tagger
        marginals = encoder_marginals(self.encoder, batch) if self.encoder else None
        threshold = tagger.threshold if marginals is None else 0.5
        self.marginals = outside, begins, continues = tagger.marginals(batch) if marginals is None else marginals
        self.tagged = spans_of(outside < 1 - threshold, begins > continues, batch.flags)
        self.spans, self.decisions = decide_found(batch, correct_spans(batch, self.tagged))
        self.evidence = found = Evidence(batch, self.spans, self.decisions)
        self.inside = 1 - outside[found.starts]
        columns = found.owner, batch.starts[found.starts], batch.ends[found.ends - 1]
        self.places = list(zip(*(column.tolist() for column in columns), strict=True))

    def _take(self, aspects: Sequence[Aspects]) -> None:
        found = [(n, *one) for n, given in enumerate(aspects) for one in given_spans(self.batch, n, given)]
        self.spans = [span for _, span, _, _ in found]
        self.places = [(number, start, end) for number, _, start, end in found]
        self.decisions = decide_given(self.batch, self.spans)
        self.evidence = Evidence(self.batch, self.spans, self.decisions)
        self.inside = np.full(len(found), 0.5)

    def _classify(self) -> None:
        evidence = self.evidence
        if self.encoder:
            self.probabilities = encoder_polarities(self.encoder, self.batch, self.places)
        else:
            self.probabilities = softmax(self.model.polarity.scores(evidence.of_polarity))
        has_sign = evidence.has_cue(evidence.bags) | (evidence.rulings > 0) | (self.probabilities.max(axis=1) > SURE)
        guessed, ruled = np.where(has_sign, self.probabilities.argmax(axis=1), _NEUTRAL), _RULED[evidence.rulings]
        self.classes = np.where(ruled < 0, guessed, ruled)
        agreement = self.probabilities[np.arange(len(ruled)), self.classes]
        self.signals = signals(self.batch, self.spans, self.inside, agreement, ruled >= 0)

    def _categories(self) -> list[str]:
        listed = [listed_category(self.batch, *pair) for pair in zip(self.spans, self.decisions, strict=True)]
        if self.model.category is None:
            return [category or GENERAL for category in listed]
        return self.model.categories.choose(listed, self.model.category.scores(self.evidence.of_category))

    def opinions(self) -> list[list[Opinion]]:
        """Each text's opinions."""
        batch, texts = self.batch, self.batch.texts
        found: list[list[Opinion]] = [[] for _ in texts]
        if not self.spans:
            return found
        confidences = (1 / (1 + np.exp(-self.signals @ self.model.calibration[int(self.given)]))).round(3).tolist()
        starts, ends, classes = batch.starts.tolist(), batch.ends.tolist(), self.classes.tolist()
        columns = self.spans, self.decisions, self.places, classes, confidences, self._categories()
        for span, decision, (number, start, end), chosen, confidence, category in zip(*columns, strict=True):
            text, trigger, negated, rule, strength = texts[number], None, False, None, abs(_SIGNS[chosen]) * 1.0
            # A vote that the classifier follows still shows its words.
            if decision and decision.sign == _SIGNS[chosen]:
                negated, rule = decision.negated, decision.rule.name if decision.final else None
                if decision.end:
                    low, high = starts[decision.start], ends[decision.end - 1]
                    trigger, strength = Trigger(text[low:high], low, high), strength * intensity(batch, decision)
            said = POLARITIES[chosen], confidence, strength, category, trigger, negated, rule
            if span.implicit:
                found[number].append(Opinion(None, None, None, *said, None))
            else:
                found[number].append(Opinion(text[start:end], start, end, *said, lemma_of(batch, span)))
        return found

    def analyses(self, min_confidence: float = 0.0) -> list[Analysis]:
        items = self.evidence.of_texts
        words, cues = self.model.overall.scores(items)[:, 0].tolist(), self.evidence.has_cue(items.bags).tolist()
        results = []
        for text, opinions, against, has_cue in zip(self.batch.texts, self.opinions(), words, cues, strict=True):
            signs = [1 if o.polarity == "positive" else -1 for o in opinions if o.polarity != "neutral"]
            if signs:
                score = OPINIONS_WEIGHT * sum(signs) / len(signs) ** 0.5 - against
            else:
                # Opinions that are all neutral by rule, as in a question, leave the text neutral too.
                asked = opinions and all(opinion.rule for opinion in opinions)
                score = -against if (has_cue or abs(against) > SURE_OF_TEXT) and not asked else 0.0
            if min_confidence and not self.given:
                opinions = [opinion for opinion in opinions if opinion.confidence >= min_confidence]
            score = round(tanh(score / 4), 3) + 0.0
            results.append(Analysis(text, tuple(opinions), polarity_of(score), score))
        return results
