"""The teacher: a two-layer BiLSTM, too slow to ship, whose first layer learns to guess words in raw reviews."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from arabsa.predictors.network import heads
from arabsa.training.network.dataset import Inputs
from arabsa.training.network.steps import dropped, kept, rows_in
from arabsa.training.network.targets import DISTANCES

_EMBEDDING, _LOWER, _UPPER = 32, 192, 128
# The side task: which topics and problems the whole text has.
SIDE = [*range(heads.TOPIC.start, heads.TOPIC.stop), *range(heads.PROBLEM.start + 1, heads.PROBLEM.stop)]
_DROPOUT = 0.35


class Teacher(nn.Module):
    """It reads each word's fastText vector, its letters, and all that the lexicon says of it."""

    def __init__(self, vectors: np.ndarray) -> None:
        super().__init__()
        self.vectors, width = torch.tensor(vectors), vectors.shape[1] + 2 * _EMBEDDING
        self.table = nn.Parameter(torch.randn(1 << 15, _EMBEDDING) * 0.03)
        self.classes = nn.Parameter(torch.randn(2048, _EMBEDDING) * 0.1)
        self.lower = nn.LSTM(width, _LOWER, bidirectional=True)
        self.next_word, self.last_word = nn.Linear(_LOWER, vectors.shape[1]), nn.Linear(_LOWER, vectors.shape[1])
        self.upper = nn.LSTM(2 * _LOWER, _UPPER, bidirectional=True)
        self.skip, self.mix = nn.Linear(2 * _LOWER + width, 2 * _UPPER), nn.Linear(2 * _UPPER, 2 * _UPPER)
        self.exit, self.side = nn.Linear(2 * _UPPER, heads.WIDTH), nn.Linear(2 * _UPPER, len(SIDE))
        self.nearness = nn.Parameter(torch.tensor(1.5 - abs(DISTANCES) / 4).float())

    def _embedded(self, batch: Inputs, noisy: bool) -> torch.Tensor:
        vector = self.vectors[batch.distinct][batch.spelling]
        spelt = functional.embedding_bag(
            rows_in(self.table, batch.letters), self.table, batch.letter_starts, mode="sum"
        )
        letters, lemma = (
            spelt[batch.spelling],
            2 * functional.embedding(rows_in(self.table, batch.codes[:, 0]), self.table),
        )
        listed = np.c_[batch.codes[:, 1:], batch.categories + 1]
        classes = functional.embedding(rows_in(self.classes, listed), self.classes).sum(1)
        if not noisy:
            return torch.cat([vector, letters + lemma, classes], 1)
        count = len(vector)
        word = torch.cat([vector, letters * kept(count, 0.25) + lemma * kept(count, 0.25)], 1)
        return dropped(torch.cat([word * kept(count, 0.08), classes * kept(count, 0.1)], 1), 0.8 * _DROPOUT)

    def guessing_loss(self, batch: Inputs) -> torch.Tensor:
        """Each direction picks the word that it will meet next out of the batch's own."""
        inner = (batch.owner[1:] == batch.owner[:-1]).nonzero()[:, 0]
        with torch.autocast("cpu"):
            states = _through(self.lower, self._embedded(batch, False), batch)
            guesses = torch.cat([self.next_word(states[inner, :_LOWER]), self.last_word(states[inner + 1, _LOWER:])])
            scores = (guesses @ self.vectors[batch.distinct].T).float() / 2 + batch.spelling.bincount().log()
        wanted = torch.cat([batch.spelling[inner + 1], batch.spelling[inner]])
        return functional.cross_entropy(scores, wanted, reduction="sum") / max(len(wanted), 1)

    def forward(self, batch: Inputs) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's scores, and its scores for the side task."""
        dropout, words = _DROPOUT * self.training, self._embedded(batch, self.training)
        with torch.autocast("cpu"):
            lower = dropped(_through(self.lower, words, batch), dropout)
            states = dropped(_through(self.upper, lower, batch) + self.skip(torch.cat([lower, words], 1)) / 2, dropout)
            states = states + functional.gelu(self.mix(states))
            return self.exit(states).float(), self.side(states).float()


def _through(layer: nn.LSTM, words: torch.Tensor, batch: Inputs) -> torch.Tensor:
    """Texts of about one length are padded, not packed, since only then does torch use its fast kernel."""
    length, texts = int(batch.position.max()) + 1, int(batch.owner[-1]) + 1
    at = batch.position * texts + batch.owner
    padded = words.new_zeros(length * texts, words.shape[1]).index_copy(0, at, words)
    return layer(padded.view(length, texts, -1))[0].flatten(0, 1).index_select(0, at).float()
