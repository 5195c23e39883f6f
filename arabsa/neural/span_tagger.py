"""The transformer tagger of format 1: one pass gives every word its N/B/E tag and its polarity."""

import threading
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from arabsa.language.text.words import Offsets
from arabsa.neural.backbone import Backbone
from arabsa.neural.subwords import Pieces
from arabsa.results import POLARITIES

OUTSIDE = 0
NEUTRAL = POLARITIES.index("neutral")
TAGS, POLARITY = slice(0, 3), slice(3, 6)


class Tagger:
    """Gives `Analyzer` the probabilities of tags and polarities."""

    def __init__(self, backbone: Backbone) -> None:
        self.backbone = backbone
        self._last = threading.local()

    def _read(self, texts: Sequence[str]) -> list[tuple[Pieces, np.ndarray]]:
        """Each text's subwords and their scores. A thread's last batch is kept, as `polarity` follows `tag`."""
        known = getattr(self._last, "batch", {})
        fresh = {text: self.backbone.subwords.split(text) for text in texts if text not in known}
        scores = dict(zip(fresh, self.backbone.read([pieces.ids for pieces in fresh.values()]), strict=True))
        self._last.batch = batch = {text: known.get(text) or (fresh[text], scores[text]) for text in texts}
        return [batch[text] for text in texts]

    def tag(self, texts: Sequence[str], tokens: Sequence[Sequence[Offsets]]) -> list[np.ndarray]:
        """For each text, the (tokens, 3) probabilities of N, B and E. A clitic has those of its written word."""
        return self._answers(texts, tokens, TAGS, OUTSIDE)

    def polarity(self, texts: Sequence[str], spans: Sequence[Sequence[Offsets]]) -> list[np.ndarray]:
        """For each text, the (spans, 3) probabilities of positive, negative and neutral."""
        return self._answers(texts, spans, POLARITY, NEUTRAL)

    def _answers(
        self, texts: Sequence[str], spans: Sequence[Sequence[Offsets]], columns: slice, default: int
    ) -> list[np.ndarray]:
        return [
            _pooled(scores[:, columns], [pieces.under(*span) for span in given], default)
            for (pieces, scores), given in zip(self._read(texts), spans, strict=True)
        ]


def _pooled(scores: np.ndarray, runs: list[slice], default: int) -> np.ndarray:
    """The probabilities of each run of subwords. A run of none, such as a lone diacritic, takes the default class."""
    totals = np.vstack([np.zeros(3), scores.cumsum(0, float)])
    starts, stops = np.array([(run.start, run.stop) for run in runs], dtype=np.int64).reshape(-1, 2).T
    probabilities = softmax((totals[stops] - totals[starts]) / np.maximum(stops - starts, 1)[:, None], axis=1)
    probabilities[stops <= starts] = np.eye(3)[default]
    return probabilities
