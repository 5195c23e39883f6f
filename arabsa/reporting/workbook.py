"""The report's tables as the sheets of a workbook. Shares are percentages, and figures stay numbers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from arabsa.reporting.answers import Answers
from arabsa.reporting.exhibits import Exhibits
from arabsa.reporting.findings import Findings
from arabsa.reporting.groups import Comparison
from arabsa.reporting.ledger import Part
from arabsa.reporting.phrasing import Phrasing, number
from arabsa.reporting.topics import Topic
from arabsa.reporting.trends import Trend
from arabsa.tables.excel import Sheet
from arabsa.tables.headers import distinct

TOPICS_LISTED = 200
TOPICS_QUOTED = 30
_WIDEST = 80

Row = Sequence[Any]


def report_sheets(findings: Findings, title: str, say: Phrasing) -> list[Sheet]:
    """A sheet for each table that has rows, and one of answers and notes."""
    answers, exhibits = Answers(findings, say), Exhibits(findings, say)
    tables = {
        say("problems"): _problems(answers, exhibits),
        say("requests"): _topics("request", findings.requests, exhibits, say),
        say("praise"): _topics("topic", findings.praise, exhibits, say),
    }
    if trend := answers.trend:
        tables[say("trend_table", unit=say(trend.unit))] = _periods(trend, say)
        tables[say("changes")] = _changes(trend, say)
    for place, comparison in enumerate(answers.comparisons, 1):
        tables[say("groups_sheet") + (f" {place}" if place > 1 else "")] = _groups(comparison, say)
    tables |= {say("quotes"): _quotes(answers, exhibits), say("about"): _about(answers, title)}
    sheets = (_sheet(name, list(rows), say) for name, rows in tables.items())
    return [sheet for at, sheet in enumerate(sheets) if sheet.rows or at == 0]


def _sheet(name: str, table: list[Row], say: Phrasing) -> Sheet:
    header, *rows = table
    columns = distinct(header, len(header))
    cells = dict(zip(columns, zip(*table, strict=True), strict=True))
    widths = {column: min(_WIDEST, 3 + max(len(str(cell)) for cell in cells[column])) for column in columns}
    return Sheet(name, columns, rows, widths=widths, right_to_left=say("direction") == "rtl")


def _hundredths(value: float | None) -> float | None:
    return None if value is None else round(value, 2)


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 1)


def _leading(topic: Topic, exhibits: Exhibits) -> str | None:
    return next((exhibit.text for exhibit in exhibits.leading(topic)), None)


def _problems(answers: Answers, exhibits: Exhibits) -> Iterator[Row]:
    say, bare = answers.say, answers.findings.bare_complaints
    yield [
        say("problem"),
        say("reviews"),
        f"{say('share')} %",
        *map(say, ("star_cost", "cost_low", "cost_high", "quote")),
    ]
    for topic in [*answers.problems[:TOPICS_LISTED], *([bare] if bare.reviews else [])]:
        cost = map(_hundredths, (topic.star_cost, *(topic.star_interval or (None, None))))
        name = say("bare") if topic is bare else say.problem(topic)
        yield [name, topic.reviews, _percent(topic.share), *cost, _leading(topic, exhibits)]


def _topics(kind: str, topics: Sequence[Topic], exhibits: Exhibits, say: Phrasing) -> Iterator[Row]:
    yield [say(kind), say("reviews"), f"{say('share')} %", say("usual_aspects"), say("quote")]
    for topic in topics[:TOPICS_LISTED]:
        about = say.usual_aspects(topic) or None
        yield [say.name(topic), topic.reviews, _percent(topic.share), about, _leading(topic, exhibits)]


def _rate_headers(topics: Iterable[Topic], say: Phrasing) -> list[str]:
    return [say("reviews"), say("mean_stars"), *(f"{say.problem(topic)} %" for topic in topics)]


def _rates(part: Part) -> list[Any]:
    return [part.reviews, _hundredths(part.stars), *(_percent(part.share(topic)) for topic in part.counts)]


def _periods(trend: Trend, say: Phrasing) -> Iterator[Row]:
    yield [say("period"), *_rate_headers(trend.topics, say)]
    for start, part in trend.periods.items():
        yield [say.date(start, trend.unit), *_rates(part)]


def _changes(trend: Trend, say: Phrasing) -> Iterator[Row]:
    yield [say("problem"), say("since"), f"{say('before')} %", f"{say('after')} %"]
    for change in trend.changes:
        since = say.date(change.since, change.unit)
        yield [say.problem(change.topic), since, _percent(change.before), _percent(change.after)]


def _groups(comparison: Comparison, say: Phrasing) -> Iterator[Row]:
    rates = _rate_headers(comparison.topics, say)
    yield [comparison.column or say("group"), *rates, say("better_at"), say("worse_at"), say("note")]
    for group in comparison.groups:
        marks = {say("mean_stars"): group.star_mark} | {say.problem(topic): mark for topic, mark in group.marks.items()}
        better, worse = (say.joined(name for name in marks if marks[name] == sign) or None for sign in (1, -1))
        yield [say.group(group.name), *_rates(group.part), better, worse, say("small") if group.small else None]
    shown = {"count": number(len(comparison.groups)), "total": number(comparison.total)}
    note = say("largest", **shown) if comparison.total > len(comparison.groups) else None
    yield [say("all"), *_rates(comparison.whole), None, None, note]


def _quotes(answers: Answers, exhibits: Exhibits) -> Iterator[Row]:
    say = answers.say
    groups = [comparison.column or say("group") for comparison in answers.comparisons]
    yield [say("problem"), say("quote"), say("stars"), say("date"), *groups]
    for topic in answers.problems[:TOPICS_QUOTED]:
        for exhibit in exhibits.passages(topic):
            yield [say.problem(topic), exhibit.text, _hundredths(exhibit.stars), exhibit.date or None, *exhibit.groups]


def _about(answers: Answers, title: str) -> Iterator[Row]:
    say = answers.say
    yield [title, say("note")]
    yield [say("arabic_reviews"), number(answers.whole.reviews)]
    for question, lines in answers.in_short.items():
        yield [say(question), " ".join(lines)]
    association = [say("association")] if answers.whole.rated else []
    for note in (*answers.source_notes, *answers.date_notes, *association, say("method")):
        yield [None, note]
