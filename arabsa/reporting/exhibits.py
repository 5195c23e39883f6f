"""The quotes that a report shows, each split around its opinion words and with its review's stars, date and group."""

from typing import NamedTuple

from arabsa.reporting.findings import Findings
from arabsa.reporting.phrasing import Phrasing
from arabsa.reporting.quotes import Quote, line
from arabsa.reporting.topics import Evidence, Topic


class Exhibit(NamedTuple):
    """`words` are the opinion's, or its aspect where it has none."""

    before: str
    words: str
    after: str
    stars: float | None
    date: str
    groups: list[str]

    @property
    def text(self) -> str:
        return self.before + self.words + self.after


class Exhibits:
    """Hands out quotes. A review leads under one topic only, so long as the next has others to show."""

    def __init__(self, findings: Findings, say: Phrasing) -> None:
        self._findings = findings
        self._say = say
        self._stamps = findings.timeline.stamps()
        self._shown: set[int] = set()

    def leading(self, topic: Topic, count: int = 1) -> list[Exhibit]:
        """A topic's best quotes, of a line each."""
        chosen = sorted(topic.evidence(), key=lambda evidence: evidence.review in self._shown)[:count]
        self._shown.update(evidence.review for evidence in chosen)
        return [self._exhibit(line(*evidence.passage), evidence) for evidence in chosen]

    def passages(self, topic: Topic) -> list[Exhibit]:
        """All the reviews that were kept for a topic, at length."""
        return [self._exhibit(evidence.passage, evidence) for evidence in topic.evidence()]

    def _exhibit(self, quoted: Quote, evidence: Evidence) -> Exhibit:
        text, opinion = quoted
        ledger, review = self._findings.ledger, evidence.review
        start, end = opinion.trigger[1:] if opinion.trigger else (opinion.start or 0, opinion.end or 0)
        stamp = self._stamps[self._findings.timeline.column.codes[review]]
        date = self._say.date(stamp.day, stamp.precision) if stamp else ""
        groups = [self._say.group(column[review]) for column in ledger.groups.values()]
        return Exhibit(text[:start], text[start:end], text[end:], ledger.stars_of(review), date, groups)
