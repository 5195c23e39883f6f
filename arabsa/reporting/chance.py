"""How likely it is that two sets of reviews differ as much as they do by chance alone."""

from math import sqrt

import numpy as np

from arabsa.reporting.ledger import Part
from arabsa.reporting.topics import Topic

# The most that a report risks of marking anything at all by chance: once for its dates, and once for its groups.
FALSE_ALARM = 0.025
_USUAL_Z = 1.96


def chance_of_shares(one: Part, other: Part, topic: Topic) -> float:
    """Fisher's exact test, two-sided. scipy.stats has it, but importing that costs as much as a thousand reviews."""
    from scipy.special import betaln, softmax

    having = one.counts[topic] + other.counts[topic]
    least = max(0, having - other.reviews)
    mine = np.arange(least, min(having, one.reviews) + 1)
    theirs = having - mine
    chances = softmax(-betaln(mine + 1, one.reviews - mine + 1) - betaln(theirs + 1, other.reviews - theirs + 1))
    seen = one.counts[topic] - least
    return min(1.0, 2 * float(min(chances[: seen + 1].sum(), chances[seen:].sum())))


def chance_of_stars(one: Part, other: Part) -> float:
    """A t test of mean stars. Stars pile up at five and at one, so it takes the larger of two standard errors."""
    from scipy.special import stdtr

    fewest = min(one.rated, other.rated)
    if fewest < 2:
        return 1.0
    pooled = _variance(one.rated + other.rated, one.star_sum + other.star_sum, one.star_squares + other.star_squares)
    separate = sum(_variance(part.rated, part.star_sum, part.star_squares) / part.rated for part in (one, other))
    variance = max(pooled / one.rated + pooled / other.rated, separate)
    gap = abs(one.star_sum / one.rated - other.star_sum / other.rated)
    return 2 * float(stdtr(fewest - 1, -gap / sqrt(variance))) if variance > 0 else 1.0


def _variance(count: int, total: float, squares: float) -> float:
    return (squares - total**2 / count) / (count - 1)


def is_due_to_mix(having: np.ndarray, later: np.ndarray, groups: np.ndarray) -> bool:
    """Whether a change between earlier and later reviews shrinks to chance once each group is compared with itself.

    This is the Mantel-Haenszel test. Each argument has one value for each review.
    """
    size = np.maximum(np.bincount(groups), 1)
    have, late = np.bincount(groups, having), np.bincount(groups, later)
    if not (late * (size - late)).any():  # The groups are themselves periods, such as months.
        return False
    excess = (having & later).sum() - (have * late / size).sum()
    variance = (have * (size - have) * late * (size - late) / size**2 / np.maximum(size - 1, 1)).sum()
    direction = np.sign(having[later].mean() - having[~later].mean())
    return bool(excess * direction <= _USUAL_Z * sqrt(variance))
