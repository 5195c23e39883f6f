"""Sets a model's thresholds and its confidence on examples that it was not fitted to."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from arabsa.analyzer import Analyzer
from arabsa.analyzer.model import Model
from arabsa.analyzer.stages import Reading
from arabsa.corpora import Corpus, Example
from arabsa.evaluation.comparison import spans, term_key, term_pairs
from arabsa.evaluation.metrics import micro
from arabsa.language.rules.compiler import Grammar
from arabsa.results import POLARITIES
from arabsa.training.linear import regression

# On fewer examples than this, a tuned threshold is mostly noise.
_ENOUGH = 150
THRESHOLDS = {"threshold": (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6), "doubt": (0.2, 0.35), "mention": (0.8, 0.0)}


def with_thresholds(model: Model, grammar: Grammar, dev: Corpus) -> Model:
    """The model with the thresholds that give the best F1 of term pairs and spans."""
    analyzer, texts = Analyzer(model, grammar), [example.text for example in dev.examples]

    def f1(candidate: Model) -> float:
        pairs = list(zip(dev.examples, Reading(candidate, analyzer.batch(texts)).opinions(), strict=True))
        by_term = micro((term_pairs(example.labels), term_pairs(found)) for example, found in pairs).f1
        return by_term + dev.has_offsets * micro((spans(e.labels).keys(), spans(found).keys()) for e, found in pairs).f1

    for name, values in THRESHOLDS.items() if len(texts) >= _ENOUGH else ():
        model = max((model.changed({name: value}) for value in values), key=f1)
    return model


def calibrated(model: Model, grammar: Grammar, dev: Corpus) -> Model:
    """The model with confidences that match how often it is right."""
    analyzer, texts = Analyzer(model, grammar), [example.text for example in dev.examples]
    given = [list(spans(example.labels)) for example in dev.examples]
    readings = Reading(model, analyzer.batch(texts)), Reading(model, analyzer.batch(texts), given)
    heads = [_head(*pair, dev.examples) for pair in zip(readings, model.calibration, strict=True)]
    return model.changed({}, {"calibration": np.array(heads).round(4)})


def _head(reading: Reading, prior: np.ndarray, examples: Sequence[Example]) -> np.ndarray:
    """Logistic weights that tell right opinions from wrong ones. With little to go on they stay near `prior`."""
    rows = [row for row, span in enumerate(reading.spans) if not span.implicit]
    if not rows:
        return prior
    gold = [term_pairs(example.labels) for example in examples]
    right = [
        (term_key(examples[number].text[start:end]), POLARITIES[chosen]) in gold[number]
        for (number, start, end), chosen in zip(reading.places, reading.classes, strict=True)
    ]
    signals = np.array(reading.signals)[rows]
    change = regression(sparse.csr_matrix(signals), np.array(right)[rows] * 1, 2, 4.0, (signals @ prior)[:, None])
    return prior + change[:, 0]
