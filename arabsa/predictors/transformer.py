"""A fine-tuned transformer behind the seam. The model that it was trained over gives what it has not learnt."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from arabsa.language.text.words import Offsets
from arabsa.language.tokens.batch import Batch
from arabsa.predictors.linear.evidence import Surroundings
from arabsa.predictors.linear.predictor import Linear, LinearReading
from arabsa.predictors.overlay import Overlay
from arabsa.predictors.seam import Mention, Predictor, Reading
from arabsa.predictors.tuned import Tuned, TunedReading

# The newest version of each component of a transformer.
ENCODER_VERSIONS = dict.fromkeys(["encoder", "opinions_head", "tagger_head", "terms_head", "categories_head"], 1)
_ASPECT_THRESHOLD = 0.5


class SpanJudge(Protocol):
    """A term classifier, or a tagger of format 1. Each answer is three chances for each span; the first has no tags."""

    def tag(self, texts: Sequence[str], tokens: Sequence[Sequence[Offsets]]) -> list[np.ndarray] | None: ...

    def polarity(self, texts: Sequence[str], spans: Sequence[Sequence[Offsets]]) -> list[np.ndarray]: ...


class Encoder(Protocol):
    """A transformer, known by its head."""

    @property
    def head(self) -> Tuned | SpanJudge: ...


class Transformer:
    """See `seam.Predictor`."""

    def __init__(self, encoder: Encoder, base: Predictor) -> None:
        self.head, self.base = encoder.head, base
        self.calibration = [*(self.head.calibration if isinstance(self.head, Tuned) else ()), *base.calibration]

    def read(self, batch: Batch) -> Reading:
        if isinstance(self.head, Tuned):
            return TunedReading(self.head, self.base, batch)
        if isinstance(self.base, Linear):
            return _OverLinear(self.head, self.base, batch)
        return _OverNetwork(self.head, self.base, batch)


class _OverLinear(LinearReading):
    """The head stands in for the linear tagger and polarity classifier."""

    def __init__(self, head: SpanJudge, linear: Linear, batch: Batch) -> None:
        super().__init__(linear, batch)
        runs = [slice(first, stop) for first, stop in zip(batch.first.tolist(), batch.stop.tolist(), strict=True)]
        offsets = list(zip(batch.starts.tolist(), batch.ends.tolist(), strict=True))
        self._head, tags = head, head.tag(batch.texts, [offsets[run] for run in runs])
        if tags is not None:
            self.thresholds = replace(self.thresholds, aspect=_ASPECT_THRESHOLD)
            self.marginals = np.zeros((3, len(batch)))
            self.marginals[0] = 1
            for run, probabilities in zip(runs, tags, strict=True):
                self.marginals[:, run] = probabilities.T

    def chances(self, mentions: Sequence[Mention], around: Surroundings) -> np.ndarray:
        return _chances(self._head, self.batch, mentions)


class _OverNetwork(Overlay):
    """The head judges the aspects that the network finds."""

    def __init__(self, head: SpanJudge, base: Predictor, batch: Batch) -> None:
        reading, self._head = base.read(batch), head
        super().__init__(batch, reading, reading)

    def chances(self, mentions: Sequence[Mention]) -> np.ndarray:
        return _chances(self._head, self.batch, mentions)


def _chances(head: SpanJudge, batch: Batch, mentions: Sequence[Mention]) -> np.ndarray:
    spans: list[list[Offsets]] = [[] for _ in batch.texts]
    for mention in mentions:
        spans[mention.text].append((mention.start, mention.end))
    return np.concatenate([found.reshape(-1, 3) for found in head.polarity(batch.texts, spans)])
