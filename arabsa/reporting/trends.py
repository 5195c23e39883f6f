"""Reviews by week, month or year, and the problems that rose or fell by more than chance."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from arabsa.reporting.chance import FALSE_ALARM, chance_of_shares
from arabsa.reporting.dates import PRECISIONS, Stamp
from arabsa.reporting.ledger import Ledger, Part
from arabsa.reporting.timeline import Timeline
from arabsa.reporting.topics import Topic


class Unit(NamedTuple):
    """A length of period. It is chosen if its latest `most` periods can place this share of the dated reviews."""

    name: str
    most: int
    share: float


_UNITS = (Unit("week", 16, 0.9), Unit("month", 36, 0.5), Unit("year", 15, 0))


class Change(NamedTuple):
    """A topic's share of the reviews before the period that starts on `since`, and from then on."""

    topic: Topic
    since: date
    unit: str
    before: float
    after: float

    @property
    def rose(self) -> bool:
        return self.after > self.before


class Trend(NamedTuple):
    """`periods` are keyed by their first day. `left_out` reviews are older, or dated less finely than `unit`."""

    unit: str
    topics: list[Topic]
    periods: dict[date, Part]
    changes: list[Change]
    left_out: int
    undated: int
    relative: int


def trend_of(ledger: Ledger, timeline: Timeline, topics: Sequence[Topic]) -> Trend | None:
    """The trend of these topics, or None if no review has a date."""
    stamps, codes = timeline.stamps(), np.array(timeline.column.codes)
    weights = np.bincount(codes, minlength=len(stamps))
    if not (dated := int(weights[[stamp is not None for stamp in stamps]].sum())):
        return None
    for unit in _UNITS:
        numbers = np.array([_period_number(stamp, unit.name) for stamp in stamps])
        shown = (numbers > 0) & (numbers > numbers.max() - unit.most)
        if weights[shown].sum() >= unit.share * dated:
            break
    first = int(numbers[shown].min())
    size = int(numbers.max()) - first + 1
    places = np.where(shown, numbers - first, size).astype(np.int32)[codes]
    starts = [_first_day(number, unit.name) for number in range(first, first + size)]
    periods = dict(zip(starts, ledger.split(places, size, topics), strict=True))
    whole = ledger.split((places == size).astype(np.int32), 1, topics)[0]
    relative = int(weights[[bool(stamp and stamp.relative) for stamp in stamps]].sum())
    changes = _changes(periods, whole, unit.name)
    return Trend(unit.name, list(topics), periods, changes, dated - whole.reviews, len(ledger) - dated, relative)


def _period_number(stamp: Stamp | None, unit: str) -> int:
    """Periods are numbered in order. A date too coarse for the unit, as "a year ago" is for months, gets 0."""
    if not stamp or PRECISIONS.index(stamp.precision) > PRECISIONS.index(unit):
        return 0
    if unit == "week":
        return (stamp.day.toordinal() - 1) // 7
    return stamp.day.year * 12 + stamp.day.month - 1 if unit == "month" else stamp.day.year


def _first_day(number: int, unit: str) -> date:
    if unit == "week":
        return date.fromordinal(number * 7 + 1)
    return date(number // 12, number % 12 + 1, 1) if unit == "month" else date(number, 1, 1)


def _changes(periods: dict[date, Part], whole: Part, unit: str) -> list[Change]:
    """Each topic is tested at three cuts, fixed beforehand. One that changed is then told at its clearest cut."""
    cuts: dict[date, tuple[Part, Part]] = {}
    after = whole
    for start, period in periods.items():
        if period.reviews and after is not whole:
            cuts[start] = whole.without(after), after
        after = after.without(period)
    if not cuts:
        return []
    # The last half of the reviews, the last fifth, and the last period.
    tested = {
        min(cuts, key=lambda start: abs(cuts[start][1].reviews - share * whole.reviews)) for share in (0.5, 0.2, 0)
    }
    level = FALSE_ALARM / len(tested) / len(whole.counts)
    changes = []
    for topic in whole.counts:
        if any(chance_of_shares(*cuts[start], topic) < level for start in tested):
            since = max(cuts, key=lambda start: _contrast(*cuts[start], topic))
            changes.append(Change(topic, since, unit, *(part.counts[topic] / part.reviews for part in cuts[since])))
    return sorted(changes, key=lambda change: -abs(change.after - change.before))


def _contrast(before: Part, after: Part, topic: Topic) -> float:
    """The log-likelihood of one share before a cut and another after it."""
    counts = [(part.counts[topic], part.reviews) for part in (before, after)]
    return sum(k * np.log(k / n) for having, n in counts for k in (having, n - having) if k)
