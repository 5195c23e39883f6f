"""Trends and groups: what was planted is found, and chance is not."""

from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from arabsa.reporting.chance import chance_of_shares
from arabsa.reporting.findings import Findings
from arabsa.reporting.ledger import Part
from arabsa.reporting.page import report_html
from arabsa.reporting.summary import summarize

NEW_YEAR = date(2024, 1, 1)


def drawn(random, **chances):
    return [name for name, chance in chances.items() if random.random() < chance]


@given(*[st.integers(1, 60)] * 4)
def test_the_exact_test_agrees_with_scipy(a, b, c, d):
    tails = [fisher_exact([[a, b], [c, d]], side).pvalue for side in ("less", "greater")]
    one, other = Part(a + b, 0, 0, 0, {"x": a}), Part(c + d, 0, 0, 0, {"x": c})
    assert chance_of_shares(one, other, "x") == pytest.approx(min(1, 2 * min(tails)))


@pytest.mark.parametrize("month", [5, 10, 12])
def test_a_planted_rise_is_found_with_its_month(having, month):
    random = Random(month)
    dates = [NEW_YEAR + timedelta(random.randrange(366)) for _ in range(1500)]
    reviews = [drawn(random, login=0.3 if day.month >= month else 0.04, late=0.2) for day in dates]
    trend = summarize((having(*names) for names in reviews), dates=dates).trend
    (change,) = (change for change in trend.changes if change.topic.heading.problem)
    assert (trend.unit, change.topic.name, change.since) == ("month", "login", date(2024, month, 1))
    assert (change.before, change.after) == pytest.approx((0.04, 0.3), rel=0.35)


def test_chance_is_not_marked(having):
    alarms = 0
    for random in map(Random, range(20)):
        findings = Findings()
        for _ in range(300):
            analysis = having(*drawn(random, late=0.2, rude=0.1, cold=0.05, bug=0.05))
            day = NEW_YEAR + timedelta(random.randrange(366))
            findings.add(analysis, random.choice([1, 5, 5, 5]), day, {"app": random.choice("aaaabbbccd")})
        marks = [mark for group in findings.comparisons[0].groups for mark in (group.star_mark, *group.marks.values())]
        alarms += bool(findings.trend.changes) or any(marks)
    assert alarms <= 1


def test_a_shift_in_the_mix_of_groups_is_not_called_a_recovery(having):
    cells = [("bad", "2024-01", 180), ("good", "2024-01", 20), ("bad", "2024-02", 20), ("good", "2024-02", 180)]
    rows = [(app, month, app == "bad" and at % 2) for app, month, count in cells for at in range(count)]
    apps, months, late = zip(*rows, strict=True)
    analyses = [having("late") if is_late else having() for is_late in late]
    mixed = summarize(analyses, {"app": apps}, dates=months)
    assert {change.mix for change in mixed.trend.changes} == {"app"} and "Unclear." in report_html(mixed)
    by_month = summarize(analyses, {"month": months}, dates=months)
    assert {change.mix for change in by_month.trend.changes} == {None} and "Yes." in report_html(by_month)


@pytest.mark.parametrize(
    ("dates", "unit", "periods", "left_out"),
    [
        (["2024-06-03", "2024-06-09", "2024-06-17"], "week", 3, 0),
        (["2019-01-01"] + ["2024-06-03", "2024-06-10"] * 10, "week", 2, 1),
        (["أمس", "قبل شهر", "قبل شهرين", "قبل سنة"], "month", 3, 1),
        (["أمس", "قبل سنة", "قبل سنتين"], "year", 3, 0),
    ],
)
def test_periods_are_no_finer_than_the_dates(having, dates, unit, periods, left_out):
    trend = summarize([having()] * len(dates), dates=dates, as_of="2024-06-20").trend
    assert (trend.unit, len(trend.periods), trend.left_out) == (unit, periods, left_out)


def test_real_differences_between_groups_are_marked_and_small_samples_come_last(having):
    sizes = {"slow": 100, "quick": 100, "tiny": 3}
    apps = [app for app, size in sizes.items() for _ in range(size)]
    late = [app == "slow" and at % 2 for at, app in enumerate(apps)]
    analyses = [having(*["late"] * is_late, *["rude"] * (at % 10 == 0)) for at, is_late in enumerate(late)]
    (comparison,) = summarize(analyses, apps, stars=[2 if is_late else 5 for is_late in late]).comparisons
    assert [topic.name for topic in comparison.topics[1:]] == ["late", "rude"]
    assert [(g.name, g.part.stars, g.small, g.star_mark, *g.marks.values()) for g in comparison.groups] == [
        ("quick", 5, False, 1, 1, 1, 0),
        ("slow", 3.5, False, -1, -1, -1, 0),
        ("tiny", 5, True, 0, 0, 0, 0),
    ]


def test_numbered_groups_keep_their_order(having):
    (comparison,) = summarize([having()] * 3, by=[10, 2, 1]).comparisons
    assert [group.name for group in comparison.groups] == ["1", "2", "10"]


def test_spellings_of_a_group_are_one_group(having):
    summary = summarize([having()] * 5, by=["New Cairo", "NEW\u00a0 cairo", "جدة", "\u200fجِدة", "AAA"])
    sizes = {group.name: group.part.reviews for group in summary.comparisons[0].groups}
    assert sizes == {"New Cairo": 2, "جدة": 2, "AAA": 1} and summary.groups.keys() == sizes.keys()
