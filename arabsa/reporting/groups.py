"""Groups against problems, with the differences that are more than chance."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from arabsa.language.text.spelling import unvowelled
from arabsa.reporting.chance import FALSE_ALARM, chance_of_shares, chance_of_stars
from arabsa.reporting.ledger import Ledger, Part
from arabsa.reporting.topics import Topic
from arabsa.tables.cells import cell_text

NO_GROUP = "(blank)"
GROUPS_SHOWN = 60
SMALL_SAMPLE = 30
_FEWEST_TESTED = 10


class Group(NamedTuple):
    """One group beside all the other reviews. A mark is 1 where it does better than them, and -1 where worse."""

    name: str
    part: Part
    rest: Part
    star_mark: int
    marks: dict[Topic, int]

    @property
    def small(self) -> bool:
        return self.part.reviews < SMALL_SAMPLE


class Comparison(NamedTuple):
    """The largest of a column's `total` groups. The first of `topics` is "any complaint"."""

    column: str
    topics: list[Topic]
    groups: list[Group]
    whole: Part
    total: int


def group_name(cell: object) -> str:
    """The group that a cell names."""
    return cell_text(cell).strip() or NO_GROUP


@lru_cache(maxsize=10_000)
def group_key(name: str) -> str:
    """What a name shares with those that differ only in case, spacing, diacritics or invisible marks."""
    return " ".join(unvowelled(unicodedata.normalize("NFKC", name)).casefold().split())


def comparison_of(ledger: Ledger, column: str, topics: Sequence[Topic]) -> Comparison:
    """Compare each group with the rest. Half of the risk goes to stars and "any complaint", half to the problems."""
    names, codes = ledger.groups[column].values, np.array(ledger.groups[column].codes)
    largest = np.argsort(-np.bincount(codes), kind="stable")[:GROUPS_SHOWN]
    place_of = np.full(len(names), len(largest), np.int32)
    place_of[largest] = range(len(largest))
    parts, whole = ledger.split(place_of[codes], len(largest), topics), ledger.whole(topics)
    tested = [_FEWEST_TESTED <= part.reviews <= whole.reviews - _FEWEST_TESTED for part in parts]
    # Of two groups, each is the other's rest, so there is only one test.
    tests = 1 if len(names) == 2 else max(sum(tested), 1)
    half = FALSE_ALARM / len(ledger.groups) / tests / 2
    levels = {topic: half / 2 if topic is topics[0] else half / (len(topics) - 1) for topic in topics}
    groups = []
    for code, part, is_tested in zip(largest, parts, tested, strict=True):
        rest, star_mark, marks = whole.without(part), 0, dict.fromkeys(topics, 0)
        if is_tested and chance_of_stars(part, rest) < half / 2:
            star_mark = 1 if part.star_sum / part.rated > rest.star_sum / rest.rated else -1
        for topic, level in levels.items():
            if is_tested and chance_of_shares(part, rest, topic) < level:
                marks[topic] = 1 if part.counts[topic] / part.reviews < rest.counts[topic] / rest.reviews else -1
        groups.append(Group(names[code], part, rest, star_mark, marks))
    return Comparison(column, list(topics), _ordered(groups), whole, len(names))


def merit(group: Group, any_complaint: Topic) -> tuple[float, float]:
    """Higher for a group that does better: by stars, and else by fewer complaints."""
    return group.part.stars or 0, -group.part.counts[any_complaint] / group.part.reviews


def _ordered(groups: list[Group]) -> list[Group]:
    """The best first, then small samples by size; but groups named by numbers, such as months, in their own order."""
    if all(group.name[0].isdigit() or group.name == NO_GROUP for group in groups):
        return sorted(groups, key=lambda group: re.sub(r"\d+", lambda digits: digits[0].zfill(20), group.name))
    any_complaint = next(iter(groups[0].marks))
    large = sorted((g for g in groups if not g.small), key=lambda group: merit(group, any_complaint), reverse=True)
    return large + [group for group in groups if group.small]
