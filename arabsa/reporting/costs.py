"""The stars that each problem takes from a review, other problems held equal: a least-squares fit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from arabsa.reporting.ledger import Ledger
from arabsa.reporting.topics import Topic

FEWEST_RATED = 5
_CONFIDENCE = 0.95
# A review's topics are the bits of one integer, beside a constant and "has some rarer problem".
_MOST_PROBLEMS = 40
_MOST_OTHERS = 10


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
    # The last column is the constant.
    design, moments = _by_mix([*(topic.review_numbers for topic in topics), rarer > 0, rated], stars)
    costs = _fit(design, *moments)
    return {topic: cost for topic, cost in zip(topics, costs, strict=False) if cost}


def _by_mix(columns: Sequence[Any], stars: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """A row for each mix of topics, with its rated reviews' count, sum of stars and sum of squares.

    Each column picks the reviews that have it. A row for each review would take half a gigabyte for a million.
    """
    bits = np.zeros(len(stars), np.int64)
    for bit, reviews in enumerate(columns):
        bits[reviews] |= 1 << bit
    rated = ~np.isnan(stars)
    bits, stars = bits[rated], stars[rated]
    mixes = np.unique(bits)
    design = np.column_stack([(mixes >> bit & 1).astype(bool) for bit in range(len(columns))])
    rows = np.searchsorted(mixes, bits)
    return design, [np.bincount(rows, np.power(stars, power, dtype=float)) for power in range(3)]


def _fit(design: np.ndarray, counts: np.ndarray, sums: np.ndarray, squares: np.ndarray) -> list[Cost | None]:
    from scipy.special import stdtrit

    gram = np.einsum("ij,ik,i->jk", design, design, counts)
    inverse = np.linalg.pinv(gram, 1e-10, hermitian=True)
    effects = inverse @ (sums @ design)
    fitted = design @ effects
    errors = np.maximum(squares - 2 * fitted * sums + counts * fitted**2, 0)
    influence = design @ inverse
    leverage = np.minimum(np.einsum("ij,ij->i", influence, design), 0.99)
    # Unhappy reviewers agree less than happy ones, so the usual error is checked against a robust one (HC3).
    usual = np.diag(inverse) * errors.sum() / max(counts.sum() - len(gram), 1)
    robust = np.einsum("ij,ij,i->j", influence, influence, errors / (1 - leverage) ** 2)
    margins = np.sqrt(np.maximum(usual, robust)) * stdtrit(np.diag(gram) - 1, (1 + _CONFIDENCE) / 2)
    # A problem that always comes with another, or that every review has, has no cost of its own.
    separable = np.diag(inverse @ gram) > 0.999
    return [
        Cost(-effect, (-effect - margin, -effect + margin)) if known else None
        for effect, margin, known in zip(effects.tolist(), margins.tolist(), separable, strict=True)
    ]
