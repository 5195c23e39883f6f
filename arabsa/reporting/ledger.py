"""The stars, date and groups of each Arabic review, in a few bytes, and the tallies of any split of them."""

from array import array
from collections.abc import Hashable, Mapping, Sequence
from math import isnan, nan
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from arabsa.reporting.topics import Topic

Value = TypeVar("Value", bound=Hashable)


class Column(Generic[Value]):
    """A value for each review, each distinct one stored once."""

    def __init__(self) -> None:
        self.values: list[Value] = []
        self.codes = array("I")
        self._code_of: dict[Value, int] = {}

    def append(self, value: Value) -> None:
        code = self._code_of.setdefault(value, len(self.values))
        if code == len(self.values):
            self.values.append(value)
        self.codes.append(code)

    def __getitem__(self, review: int) -> Value:
        return self.values[self.codes[review]]


class Part(NamedTuple):
    """The reviews of one period or group. `rated` have stars, and `counts` holds how many have each topic."""

    reviews: int
    rated: int
    star_sum: float
    star_squares: float
    counts: dict[Topic, int]

    @property
    def stars(self) -> float | None:
        """The mean."""
        return self.star_sum / self.rated if self.rated else None

    def share(self, topic: Topic) -> float | None:
        return self.counts[topic] / self.reviews if self.reviews else None

    def without(self, other: "Part") -> "Part":
        """The rest, once some of these reviews are taken out."""
        return Part(
            self.reviews - other.reviews,
            self.rated - other.rated,
            self.star_sum - other.star_sum,
            self.star_squares - other.star_squares,
            {topic: count - other.counts[topic] for topic, count in self.counts.items()},
        )


class Ledger:
    """One entry for each Arabic review. Topics refer to a review by its number here."""

    def __init__(self) -> None:
        self.stars = array("f")
        self.problem_counts = array("I")
        self.groups: dict[str, Column[str]] = {}

    def __len__(self) -> int:
        return len(self.stars)

    def append(self, stars: float | None, problems: int, groups: Mapping[str, str]) -> None:
        self.stars.append(nan if stars is None else stars)
        self.problem_counts.append(problems)
        for name, group in groups.items():
            if name not in self.groups:
                self.groups[name] = Column()
            self.groups[name].append(group)

    def stars_of(self, review: int) -> float | None:
        return None if isnan(self.stars[review]) else self.stars[review]

    def split(self, places: np.ndarray, size: int, topics: Sequence[Topic]) -> list[Part]:
        """Tally `size` parts. `places` gives each review's part, or `size` to leave it out."""

        def totals(chosen: np.ndarray, weights: np.ndarray | None = None) -> list:
            return np.bincount(chosen, weights, minlength=size)[:size].tolist()

        stars = np.array(self.stars)
        rated = ~np.isnan(stars)
        counts = {topic: totals(places[topic.review_numbers]) for topic in topics}
        sums = [totals(places[rated], weights) for weights in (None, stars[rated], stars[rated] ** 2)]
        return [
            Part(reviews, with_stars, star_sum, star_squares, {topic: counts[topic][at] for topic in topics})
            for at, (reviews, with_stars, star_sum, star_squares) in enumerate(zip(totals(places), *sums, strict=True))
        ]

    def whole(self, topics: Sequence[Topic] = ()) -> Part:
        """The tally of all reviews."""
        return self.split(np.zeros(len(self), np.int32), 1, topics)[0]
