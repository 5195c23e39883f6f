"""The optimiser's loop, and the noise that both models learn under."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import nn

from arabsa.predictors.network.reader import rows_of
from arabsa.training.network.dataset import Inputs

_WARM_UP, _COOL_DOWN = 0.04, 0.7


def optimise(
    model: nn.Module,
    batches: Iterable[Inputs],
    words: int,
    loss: Callable[[Inputs], torch.Tensor],
    rate: float,
    paces: dict[str, float],
    decay: float = 0.05,
) -> None:
    """Learn from `batches`, which hold so many `words` in all. `paces` multiply the named parts' rate."""
    groups = [
        {"params": [value], "pace": paces.get(name.split(".")[0], 1.0)} for name, value in model.named_parameters()
    ]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    # The table is large, and its rows are rarely met: clipping it would cost more than it gives.
    clipped, done = [value for name, value in model.named_parameters() if name != "table"], 0.0
    model.train()
    for batch in batches:
        done += len(batch.at) / words
        for group in optimiser.param_groups:
            group["lr"] = rate * group["pace"] * max(0.01, min(done / _WARM_UP, (1 - done) / _COOL_DOWN, 1))
        optimiser.zero_grad()
        loss(batch).backward()
        nn.utils.clip_grad_norm_(clipped, 1.0)
        optimiser.step()
    model.eval()


def dropped(values: torch.Tensor, share: float) -> torch.Tensor:
    """Dropout. On a CPU this is several times as fast as torch's own."""
    return values * ((torch.rand(values.shape) > share) / (1 - share)) if share else values


def kept(words: int, share: float) -> torch.Tensor:
    """A column of ones, with this share of zeros."""
    return (torch.rand(words, 1) >= share).float()


def rows_in(table: torch.Tensor, codes: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(rows_of(codes, len(table)).astype(np.int64))
