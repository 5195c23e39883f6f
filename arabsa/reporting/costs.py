"""The stars that each problem takes from a review, other problems held equal: a least-squares fit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from arabsa.reporting.ledger import Ledger
from arabsa.reporting.topics import Topic

FEWEST_RATED = 5
_CONFIDENCE = 0.95
# A review's topics are the bits of one integer, beside a constant and "has some rarer problem".
_MOST_PROBLEMS = 48
_MOST_OTHERS = 12


class Cost(NamedTuple):
    """Stars taken away, and their 95% interval."""

    stars: float
    interval: tuple[float, float]


def star_costs(ledger: Ledger, problems: Sequence[Topic], others: Sequence[Topic]) -> dict[Topic, Cost]:
    """The cost of each common topic that can be told from the rest. `others` are topics that are not problems."""
    stars = np.array(ledger.stars)
    rated = ~np.isnan(stars)
    problems = [topic for topic in problems[:_MOST_PROBLEMS] if rated[topic.review_numbers].sum() >= FEWEST_RATED]
    others = [topic for topic in others[:_MOST_OTHERS] if rated[topic.review_numbers].sum() >= FEWEST_RATED]
    topics = [*problems, *others]
    if not topics:
        return {}
    rarer = np.array(ledger.problem_counts)
    for topic in problems:
        rarer[topic.review_numbers] -= 1
    columns: list[Any] = [*(topic.review_numbers for topic in topics), rarer > 0, slice(None)]
    bits = np.zeros(len(ledger), np.int64)
    for bit, reviews in enumerate(columns):
        bits[reviews] |= 1 << bit
    # Reviews with the same topics make one weighted row, so a million of them fit in little memory.
    bits = bits[rated]
    mixes = np.unique(bits)
    design = np.column_stack([(mixes >> bit & 1).astype(bool) for bit in range(len(columns))]).astype(float)
    costs = _fit(design, np.searchsorted(mixes, bits), stars[rated])
    return {topic: cost for topic, cost in zip(topics, costs, strict=False) if cost}


def _fit(design: np.ndarray, row_of: np.ndarray, stars: np.ndarray) -> list[Cost | None]:
    from scipy.special import stdtrit

    counts = np.bincount(row_of)
    gram = design.T @ (design * counts[:, None])
    inverse = np.linalg.pinv(gram, 1e-10, hermitian=True)
    effects = inverse @ design.T @ np.bincount(row_of, stars)
    errors = np.bincount(row_of, (stars - (design @ effects)[row_of]) ** 2)
    influence = design @ inverse
    leverage = np.minimum(np.einsum("ij,ij->i", influence, design), 0.99)
    # Unhappy reviewers agree less than happy ones, so the usual error is checked against a robust one (HC3).
    usual = np.diag(inverse) * errors.sum() / max(len(stars) - len(gram), 1)
    robust = np.einsum("ij,ij,i->j", influence, influence, errors / (1 - leverage) ** 2)
    margins = np.sqrt(np.maximum(usual, robust)) * stdtrit(np.diag(gram) - 1, (1 + _CONFIDENCE) / 2)
    # A problem that always comes with another, or that every review has, has no cost of its own.
    separable = np.diag(inverse @ gram) > 0.999
    return [
        Cost(-effect, (-effect - margin, -effect + margin)) if known else None
        for effect, margin, known in zip(effects.tolist(), margins.tolist(), separable, strict=True)
    ]
