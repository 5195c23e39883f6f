"""Puts a tagger and a calibration on a trained network. It needs no torch."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
from scipy import sparse

from arabsa.analyzer.stages import analyses, trace
from arabsa.corpora import Example, Label
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.linear.features import TokenFeatures, templates_of
from arabsa.predictors.network.hybrid import SIGNALS, Body, Hybrid, beliefs_of
from arabsa.predictors.network.reader import Words
from arabsa.predictors.thresholds import NetworkThresholds
from arabsa.results import Opinion
from arabsa.store.archive import Component
from arabsa.training.linear import regression
from arabsa.training.samples import Samples
from arabsa.training.taggers import export_crf, fit_crf, tagged


def components_over(
    body: Body, vocabulary: Vocabulary, examples: Sequence[Example], dev: Sequence[Example]
) -> dict[str, Component]:
    """What `Hybrid` needs beside its body: a CRF from `examples`, and confidences that hold on `dev`."""
    samples, features = Samples(vocabulary, examples), TokenFeatures(templates_of(["network"]))
    words = Words(samples.batch)
    data = tagged(features, samples.batch, samples.tags(), beliefs_of(words, body.rows(words)))
    prior = np.eye(len(SIGNALS))[[SIGNALS.index("polarity odds")] * 2]
    components = {
        "tagger": export_crf(fit_crf(data, None), features, None).component(),
        "thresholds": Component(asdict(NetworkThresholds())),
        "confidence": Component({"signals": SIGNALS}, {"weights": prior}),
    }
    model, batch = Hybrid(body, components), Batch(vocabulary, [example.text for example in dev])
    weights = np.array([_calibration(model, batch, dev, given) for given in (False, True)])
    return components | {"confidence": Component({"signals": SIGNALS}, {"weights": weights.round(4)})}


def _calibration(model: Hybrid, batch: Batch, dev: Sequence[Example], given: bool) -> np.ndarray:
    spans = [{(label.start or 0, label.end) for label in example.labels if label.end} for example in dev]
    traced = trace(model, batch, [sorted(own) for own in spans] if given else None)
    right = [
        any(agree(opinion, label) for label in example.labels)
        for example, analysis in zip(dev, analyses(traced), strict=True)
        for opinion in analysis.opinions
    ]
    signals = np.array([traced.reading.signals(verdict, given)[1] for verdict in traced.verdicts], float)
    return regression(sparse.csr_matrix(signals), np.array(right) * 1, 2, 1.0)[:, 0]


def agree(opinion: Opinion, label: Label) -> bool:
    """In polarity, and in aspect or, for an implicit opinion, in opinion words."""
    ours, theirs = (opinion, label) if opinion.aspect else (opinion.trigger, label.trigger)
    if not ours or not theirs or ours.start is None or theirs.start is None or opinion.polarity != label.polarity:
        return False
    return ours.start < (theirs.end or 0) and theirs.start < (ours.end or 0)
