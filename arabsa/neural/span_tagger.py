"""The transformer tagger: one pass gives every word its N/B/E tag and its polarity."""

import threading
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from arabsa.language.text.words import Offsets
from arabsa.neural.backbone import Backbone
from arabsa.neural.subwords import Pieces, windows
from arabsa.results import POLARITIES

N, B, E = range(3)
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
        subwords = self.backbone.subwords
        fresh = {text: subwords.split(text) for text in texts if text not in known}
        cuts = [(text, cut) for text, pieces in fresh.items() for cut in windows(len(pieces.ids), subwords.width)]
        found = self.backbone.scores([subwords.row(fresh[text].ids[cut]) for text, cut in cuts])
        sums = {text: np.zeros((len(pieces.ids), 7)) for text, pieces in fresh.items()}
        for (text, cut), scores in zip(cuts, found, strict=True):
            # Where windows overlap, the one that sees more on both sides of a subword counts for more.
            place = np.arange(cut.stop - cut.start)
            weights = np.minimum(place, place[::-1])[:, None] + 1.0
            sums[text][cut] += np.hstack([scores[subwords.opening + place] * weights, weights])
        self._last.batch = batch = {
            text: known.get(text) or (fresh[text], sums[text][:, :-1] / sums[text][:, -1:]) for text in texts
        }
        return [batch[text] for text in texts]

    def tag(self, texts: Sequence[str], tokens: Sequence[Sequence[Offsets]]) -> list[np.ndarray]:
        """For each text, the (tokens, 3) probabilities of N, B and E. A clitic has those of its written word."""
        return self._answers(texts, tokens, TAGS, N)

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
    totals = np.vstack([np.zeros(3), scores.cumsum(0)])
    starts, stops = np.array([(run.start, run.stop) for run in runs], dtype=np.int64).reshape(-1, 2).T
    probabilities = softmax((totals[stops] - totals[starts]) / np.maximum(stops - starts, 1)[:, None], axis=1)
    probabilities[stops <= starts] = np.eye(3)[default]
    return probabilities
