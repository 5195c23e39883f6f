"""Reviews by week, month or year, and the problems that rose or fell by more than chance."""

from collections.abc import Sequence
from datetime import date
from math import log
from typing import NamedTuple

import numpy as np

from arabsa.reporting.chance import FALSE_ALARM, chance_of_shares, is_due_to_mix
from arabsa.reporting.ledger import Ledger, Part
from arabsa.reporting.periods import Periods, periods_of
from arabsa.reporting.timeline import Timeline
from arabsa.reporting.topics import Topic

# A share of fewer reviews than this is not worth showing.
FEWEST_SHOWN = 5
# The cuts that are tested leave about these shares of the reviews after them; the last leaves one period.
_LATER_SHARES = (0.75, 0.5, 0.35, 0.25, 0.15, 0)


class Change(NamedTuple):
    """A topic's share of the reviews before the period that starts on `since`, and from then on.

    `mix` names a column whose groups did not change by themselves, but came to be reviewed in other proportions.
    """

    topic: Topic
    since: date
    unit: str
    before: float
    after: float
    mix: str | None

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

    @property
    def is_telling(self) -> bool:
        """Whether there is enough to draw."""
        return sum(part.reviews >= FEWEST_SHOWN for part in self.periods.values()) > 1


class _Cut(NamedTuple):
    """The reviews before the period at `place`, and those from it on."""

    place: int
    before: Part
    after: Part


def trend_of(ledger: Ledger, timeline: Timeline, topics: Sequence[Topic]) -> Trend | None:
    """The trend of these topics, or None if no review has a date."""
    stamps = timeline.stamps()
    codes = np.array(timeline.column.codes)
    weights = np.bincount(codes, minlength=len(stamps)).tolist()
    dated = [(stamp, weight) for stamp, weight in zip(stamps, weights, strict=True) if stamp]
    if not dated:
        return None
    periods = periods_of(dated)
    size = len(periods.starts)
    places = np.array([periods.place(stamp) for stamp in stamps], np.int32)[codes]
    parts = ledger.split(places, size, topics)
    whole = ledger.split((places == size).astype(np.int32), 1, topics)[0]
    changes = [_change(topic, cut, periods, places, ledger) for topic, cut in _changed(parts, whole).items()]
    changes.sort(key=lambda change: -abs(change.after - change.before))
    total = sum(weight for _, weight in dated)
    return Trend(
        periods.unit,
        list(topics),
        dict(zip(periods.starts, parts, strict=True)),
        changes,
        left_out=total - whole.reviews,
        undated=len(ledger) - total,
        relative=sum(weight for stamp, weight in dated if stamp.relative),
    )


def _changed(parts: Sequence[Part], whole: Part) -> dict[Topic, _Cut]:
    """Each topic is tested at a few cuts, fixed beforehand. One that changed is then told at its clearest cut."""
    cuts, after = [], whole
    for place, part in enumerate(parts):
        if place and part.reviews:
            cuts.append(_Cut(place, whole.without(after), after))
        after = after.without(part)
    if not cuts:
        return {}
    nearest = [min(cuts, key=lambda cut: abs(cut.after.reviews - share * whole.reviews)) for share in _LATER_SHARES]
    tested = {cut.place: cut for cut in nearest}.values()
    level = FALSE_ALARM / len(tested) / len(whole.counts)
    return {
        topic: max(cuts, key=lambda cut: _likelihood(cut, topic))
        for topic in whole.counts
        if any(chance_of_shares(cut.before, cut.after, topic) < level for cut in tested)
    }


def _likelihood(cut: _Cut, topic: Topic) -> float:
    """How well one share before the cut and another after it fit the reviews."""
    return sum(
        count * log(count / part.reviews)
        for part in (cut.before, cut.after)
        for count in (part.counts[topic], part.reviews - part.counts[topic])
        if count
    )


def _change(topic: Topic, cut: _Cut, periods: Periods, places: np.ndarray, ledger: Ledger) -> Change:
    shown, having = places < len(periods.starts), np.zeros(len(ledger), bool)
    having[topic.review_numbers] = True
    mixed = (
        name
        for name, column in ledger.groups.items()
        if is_due_to_mix(having[shown], places[shown] >= cut.place, np.array(column.codes)[shown])
    )
    before, after = (part.counts[topic] / part.reviews for part in (cut.before, cut.after))
    return Change(topic, periods.starts[cut.place], periods.unit, before, after, next(mixed, None))
