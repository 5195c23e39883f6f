"""Choosing the weeks, months or years by which dated reviews are shown."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from arabsa.reporting.dates import PRECISIONS, Stamp

_MOST = {"week": 16, "month": 36, "year": 15}
# A period with fewer reviews is thin. Thin ones at the start are left out, up to this share of the reviews.
_THIN = 10
_MOST_TRIMMED = 0.1
_FEW_WEEKS = 8


class Periods(NamedTuple):
    """A run of periods, numbered `first` to `last`, that holds this many `reviews`."""

    unit: str
    first: int
    last: int
    reviews: int

    @property
    def starts(self) -> list[date]:
        return [_first_day(number, self.unit) for number in range(self.first, self.last + 1)]

    def place(self, stamp: Stamp | None) -> int:
        """The index of a date's period, or the number of periods if it is in none."""
        number = stamp and _number(stamp, self.unit)
        return (number if number and number >= self.first else self.last + 1) - self.first


def periods_of(dated: Sequence[tuple[Stamp, int]]) -> Periods:
    """Weeks if they hold nearly all the reviews and are not thin, months if they hold half, and else years."""
    total = sum(reviews for _, reviews in dated)
    weeks, months, years = (_latest(dated, unit) for unit in _MOST)
    span = weeks.last - weeks.first + 1
    if weeks.reviews >= 0.8 * total and (span <= _FEW_WEEKS or weeks.reviews >= _THIN * span):
        return weeks
    return months if months.reviews >= 0.5 * total else years


def _latest(dated: Sequence[tuple[Stamp, int]], unit: str) -> Periods:
    counts: Counter[int] = Counter()
    for stamp, reviews in dated:
        if number := _number(stamp, unit):
            counts[number] += reviews
    if not counts:
        return Periods(unit, 0, 0, 0)
    last = max(counts)
    numbers = sorted(number for number in counts if number > last - _MOST[unit])
    spare = _MOST_TRIMMED * sum(counts[number] for number in numbers)
    while counts[numbers[0]] < _THIN and counts[numbers[0]] <= spare:
        spare -= counts[numbers.pop(0)]
    return Periods(unit, numbers[0], last, sum(counts[number] for number in numbers))


def _number(stamp: Stamp, unit: str) -> int | None:
    """Periods are numbered in order. A date too coarse for the unit, as "a year ago" is for months, is in none."""
    if PRECISIONS.index(stamp.precision) > PRECISIONS.index(unit):
        return None
    if unit == "week":
        return (stamp.day.toordinal() - 1) // 7
    return stamp.day.year * 12 + stamp.day.month - 1 if unit == "month" else stamp.day.year


def _first_day(number: int, unit: str) -> date:
    if unit == "week":
        return date.fromordinal(number * 7 + 1)
    return date(number // 12, number % 12 + 1, 1) if unit == "month" else date(number, 1, 1)
