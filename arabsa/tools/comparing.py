"""What changes on a corpus between two grammars."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import tee, zip_longest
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

    @property
    def renaming(self) -> tuple[str, str] | None:
        """The old and the new name, where nothing changed but the category, or nothing but the lemma."""
        if not self.old or not self.new:
            return None
        differences = [(was, now) for was, now in zip(_said(self.old), _said(self.new), strict=True) if was != now]
        names = [(self.old.category, self.new.category), (self.old.lemma, self.new.lemma)]
        return next(((was, now) for was, now in names if was and now and differences == [(was, now)]), None)


def compare(old: Analyzer, new: Analyzer, texts: Iterable[str | None]) -> Iterator[Change]:
    """Each opinion whose aspect, lemma, polarity, category, problem or request differs. Lazy and in order."""
    check_stream(texts)
    first, second = tee(texts)
    for number, (before, after) in enumerate(zip(old.pipe(first), new.pipe(second), strict=True)):
        olds, news = _by_place(before), _by_place(after)
        for place in sorted(olds.keys() | news.keys()):
            gone, come = _lacking(olds[place], news[place]), _lacking(news[place], olds[place])
            yield from (Change(number, before.text, was, now) for was, now in zip_longest(gone, come))


def _said(opinion: Opinion) -> tuple[object, ...]:
    return opinion.aspect, opinion.lemma, opinion.polarity, opinion.category, opinion.problem, opinion.request


def _lacking(opinions: list[Opinion], others: list[Opinion]) -> list[Opinion]:
    said = set(map(_said, others))
    return [opinion for opinion in opinions if _said(opinion) not in said]


def _by_place(analysis: Analysis) -> dict[int, list[Opinion]]:
    """Opinions under the start of their aspect. An implicit one is known by the end of its trigger."""
    places = defaultdict(list)
    for opinion in analysis.opinions:
        place = opinion.trigger.end - 1 if opinion.aspect is None and opinion.trigger else opinion.start
        places[place or 0].append(opinion)
    return places
