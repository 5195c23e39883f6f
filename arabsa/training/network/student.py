"""The network that ships: a table of hashed letter runs, and a few convolutions over the words of a sentence."""

from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import ATTRIBUTES
from arabsa.training.network.dataset import Inputs
from arabsa.training.network.steps import kept, rows_in
from arabsa.training.network.targets import DISTANCES

# How near a word is to each end of its sentence, counted up to this.
_PLACES = 4
# The convolutions read numbers up to this size, so that they can run in eight bits with one fixed scale.
RANGE = 6.0
# A word that is less likely than this to be in an opinion tells other sentences nothing.
_SILENT = 0.5


class Shape(NamedTuple):
    """`dilations` says how far each layer looks to either side. The context joins before layer `context_at`."""

    rows: int = 80_000
    embedding: int = 64
    width: int = 160
    dilations: tuple[int, ...] = (1, 2, 1, 4, 1)
    context: int = 32
    context_at: int = 3


class Convolution(nn.Linear):
    def forward(self, states: torch.Tensor, windows: torch.Tensor) -> torch.Tensor:
        """`windows` names the three words that each word reads."""
        return super().forward(functional.embedding(windows, states.clamp(-RANGE, RANGE)).flatten(1))


class Greatest(nn.Module):
    def forward(self, values: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
        """For each word, the greatest of each column in its group, and at least 0."""
        greatest = torch.zeros_like(values).scatter_reduce(0, groups[:, None].expand_as(values), values, "amax")
        return greatest.index_select(0, groups)


class Layers(nn.Module):
    """All but the table. This is the part that ONNX Runtime runs.

    No layer looks past its sentence, and of other sentences only the words that seem to be in an opinion count. So a
    sentence that judges nothing leaves the others' opinions as they are, and a batch of texts needs no padding.
    """

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.entry = nn.Linear((1 + len(ATTRIBUTES)) * shape.embedding, width)
        self.places = nn.Embedding(_PLACES**2, width)
        self.norm, self.greatest = nn.LayerNorm(width, elementwise_affine=False), Greatest()
        self.layers = nn.ModuleList(Convolution(3 * width, width) for _ in shape.dilations)
        self.of_sentence, self.of_passage = nn.Linear(width, shape.context), nn.Linear(width, shape.context)
        self.gate = nn.Linear(width, 1)
        self.context = nn.Linear(2 * shape.context, width)
        self.exit = nn.Linear(width, heads.WIDTH)
        nn.init.normal_(self.places.weight, std=0.1)

    def forward(
        self, vectors: torch.Tensor, sentences: torch.Tensor, passages: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Each word's scores, its last state, and the first guess at whether it is in an opinion, as log odds.

        `sentences` and `passages` hold the first word of each word's own.
        """
        at = torch.arange(sentences.shape[0])
        ends = self.greatest(at[:, None], sentences)[:, 0]
        place = (at - sentences).clamp(max=_PLACES - 1) * _PLACES + (ends - at).clamp(max=_PLACES - 1)
        windows = {
            step: torch.minimum(
                torch.maximum(at[:, None] + torch.tensor([-step, 0, step]), sentences[:, None]), ends[:, None]
            )
            for step in sorted(set(self.shape.dilations))
        }
        states = self.entry(vectors) + self.places(place)
        for number, (step, layer) in enumerate(zip(self.shape.dilations, self.layers, strict=True)):
            normal = self.norm(states)
            change = layer(normal, windows[step])
            if number == self.shape.context_at:
                gate = self.gate(normal).float()
                telling = (gate.detach().sigmoid() - _SILENT).relu() * self.of_passage(normal)
                signs = [self.greatest(self.of_sentence(normal), sentences), self.greatest(telling, passages)]
                change = change + self.context(torch.cat(signs, 1))
            states = states + change.relu()
        states = self.norm(states)
        return self.exit(states), states, gate


class Student(nn.Module):
    def __init__(self, shape: Shape, vector_width: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(shape.rows, shape.embedding) * 0.02)
        self.layers = Layers(shape)
        self.nearness = nn.Parameter(torch.tensor(1.5 - abs(DISTANCES) / 4).float())
        # Spellings also learn to give their fastText vector, so that words which are used alike lie together.
        self.to_vector = nn.Linear(shape.embedding, vector_width)

    def forward(self, batch: Inputs, noise: float = 0.0) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Each word's scores and its gate, and the vector of each distinct spelling."""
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
            scores, _, gate = self.layers(vectors, batch.sentences, torch.arange(count) - batch.position)
        return scores.float(), gate[:, 0], spelt
