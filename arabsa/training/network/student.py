"""The network that ships: a table of hashed letter runs, and a few convolutions over the words of a sentence."""

from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import ATTRIBUTES
from arabsa.training.network.dataset import Inputs
from arabsa.training.network.steps import dropped, kept, rows_in
from arabsa.training.network.targets import DISTANCES

# How near a word is to each end of its sentence, counted up to this.
_PLACES = 4


class Shape(NamedTuple):
    """`dilations` says how far each layer looks to either side. The context joins before layer `context_at`."""

    rows: int = 80_000
    embedding: int = 64
    width: int = 128
    dilations: tuple[int, ...] = (1, 2, 1, 4, 1)
    context: int = 32
    context_at: int = 2


class Layers(nn.Module):
    """All but the table. This is the part that ONNX Runtime runs.

    No layer looks past its sentence, and other sentences count only by the strongest of their signs. So a sentence
    that says nothing hardly changes the others' opinions, and a batch of texts needs no padding.
    """

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.entry = nn.Linear((1 + len(ATTRIBUTES)) * shape.embedding, width)
        self.places = nn.Embedding(_PLACES**2, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(len(shape.dilations) + 1))
        self.layers = nn.ModuleList(nn.Linear(3 * width, width) for _ in shape.dilations)
        self.of_sentence, self.of_passage = nn.Linear(width, shape.context), nn.Linear(width, shape.context)
        self.context = nn.Linear(2 * shape.context, width)
        self.exit = nn.Linear(width, heads.WIDTH)
        nn.init.normal_(self.places.weight, std=0.1)

    def forward(
        self, vectors: torch.Tensor, sentences: torch.Tensor, passages: torch.Tensor, dropout: float = 0.0
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's scores and its last state. `sentences` and `passages` hold the first word of each word's own."""
        at = torch.arange(sentences.shape[0])
        ends = torch.zeros_like(at).scatter_reduce(0, sentences, at, "amax")[sentences]
        place = (at - sentences).clamp(max=_PLACES - 1) * _PLACES + (ends - at).clamp(max=_PLACES - 1)
        windows = {
            step: torch.minimum(
                torch.maximum(at[:, None] + torch.tensor([-step, 0, step]), sentences[:, None]), ends[:, None]
            )
            for step in sorted(set(self.shape.dilations))
        }
        states = self.entry(vectors) + self.places(place)
        for number, (step, norm, layer) in enumerate(zip(self.shape.dilations, self.norms, self.layers, strict=False)):
            normal = norm(states)
            change = layer(functional.embedding(windows[step], dropped(normal, dropout)).flatten(1))
            if number == self.shape.context_at:
                signs = [_strongest(self.of_sentence(normal), sentences), _strongest(self.of_passage(normal), passages)]
                change = change + self.context(torch.cat(signs, 1))
            states = states + change.relu()
        states = self.norms[-1](states)
        return self.exit(states), states


def _strongest(signs: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
    """For each word, the greatest of each sign in its group, and at least 0."""
    greatest = torch.zeros_like(signs).scatter_reduce(0, groups[:, None].expand_as(signs), signs, "amax")
    return functional.embedding(groups, greatest)


class Student(nn.Module):
    def __init__(self, shape: Shape, vector_width: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(shape.rows, shape.embedding) * 0.02)
        self.layers = Layers(shape)
        self.nearness = nn.Parameter(torch.tensor(1.5 - abs(DISTANCES) / 4).float())
        # Spellings also learn to give their fastText vector, so that words which are used alike lie together.
        self.to_vector = nn.Linear(shape.embedding, vector_width)

    def forward(self, batch: Inputs, noise: float = 0.0) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's scores, and the vector of each distinct spelling."""
        count, letters = len(batch.at), rows_in(self.table, batch.letters)
        # One look-up serves both, since each makes a gradient as large as the table.
        attributes, places = rows_in(self.table, batch.codes).unique(return_inverse=True)
        starts = torch.cat([batch.letter_starts, len(letters) + torch.arange(len(attributes))])
        sums = functional.embedding_bag(torch.cat([letters, attributes]), self.table, starts, mode="sum")
        spelt, known = sums[: len(batch.distinct)], functional.embedding(places + len(batch.distinct), sums)
        parts = [functional.embedding(batch.spelling, spelt), *known.unbind(1)]
        whole = kept(count, noise / 2)
        vectors = torch.cat(
            [part * whole * kept(count, noise * share) for part, share in zip(parts, (1, 3, 1, 1), strict=True)], 1
        )
        with torch.autocast("cpu"):
            scores, _ = self.layers(vectors, batch.sentences, torch.arange(count) - batch.position, noise)
        return scores.float(), spelt
