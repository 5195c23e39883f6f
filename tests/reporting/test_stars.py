from random import Random

import numpy as np
import pytest

from arabsa.reporting.stars import read_stars
from arabsa.reporting.summary import summarize


@pytest.mark.parametrize(
    "cell", [4, 4.0, "4", " ٤ ", "4,0", "٤٫٠", "4/5", "4 نجوم", "Rated 4.0 out of 5", "★★★★☆", "FOUR"]
)
def test_stars_as_people_write_them(cell):
    assert read_stars(cell) == 4


@pytest.mark.parametrize("cell", [None, "", float("nan"), "N/A", "#DIV/0!", -1, 85, "2025-03-04", "3-4", True])
def test_what_is_no_rating(cell):
    assert read_stars(cell) is None


def test_planted_costs_are_recovered_though_problems_come_together(having):
    random, planted = Random(0), {"late": 1.5, "cold": 0.0, "rude": 0.7}
    reviews = []
    for _ in range(2000):
        late = random.random() < 0.3
        chances = {"late": late, "cold": 0.7 if late else 0.05, "rude": 0.1}
        reviews.append([name for name, chance in chances.items() if random.random() < chance])
    stars = [4.5 - sum(map(planted.get, names)) + random.uniform(-0.5, 0.5) for names in reviews]
    problems = summarize((having(*names) for names in reviews), stars=stars).problems
    design = [[1, *(topic.name in names for topic in problems)] for names in reviews]
    assert [-t.star_cost for t in problems] == pytest.approx(np.linalg.lstsq(design, stars, None)[0][1:], abs=1e-4)
    for topic in problems:
        low, high = topic.star_interval
        assert low < planted[topic.name] < high < low + 0.15


def test_bare_verdicts_and_rare_problems_do_not_hide_a_cost(having, said):
    bare = said(None, "سيء", category="GENERAL")
    analyses = [having()] * 20 + [having("late")] * 20 + [bare] * 20 + [having(f"rare-{at}") for at in range(20)]
    assert summarize(analyses, stars=[5] * 20 + [3] * 20 + [1] * 40).problems[0].star_cost == pytest.approx(2)


@pytest.mark.parametrize(
    ("reviews", "stars"),
    [
        ([("late", "cold")] * 10 + [()] * 10, [1] * 10 + [5] * 10),
        ([("late",)] * 10, [1, 2] * 5),
        ([("late",)] * 10 + [()] * 10, [1, 1] + [None] * 8 + [5] * 10),
    ],
    ids=["always together", "in every review", "too few with stars"],
)
def test_a_cost_that_cannot_be_known_is_not_given(having, reviews, stars):
    assert {t.star_cost for t in summarize((having(*names) for names in reviews), stars=stars).problems} == {None}
