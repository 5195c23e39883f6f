"""Many analyses as one answer: opinions grouped by aspect lemma and by category."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any

from arabsa.display.highlight import table_html
from arabsa.errors import InputError, require
from arabsa.language.text.spelling import fold
from arabsa.reporting.topics import Topic, clarity_of
from arabsa.results import Analysis
from arabsa.tables.cells import ARABIC_WORD, cell_text

NO_GROUP = "(blank)"
_ROWS_SHOWN = 15
_lemma_key = lru_cache(maxsize=50_000)(fold)


class Coverage:
    """Accounts for every review: each is counted under exactly one outcome."""

    def __init__(self) -> None:
        self.outcomes = dict.fromkeys(("with opinions", "with no opinion", "with no Arabic", "empty", "refused"), 0)
        self.opinions = 0

    @property
    def reviews(self) -> int:
        return sum(self.outcomes.values())

    def add(self, analysis: Analysis, *, refused: bool = False) -> None:
        """Count a review."""
        self.opinions += len(analysis.opinions)
        if refused:
            self.outcomes["refused"] += 1
        elif ARABIC_WORD.search(analysis.text):
            self.outcomes["with opinions" if analysis.opinions else "with no opinion"] += 1
        else:
            self.outcomes["with no Arabic" if analysis.text.strip() else "empty"] += 1

    def __str__(self) -> str:
        parts = ", ".join(f"{count:,} {outcome}" for outcome, count in self.outcomes.items() if count)
        return f"{counted(self.opinions, 'opinion')} in {counted(self.reviews, 'review')}{parts and ': '}{parts}."


def counted(count: int, noun: str) -> str:
    """A number with its noun: 1 review, 2,000 reviews."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Summary:
    """What a set of reviews praises and blames. `groups` holds one more summary for each value of `by`."""

    def __init__(self) -> None:
        self.coverage = Coverage()
        self.polarities: Counter[str] = Counter()
        self.groups: dict[str, Summary] = {}
        self._aspects: dict[str, Topic] = {}
        self._categories: dict[str, Topic] = {}

    def add(self, analysis: Analysis, group: str | None = None) -> None:
        """Count one more review, in the whole and in its group."""
        self.coverage.add(analysis)
        for opinion in analysis.opinions:
            self.polarities[opinion.polarity] += 1
            clarity = clarity_of(opinion, analysis)
            if lemma := opinion.lemma or opinion.aspect:
                if (key := _lemma_key(lemma)) not in self._aspects:
                    self._aspects[key] = Topic(lemma)
                self._aspects[key].add(analysis.text, opinion, clarity)
            if opinion.category:
                if opinion.category not in self._categories:
                    self._categories[opinion.category] = Topic(opinion.category)
                self._categories[opinion.category].add(analysis.text, opinion, clarity)
        if group is not None:
            if (name := group.strip() or NO_GROUP) not in self.groups:
                self.groups[name] = Summary()
            self.groups[name].add(analysis)

    @property
    def aspects(self) -> list[Topic]:
        """One topic for each aspect lemma, the most discussed first."""
        return sorted(self._aspects.values(), key=lambda topic: (-topic.total, topic.name))

    @property
    def categories(self) -> list[Topic]:
        """One topic for each category, implicit aspects included, the most discussed first."""
        return sorted(self._categories.values(), key=lambda topic: (-topic.total, topic.name))

    def complaints(self, limit: int = 10) -> list[Topic]:
        """The aspects with the most negative opinions."""
        blamed = (topic for topic in self._aspects.values() if topic.negative)
        return sorted(blamed, key=lambda topic: (-topic.negative, topic.net, topic.name))[:limit]

    def to_frame(self) -> Any:
        """A pandas frame with a row for each aspect and each category, within each group if there are groups."""
        rows = [
            ({"group": name} if self.groups else {}) | {"level": level} | topic.to_dict()
            for name, part in (self.groups or {"": self}).items()
            for level, topics in (("category", part.categories), ("aspect", part.aspects))
            for topic in topics
        ]
        return require("pandas", "pandas").DataFrame(rows)

    def __repr__(self) -> str:
        return f"<Summary: {self.coverage} Top complaints: {[topic.name for topic in self.complaints(3)]}>"

    def _repr_html_(self) -> str:
        rows = [
            (
                topic.name,
                f"{topic.negative:,}",
                f"{topic.positive:,}",
                f"{topic.net:+.2f}",
                "، ".join(word for word, _ in topic.triggers("negative", 3)),
                topic.quotes("negative")[0].text,
            )
            for topic in self.complaints(_ROWS_SHOWN)
        ]
        header = ("aspect", "complaints", "praise", "net", "usual complaint", "example")
        return f"<p>{self.coverage}</p>{table_html(header, rows)}"


def summarize(analyses: Iterable[Analysis], by: Iterable[object] | None = None) -> Summary:
    """Summarise analyses as they stream by. `by` gives each one's group, such as its branch or month."""
    if isinstance(by, str):
        raise TypeError(f"`by` takes one value for each review, such as frame[{by!r}], not a column's name.")
    summary, end = Summary(), object()
    groups = iter(repeat(None) if by is None else by)
    for analysis in analyses:
        if not isinstance(analysis, Analysis):
            raise TypeError("summarize takes analyses, such as analyzer.pipe(texts) or [analysis].")
        if (group := next(groups, end)) is end:
            raise InputError("`by` has fewer values than there are reviews. Give one for each.")
        summary.add(analysis, None if by is None else cell_text(group))
    if by is not None and next(groups, end) is not end:
        raise InputError("`by` has more values than there are reviews. Give one for each.")
    return summary
