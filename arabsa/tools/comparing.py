"""What changes on a corpus between two grammars."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import check_stream
from arabsa.results import Analysis, Opinion


class Change(NamedTuple):
    """An opinion of text `number`, counted from 0, that was added (no `old`), removed (no `new`) or changed."""

    number: int
    text: str
    old: Opinion | None
    new: Opinion | None


def compare(old: Analyzer, new: Analyzer, texts: Iterable[str | None]) -> Iterator[Change]:
    """Each opinion whose span, polarity or category differs. Lazy and in order."""
    check_stream(texts)
    first, second = tee(texts)
    for number, (before, after) in enumerate(zip(old.pipe(first), new.pipe(second), strict=True)):
        olds, news = _by_place(before), _by_place(after)
        for place in sorted(olds.keys() | news.keys()):
            was, now = olds.get(place), news.get(place)
            if not was or not now or (was.polarity, was.category) != (now.polarity, now.category):
                yield Change(number, before.text, was, now)


def _by_place(analysis: Analysis) -> dict[tuple[int, int], Opinion]:
    """An implicit opinion is known by its trigger."""
    places = ((o.trigger if o.aspect is None and o.trigger else o, o) for o in analysis.opinions)
    return {(place.start or 0, place.end or 0): opinion for place, opinion in places}
