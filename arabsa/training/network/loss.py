"""How far a model's rows lie from their targets, be those labels or a teacher's beliefs."""

import torch
from torch.nn import functional

from arabsa.predictors.network import heads
from arabsa.training.network.targets import DISTANCES

# A word less likely than this to be an opinion word teaches no links.
_LINKED = 0.03


def probabilities(rows: torch.Tensor) -> torch.Tensor:
    """A model's scores as `heads` lays them out."""
    return torch.cat([*(rows[:, head].softmax(1) for head in heads.CHOICES), rows[:, heads.QUERY.start :]], 1)


def link_scores(
    rows: torch.Tensor, nearness: torch.Tensor, owner: torch.Tensor, chosen: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """For the `chosen` words and each of DISTANCES: a link's log odds, the other word, and whether the text has one."""
    wanted = chosen[:, None] + torch.from_numpy(DISTANCES)
    others = wanted.clamp(0, len(rows) - 1)
    keys = functional.embedding(others, rows[:, heads.KEY])
    scores = (keys * rows[chosen, None, heads.QUERY]).sum(2) + nearness
    return scores, others, (others == wanted) & (owner[others] == owner[chosen, None])


def presence(choices: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """The chance that each word is in an aspect, in opinion words, and in either."""
    aspect, opinion = (choices[:, head][:, heads.BEGINS :].sum(1) for head in (heads.ASPECT, heads.OPINION))
    return aspect, opinion, torch.maximum(aspect, opinion)


def loss_of(
    rows: torch.Tensor, nearness: torch.Tensor, owner: torch.Tensor, choices: torch.Tensor, links: torch.Tensor
) -> torch.Tensor:
    """The mean over words. Kind, topic, problem and links count only as far as a word is in an opinion."""
    (aspect, opinion, either), every = presence(choices), rows.new_ones(len(rows))
    total = rows.new_zeros(())
    for head, weight in zip(heads.CHOICES, (every, every, either, either, opinion, opinion / 2), strict=True):
        total = total - ((rows[:, head].log_softmax(1) * choices[:, head]).sum(1) * weight).sum()
    chosen = (opinion > _LINKED).nonzero()[:, 0]
    scores, others, exists = link_scores(rows, nearness, owner, chosen)
    weights = opinion[chosen, None] * aspect[others] * exists / 2
    total = total + functional.binary_cross_entropy_with_logits(scores, links[chosen], weights, reduction="sum")
    return total / len(rows)
