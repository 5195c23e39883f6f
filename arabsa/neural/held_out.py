"""Sets a tuned transformer's limits and confidence on labels that it did not learn from, and scores it there."""

from collections.abc import Callable
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from arabsa.analyzer import Analyzer
from arabsa.corpora import Corpus
from arabsa.evaluation import evaluate
from arabsa.evaluation.comparison import spans
from arabsa.neural.finetuning import Scores
from arabsa.predictors.network.reader import Words
from arabsa.predictors.tuned import Tuned
from arabsa.training.tuning import calibration_row

# On fewer examples than this, a tuned limit is mostly noise.
_ENOUGH = 150
# For each limit: the measure that it serves, and its values. Of equal ones the first wins.
_TRIED = [
    ("proposed", "term_pair_f1", (0.0, 0.1, 0.25, 1.0)),
    ("aspect", "term_pair_f1", (0.5, 0.45, 0.55, 0.4, 0.6, 0.35)),
    ("overrule", "polarity_accuracy", (1.0, 0.97, 0.9, 0.7, 0.0)),
]
_MEASURES = ("span_f1", "pair_f1", "term_pair_f1", "polarity_accuracy")


class HeldOut:
    """The labels `dev`, and the analyser `base` that a model is trained over."""

    def __init__(self, base: Analyzer, dev: Corpus) -> None:
        self.base, self.dev = base, dev

    def scores(self, model: Tuned) -> Scores:
        """With the grammar, as `evaluate` gives them."""
        scores = evaluate(self._analyzer(model), self.dev).to_dict()
        return {name: scores[name] for name in _MEASURES if scores[name] is not None}

    def fitted(self, model: Tuned) -> Tuned:
        """The model with the limits that score best, and confidences that match how often it is right."""
        trial = replace(model, rows=_remembering(model.rows))
        for name, measure, values in _TRIED if len(self.dev.examples) >= _ENOUGH else ():
            trials = [replace(trial, limits=replace(trial.limits, **{name: value})) for value in values]
            trial = max(trials, key=lambda one: self.scores(one).get(measure, 0))
        analyzer, examples = self._analyzer(trial), self.dev.examples
        texts, given = [example.text for example in examples], [list(spans(example.labels)) for example in examples]
        traces = [analyzer.trace(texts), analyzer.trace(texts, given)] if examples else []
        calibration = [calibration_row(traced, examples).round(4).tolist() for traced in traces]
        return replace(model, limits=trial.limits, calibration=calibration or model.calibration)

    def _analyzer(self, model: Tuned) -> Analyzer:
        return replace(self.base, encoder=SimpleNamespace(head=model))


def _remembering(rows: Callable[[Words], np.ndarray]) -> Callable[[Words], np.ndarray]:
    """Each trial reads the same batches, and the transformer is nearly all their cost."""
    known: dict[tuple[str, ...], np.ndarray] = {}

    def remembered(words: Words) -> np.ndarray:
        if (key := (*words.batch.texts, *words.spellings())) not in known:
            known[key] = rows(words)
        return known[key]

    return remembered
