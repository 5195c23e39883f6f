"""Sets a model's thresholds and its confidence on examples that it was not fitted to."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from arabsa.analyzer import Analyzer
from arabsa.analyzer.model import Model
from arabsa.analyzer.stages import Trace, analyses, trace
from arabsa.corpora import Corpus, Example
from arabsa.evaluation.comparison import spans, term_key, term_pairs
from arabsa.evaluation.metrics import micro
from arabsa.language.rules.compiler import Grammar
from arabsa.results import polarity_of
from arabsa.store.archive import Component
from arabsa.training.linear import regression

# On fewer examples than this, a tuned threshold is mostly noise.
_ENOUGH = 150
_TRIED = {"aspect": (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6), "likely": (0.2, 0.35), "neutral_mention": (0.8, 0.0)}


def with_thresholds(model: Model, grammar: Grammar, dev: Corpus) -> Model:
    """The model with the thresholds that give the best F1 of term pairs and spans."""
    batch = Analyzer(model, grammar).batch([example.text for example in dev.examples])

    def f1(candidate: Model) -> float:
        found = (analysis.opinions for analysis in analyses(trace(candidate.predictor, batch)))
        pairs = list(zip(dev.examples, found, strict=True))
        by_term = micro((term_pairs(example.labels), term_pairs(found)) for example, found in pairs).f1
        return by_term + dev.has_offsets * micro((spans(e.labels).keys(), spans(found).keys()) for e, found in pairs).f1

    for name, values in _TRIED.items() if len(dev.examples) >= _ENOUGH else ():
        model = max((model.with_thresholds(**{name: value}) for value in values), key=f1)
    return model


def calibrated(model: Model, grammar: Grammar, dev: Corpus) -> Model:
    """The model with confidences that match how often it is right."""
    analyzer, texts = Analyzer(model, grammar), [example.text for example in dev.examples]
    given = [list(spans(example.labels)) for example in dev.examples]
    traces = analyzer.trace(texts), analyzer.trace(texts, given)
    weights = np.array([calibration_row(traced, dev.examples) for traced in traces]).round(4)
    return model.changed(confidence=Component(model.components["confidence"].settings, {"weights": weights}))


def calibration_row(traced: Trace, examples: Sequence[Example]) -> np.ndarray:
    """Logistic weights that tell right opinions from wrong ones. With little to go on they stay near the old ones."""
    gold, prior = (
        [term_pairs(example.labels) for example in examples],
        np.array(traced.predictor.calibration[traced.given]),
    )
    rows, right = [], []
    for verdict in traced.verdicts:
        if not (at := verdict.proposal.mention).span.implicit:
            rows.append(traced.reading.signals(verdict, traced.given)[1])
            right.append(
                (term_key(examples[at.text].text[at.start : at.end]), polarity_of(verdict.sign)) in gold[at.text]
            )
    if not rows:
        return prior
    signals = np.array(rows)
    return prior + regression(sparse.csr_matrix(signals), np.array(right) * 1, 2, 4.0, (signals @ prior)[:, None])[:, 0]
