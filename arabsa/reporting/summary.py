"""`summarize`: many analyses as one answer, for programs and notebooks."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat
from typing import Any

from arabsa.errors import InputError, require
from arabsa.reporting.findings import Findings
from arabsa.reporting.headings import Heading, by_aspect
from arabsa.reporting.quotes import clarity_of
from arabsa.reporting.topics import Topic, Topics
from arabsa.results import Analysis, Opinion

MAX_ASPECTS = 10_000


class Summary(Findings):
    """The findings, with every aspect and category beside them. `groups` holds a summary for each value of `by`."""

    def __init__(self, as_of: object = None, date_order: str | None = None) -> None:
        super().__init__(as_of, date_order)
        self.groups: dict[str, Summary] = {}
        self._aspects = Topics(self.ledger, MAX_ASPECTS)
        self._categories = Topics(self.ledger, MAX_ASPECTS)

    def _file(self, review: int, analysis: Analysis, opinions: list[Opinion]) -> int:
        for opinion in opinions:
            clarity = clarity_of(opinion, analysis)
            if lemma := opinion.lemma or opinion.aspect:
                self._aspects.add(by_aspect(lemma), review, analysis.text, opinion, clarity)
            if opinion.category:
                self._categories.add(Heading(None, opinion.category), review, analysis.text, opinion, clarity)
        return super()._file(review, analysis, opinions)

    @property
    def aspects(self) -> list[Topic]:
        """One topic for each aspect lemma, the most discussed first."""
        return sorted(self._aspects.ranked(), key=lambda topic: (-topic.total, topic.name))

    @property
    def categories(self) -> list[Topic]:
        """One topic for each category, implicit aspects included, the most discussed first."""
        return sorted(self._categories.ranked(), key=lambda topic: (-topic.total, topic.name))

    def complaints(self, limit: int = 10) -> list[Topic]:
        """The aspects with the most negative opinions."""
        blamed = (topic for topic in self._aspects.ranked() if topic.negative)
        return sorted(blamed, key=lambda topic: (-topic.negative, topic.net, topic.name))[:limit]

    def to_frame(self, *levels: str) -> Any:
        """A pandas frame with a row for each topic, within each group if there are groups.

        The levels are "category" and "aspect" unless others are named: "problem", "request" or "praise".
        """
        if unknown := [level for level in levels if level not in _LEVELS]:
            raise InputError(f"There is no level {unknown[0]!r}. Choose from: {', '.join(_LEVELS)}.")
        rows = [
            ({"group": name} if self.groups else {}) | {"level": level} | topic.to_dict()
            for name, part in (self.groups or {"": self}).items()
            for level in levels or ("category", "aspect")
            for topic in getattr(part, _LEVELS[level])
        ]
        return require("pandas", "pandas").DataFrame(rows)

    def __repr__(self) -> str:
        return f"<Summary: {self.coverage} Top problems: {[topic.name for topic in self.problems[:3]]}>"

    def _repr_html_(self) -> str:
        from arabsa.reporting.page import notebook_html

        return notebook_html(self)


_LEVELS = {
    "category": "categories",
    "aspect": "aspects",
    "problem": "problems",
    "request": "requests",
    "praise": "praise",
}


def summarize(
    analyses: Iterable[Analysis],
    by: Iterable[object] | Mapping[str, Iterable[object]] | None = None,
    *,
    stars: Iterable[object] | None = None,
    dates: Iterable[object] | None = None,
    as_of: object = None,
    date_order: str | None = None,
) -> Summary:
    """Summarise analyses as they stream by. `by`, `stars` and `dates` give one value for each.

    `by` may also be a frame, or a dict of several columns. Dates such as قبل شهرين (two months ago) count back from
    `as_of`. `date_order` is "dmy", "mdy" or "ymd", for a column of dates that leaves it open.
    """
    summary = Summary(as_of, date_order)
    columns = _group_columns(by)
    given = [("stars", stars), ("dates", dates), *(("by", values) for values in columns.values())]
    for analysis, rating, date, *cells in _in_step(analyses, given):
        groups = dict(zip(columns, cells, strict=True))
        summary.add(analysis, rating, date, groups)
        for column, cell in groups.items():
            group = summary.group_of(column, cell)
            name = f"{column}={group}" if len(groups) > 1 else group
            if name not in summary.groups:
                summary.groups[name] = Summary(summary.timeline.as_of)
                summary.groups[name].timeline.follow(summary.timeline)
            summary.groups[name].add(analysis, rating, date)
    if doubt := summary.timeline.doubt:
        raise InputError(f'`dates` do not show whether {doubt} is day first. Pass date_order="dmy", "mdy" or "ymd".')
    return summary


def _group_columns(by: Any) -> dict[str, Iterable[object]]:
    if by is None:
        return {}
    if isinstance(by, Mapping) or hasattr(by, "columns"):
        return {str(name): by[name] for name in getattr(by, "columns", by)}
    return {str(getattr(by, "name", None) or ""): by}


def _in_step(analyses: Iterable[Analysis], given: list[tuple[str, Iterable[object] | None]]) -> Iterator[list[Any]]:
    """Each analysis with its value from each argument; None from an argument that was left out."""
    for name, values in given:
        if isinstance(values, str):
            raise TypeError(
                f"`{name}` takes one value for each review, such as frame[{values!r}], not a column's name."
            )
    streams, end = [iter(repeat(None) if values is None else values) for _, values in given], object()
    for analysis in analyses:
        if not isinstance(analysis, Analysis):
            raise TypeError("summarize takes analyses, such as analyzer.pipe(texts) or [analysis].")
        row = [next(stream, end) for stream in streams]
        for (name, _), value in zip(given, row, strict=True):
            if value is end:
                raise InputError(f"`{name}` has fewer values than there are reviews. Give one for each.")
        yield [analysis, *row]
    for (name, values), stream in zip(given, streams, strict=True):
        if values is not None and next(stream, end) is not end:
            raise InputError(f"`{name}` has more values than there are reviews. Give one for each.")
