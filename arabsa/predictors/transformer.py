"""A fine-tuned transformer behind the seam. It stands in for the linear tagger and polarity classifier."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from arabsa.language.text.words import Offsets
from arabsa.language.tokens.batch import Batch
from arabsa.predictors.linear.evidence import Surroundings
from arabsa.predictors.linear.predictor import Linear, LinearReading
from arabsa.predictors.seam import Mention

# The newest version of each component of a transformer.
ENCODER_VERSIONS = dict.fromkeys(["encoder", "tagger_head", "terms_head", "categories_head"], 1)
_ASPECT_THRESHOLD = 0.5


class Encoder(Protocol):
    """Each answer is three probabilities for each span. One that gives only polarity has no tags."""

    def tag(self, texts: Sequence[str], tokens: Sequence[Sequence[Offsets]]) -> list[np.ndarray] | None: ...

    def polarity(self, texts: Sequence[str], spans: Sequence[Sequence[Offsets]]) -> list[np.ndarray]: ...


class Transformer:
    """`linear` gives the categories, the confidence and the whole text's score."""

    def __init__(self, encoder: Encoder, linear: Linear) -> None:
        self.encoder, self.linear, self.calibration = encoder, linear, linear.calibration

    def read(self, batch: Batch) -> LinearReading:
        return _Reading(self, batch)


class _Reading(LinearReading):
    def __init__(self, model: Transformer, batch: Batch) -> None:
        super().__init__(model.linear, batch)
        runs = [slice(first, stop) for first, stop in zip(batch.first.tolist(), batch.stop.tolist(), strict=True)]
        offsets = list(zip(batch.starts.tolist(), batch.ends.tolist(), strict=True))
        self._encoder, tags = model.encoder, model.encoder.tag(batch.texts, [offsets[run] for run in runs])
        if tags is not None:
            self.thresholds = replace(self.thresholds, aspect=_ASPECT_THRESHOLD)
            self.marginals = np.zeros((3, len(batch)))
            self.marginals[0] = 1
            for run, probabilities in zip(runs, tags, strict=True):
                self.marginals[:, run] = probabilities.T

    def chances(self, mentions: Sequence[Mention], around: Surroundings) -> np.ndarray:
        spans: list[list[Offsets]] = [[] for _ in self.batch.texts]
        for mention in mentions:
            spans[mention.text].append((mention.start, mention.end))
        return np.concatenate([found.reshape(-1, 3) for found in self._encoder.polarity(self.batch.texts, spans)])
