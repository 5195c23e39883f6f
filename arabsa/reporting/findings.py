"""All that a report shows: what to fix, what it costs, how it moves, and who does better."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arabsa.reporting.costs import star_costs
from arabsa.reporting.coverage import Coverage
from arabsa.reporting.groups import Comparison, comparison_of, group_key, group_name
from arabsa.reporting.headings import Heading, filed_by_topic, filed_complaints
from arabsa.reporting.ledger import Ledger
from arabsa.reporting.privacy import masked
from arabsa.reporting.quotes import clarity_of, detail_of, with_negator
from arabsa.reporting.stars import read_stars
from arabsa.reporting.timeline import Timeline
from arabsa.reporting.topics import Topic, Topics
from arabsa.reporting.trends import Trend, trend_of
from arabsa.results import Analysis, Opinion

MAX_HEADINGS = 1000
REVIEWS_QUOTED = 10
PROBLEMS_FOLLOWED = 15
PROBLEMS_COMPARED = 8


class Origin(NamedTuple):
    """Where the reviews came from, for the page to say: the columns of stars and dates, and the rows' filters."""

    stars: str | None = None
    dates: str | None = None
    filters: Sequence[str] = ()
    is_labelled: bool = False


class Findings:
    """Keeps counts, a few quotes and some bytes a review, so the analyses can stream."""

    def __init__(self, as_of: object = None, date_order: str | None = None) -> None:
        self.origin = Origin()
        self.coverage = Coverage()
        self.ledger = Ledger()
        self.timeline = Timeline(as_of, date_order)
        self.any_complaint = Topic("any complaint", Heading(), self.ledger)
        self.bare_complaints = Topic("bare complaints", Heading(), self.ledger)
        self.bare_praise = Topic("bare praise", Heading(), self.ledger)
        self._problems = Topics(self.ledger, MAX_HEADINGS, REVIEWS_QUOTED)
        self._requests = Topics(self.ledger, MAX_HEADINGS, REVIEWS_QUOTED)
        self._praise = Topics(self.ledger, MAX_HEADINGS, REVIEWS_QUOTED)
        self._spellings: dict[tuple[str, str], str] = {}
        self._priced_at = 0

    def add(
        self, analysis: Analysis, stars: object = None, date: object = None, groups: Mapping[str, object] | None = None
    ) -> None:
        """Count one more review, with its cells of stars and date, and its group under each column."""
        if not self.coverage.add(analysis):
            self.timeline.witness(date)
            return
        analysis = masked(analysis)
        opinions = [with_negator(analysis.text, opinion) for opinion in analysis.opinions]
        problems = self._file(len(self.ledger), analysis, opinions)
        named = {column: self.group_of(column, cell) for column, cell in groups.items()} if groups else {}
        self.ledger.append(None if stars is None else read_stars(stars), problems, named)
        self.timeline.append(date)

    def group_of(self, column: str, cell: object) -> str:
        """The group that a cell names, as its column first spelt it."""
        name = group_name(cell)
        return self._spellings.setdefault((column, group_key(name)), name)

    def _file(self, review: int, analysis: Analysis, opinions: list[Opinion]) -> int:
        """Put a review's opinions under their headings, and give its number of problems."""
        text, requests, complaints, praise = analysis.text, [], [], []
        for opinion in opinions:
            if opinion.request:
                requests.append(opinion)
            elif opinion.polarity == "negative":
                complaints.append(opinion)
            elif opinion.polarity == "positive":
                praise.append(opinion)
        for heading, opinion in filed_by_topic(requests):
            self._requests.add(heading, review, text, opinion, detail_of(opinion, analysis))
        for heading, opinion in filed_by_topic(praise):
            if heading.is_bare:
                self.bare_praise.add(review, text, opinion, clarity_of(opinion, analysis))
            else:
                self._praise.add(heading, review, text, opinion, detail_of(opinion, analysis))
        if not complaints:
            return 0
        self.any_complaint.count(review)
        filed = filed_complaints(complaints)
        for heading, opinion in filed:
            if heading.is_bare:
                self.bare_complaints.add(review, text, opinion, clarity_of(opinion, analysis))
            else:
                self._problems.add(heading, review, text, opinion, detail_of(opinion, analysis))
        return len({heading for heading, _ in filed if not heading.is_bare})

    @property
    def problems(self) -> list[Topic]:
        """The named problems, and other complaints by topic and aspect; those in the most reviews first."""
        self._price()
        return self._problems.ranked()

    @property
    def requests(self) -> list[Topic]:
        """What reviewers ask for, by topic; those in the most reviews first."""
        self._price()
        return self._requests.ranked()

    @property
    def praise(self) -> list[Topic]:
        """What reviewers praise, by topic; those in the most reviews first."""
        return self._praise.ranked()

    @property
    def stars(self) -> float | None:
        """The mean stars of the Arabic reviews."""
        return self.ledger.whole().stars

    @property
    def trend(self) -> Trend | None:
        """Complaints and the commonest problems over time; None without dates."""
        return trend_of(self.ledger, self.timeline, [self.any_complaint, *self.problems[:PROBLEMS_FOLLOWED]])

    @property
    def comparisons(self) -> list[Comparison]:
        """For each column of groups, its groups against the commonest problems."""
        topics = [self.any_complaint, *self.problems[:PROBLEMS_COMPARED]]
        return [comparison_of(self.ledger, column, topics) for column in self.ledger.groups]

    def _price(self) -> None:
        if self._priced_at == len(self.ledger):
            return
        problems, others = self._problems.ranked(), [self.bare_complaints, *self._requests.ranked()]
        costs = star_costs(self.ledger, problems, others)
        for topic in (*problems, *others):
            topic.star_cost, topic.star_interval = costs.get(topic, (None, None))
        self._priced_at = len(self.ledger)
