"""The training loop that every neural model shares."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch
from tqdm import tqdm

IGNORED = -100  # the target that PyTorch leaves out of a loss

Item = TypeVar("Item")


def batches(lengths: Sequence[int], size: int, chance: random.Random) -> list[list[int]]:
    """Indices in shuffled batches of like length, so that little time goes on padding."""
    order = sorted(range(len(lengths)), key=lambda index: lengths[index] * chance.uniform(0.9, 1.1))
    cut = [order[first : first + size] for first in range(0, len(order), size)]
    chance.shuffle(cut)
    return cut


def fit(
    model: torch.nn.Module,
    groups: list[dict[str, Any]],
    epochs: Sequence[Sequence[Item]],
    length: Callable[[Item], int],
    loss: Callable[[list[Item]], torch.Tensor],
    *,
    batch_size: int,
    seed: int,
    progress: bool,
) -> None:
    """Run AdamW over each epoch's items. The rates of the parameter `groups` warm up, then fall to zero."""
    chance = random.Random(seed)
    steps = [
        [items[index] for index in batch]
        for items in epochs
        for batch in batches([length(item) for item in items], batch_size, chance)
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    warm = len(steps) // 15 + 1
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / warm, 1 - n / len(steps)))
    model.train()
    for batch in tqdm(steps, "Training", unit="batch", disable=not progress):
        optimizer.zero_grad()
        loss(batch).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    optimizer.zero_grad()
    model.eval()
