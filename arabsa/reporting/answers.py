"""What the findings mean, in sentences: the short answers that open a report, and its notes."""

from collections.abc import Iterator
from functools import cached_property

from arabsa.reporting.findings import Findings
from arabsa.reporting.groups import SMALL_SAMPLE, Comparison, Group, merit
from arabsa.reporting.phrasing import Phrasing, decimal, number, percent, share_of
from arabsa.reporting.trends import FEWEST_SHOWN, Change

FEW_REVIEWS = 100
_APART = ("with no Arabic", "empty", "refused")
_LEADING = 10


class Answers:
    """The findings, worked out once, with the words for them. The page, the workbook and a notebook share it."""

    def __init__(self, findings: Findings, say: Phrasing) -> None:
        self.findings = findings
        self.say = say
        self.problems = findings.problems
        self.trend = findings.trend
        self.comparisons = findings.comparisons
        self.whole = findings.ledger.whole()

    @cached_property
    def in_short(self) -> dict[str, list[str]]:
        """Each question with its answer, the main sentence first."""
        answers = {"fix": list(self._fix()), "cost": list(self._cost()), "trend": list(self._trend())}
        if self.comparisons:
            first, *others = self.comparisons
            more = [self.say("under", column=other.column, answer=next(self._groups(other))) for other in others]
            answers["groups"] = [*self._groups(first), *more]
        return answers

    def _fix(self) -> Iterator[str]:
        say = self.say
        if not self.problems:
            yield say("no_problems")
            return
        first, *rest = self.problems[:3]
        yield say("fix_answer", name=say.problem(first), share=share_of(first))
        if rest:
            named = (say("named_share", name=say.problem(topic), share=share_of(topic)) for topic in rest)
            yield say("fix_next", names=say.joined(named))

    def _cost(self) -> Iterator[str]:
        """The surest large cost is the one whose interval starts highest."""
        say = self.say
        floors = {topic: topic.star_interval[0] for topic in self.problems[:_LEADING] if topic.star_interval}
        costs = {topic: topic.star_cost or 0 for topic, floor in floors.items() if floor > 0}
        if not costs:
            yield say("cost_none" if floors else "cost_few" if self.whole.rated else "no_stars")
            return
        dearest = max(costs, key=floors.__getitem__)
        stars = decimal(costs[dearest])
        yield say("cost_answer", name=say.problem(dearest), stars=stars, interval=say.interval(dearest))
        heaviest = max(costs, key=lambda topic: costs[topic] * topic.share)
        yield say("cost_total", name=say.problem(heaviest), stars=decimal(costs[heaviest] * heaviest.share, 2))

    def _trend(self) -> Iterator[str]:
        say, trend = self.say, self.trend
        if not trend:
            doubt = self.findings.timeline.doubt
            yield say("date_doubt", example=doubt) if doubt else say("no_dates")
        elif not trend.is_telling and not trend.changes:
            yield say("no_trend")
        else:
            overall = [change for change in trend.changes if change.topic is self.findings.any_complaint]
            moved = [self.change(change) for change in self.problem_changes[:1]]
            if overall:
                yield from [say("unclear")] if overall[0].mix is not None else []
                yield from (self.change(overall[0]), *moved)
            else:
                yield from (*moved, say("steady")) if moved else (say("no_change"), say("steady"))

    @property
    def problem_changes(self) -> list[Change]:
        """The problems that rose, and then those that fell; the largest change first."""
        changes = self.trend.changes if self.trend else []
        own = [change for change in changes if change.topic is not self.findings.any_complaint]
        return sorted(own, key=lambda change: not change.rose)

    def change(self, change: Change) -> str:
        """A rise or a fall as a sentence."""
        is_overall = change.topic is self.findings.any_complaint
        rose, fell = ("worse", "better") if is_overall and change.mix is None else ("rose", "fell")
        sentence = self.say(
            rose if change.rose else fell,
            name=self.say.problem(change.topic),
            before=percent(change.before),
            after=percent(change.after),
            since=self.say.date(change.since, change.unit),
        )
        if change.mix is None:
            return sentence
        return self.say("mix", change=sentence, column=change.mix or self.say("group"))

    def _groups(self, comparison: Comparison) -> Iterator[str]:
        """A group is ahead or behind only where it differs from the rest by more than chance."""
        say, any_complaint = self.say, comparison.topics[0]
        ranked = sorted(comparison.groups, key=lambda group: merit(group, any_complaint))
        large = [group for group in ranked if not group.small]
        ahead = [group for group in ranked if (group.star_mark or group.marks[any_complaint]) > 0]
        behind = [group for group in ranked if (group.star_mark or group.marks[any_complaint]) < 0]
        if ahead or behind:
            yield from (self._standing("leads", group) for group in ahead[-1:])
            yield from (self._standing("trails", group) for group in behind[:1])
        elif len(large) > 1:
            yield from (say("gap_chance"), self._standing("highest", large[-1]), self._standing("lowest", large[0]))
        else:
            yield say("one_group" if comparison.total == 1 else "groups_small")
        gaps = {
            (at, topic): (group.part.share(topic) or 0) - (group.rest.share(topic) or 0)
            for at, group in enumerate(comparison.groups)
            for topic in comparison.topics[1:]
            if group.marks[topic] < 0
        }
        if gaps:
            at, topic = max(gaps, key=gaps.__getitem__)
            group = comparison.groups[at]
            shares = {"share": percent(group.part.share(topic)), "rest": percent(group.rest.share(topic))}
            yield say("group_problem", name=say.problem(topic), group=say.group(group.name), **shares)

    def _standing(self, phrase: str, group: Group) -> str:
        share = percent(group.part.share(self.findings.any_complaint))
        figures = self.say(
            "group_stars" if group.part.rated else "group_share", stars=decimal(group.part.stars), share=share
        )
        return self.say(phrase, name=self.say.group(group.name), figures=figures)

    @property
    def source_notes(self) -> list[str]:
        """Which rows and columns the report is made from, and what is left out of its rates."""
        say, origin, coverage = self.say, self.findings.origin, self.findings.coverage
        notes = [say("only", filters=say.joined(origin.filters))] if origin.filters else []
        if apart := [say(name, count=number(coverage.outcomes[name])) for name in _APART if coverage.outcomes[name]]:
            notes += [say("all_rows", count=number(coverage.reviews)), say("apart", outcomes=say.joined(apart))]
        if origin.stars:
            notes.append(say("stars_from", column=origin.stars))
        if (origin.stars or self.whole.rated) and self.whole.rated < self.whole.reviews:
            notes.append(say("unrated", count=number(self.whole.reviews - self.whole.rated)))
        if origin.dates:
            notes.append(say("dates_from", column=origin.dates))
        if origin.is_labelled:
            notes.append(say("own_labels"))
        if 0 < self.whole.reviews < FEW_REVIEWS:
            notes.append(say("few_reviews"))
        return notes

    @property
    def date_notes(self) -> list[str]:
        """How the dates were read, and how many reviews the trend lacks."""
        say, trend, timeline = self.say, self.trend, self.findings.timeline
        notes = []
        undated = trend.undated if trend else self.whole.reviews
        if timeline.unreadable:
            notes.append(say("unreadable_dates", example=timeline.unreadable, count=number(undated)))
        elif trend and undated:
            notes.append(say("undated", count=number(undated)))
        if trend and trend.relative:
            notes.append(say("counted_from", count=number(trend.relative), day=say.date(timeline.as_of)))
        if trend and trend.left_out:
            notes.append(say("left_out", count=number(trend.left_out)))
        return notes

    @property
    def has_small_periods(self) -> bool:
        return bool(
            self.trend and any(FEWEST_SHOWN <= part.reviews < SMALL_SAMPLE for part in self.trend.periods.values())
        )
