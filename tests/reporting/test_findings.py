import pytest

from arabsa import Analysis
from arabsa.reporting.summary import summarize


def together(*analyses):
    return analyses[0]._replace(opinions=tuple(opinion for analysis in analyses for opinion in analysis.opinions))


def counts(topics):
    return [(topic.name, topic.reviews) for topic in topics]


def test_problems_are_ranked_by_reviews_and_not_by_opinions(having):
    summary = summarize([having("rude", "rude", "rude"), having("late"), having("late"), having()])
    assert [(t.name, t.reviews, t.share, t.star_cost) for t in summary.problems] == [
        ("late", 2, 0.5, None),
        ("rude", 1, 0.25, None),
    ]


def test_a_complaint_with_no_problem_goes_by_topic_and_aspect(said):
    forms = ["خدمة العملاء", "خدمه عملاء", "الخدمة"]
    summary = summarize(said(form, "سيئة", category="SERVICE") for form in forms)
    assert counts(summary.problems) == [("SERVICE: خدمة العملاء", 2), ("SERVICE", 1)]


@pytest.mark.parametrize(
    ("aspect", "category"),
    [(None, "GENERAL"), ("التطبيق", "SOFTWARE"), ("شركه توصيل", "GENERAL"), ("الفندق", "HOTEL#GENERAL"), (None, None)],
)
def test_bare_verdicts_are_counted_apart_and_never_lead(said, having, aspect, category):
    bad, good = said(aspect, "سيء", category=category), said(aspect, "رائع", "positive", category=category)
    summary = summarize([bad, bad, bad, together(bad, having("late")), good])
    assert counts(summary.problems) == [("late", 1)] and summary.praise == []
    assert (summary.bare_complaints.reviews, summary.bare_praise.reviews, summary.any_complaint.reviews) == (3, 1, 4)


def test_a_named_problem_explains_a_vague_complaint_on_its_topic(said):
    named = said("الدعم", "ما يرد", category="SERVICE", problem="unresponsive")
    review = together(named, said("الخدمة", "سيئة", category="SERVICE"), said("السرير", "سيء"))
    assert counts(summarize([review]).problems) == [("unresponsive", 1), ("ROOMS: السرير", 1)]


def test_any_named_problem_explains_bad_service_but_not_bad_food(said, having):
    review = together(having("late"), said("الخدمة", "سيئة", category="SERVICE"), said("الأكل", "سيء", category="FOOD"))
    assert counts(summarize([review]).problems) == [("late", 1), ("FOOD", 1)]


def test_requests_and_praise_are_no_problems(said):
    wish = said("ابل باي", "ياليت تضيفون", category="PAYMENT", request=True)
    summary = summarize([wish, said("الغرف", "واسعة", "positive"), said("السرير", "مريح", "positive")])
    assert (counts(summary.requests), counts(summary.praise)) == ([("PAYMENT", 1)], [("ROOMS", 2)])
    assert summary.requests[0].aspects() == [("ابل باي", 1)]
    assert summary.problems == [] and summary.any_complaint.reviews == 0


def test_text_with_no_arabic_is_in_no_rate(said, having):
    foreign = [said(None, "👎", problem="late"), Analysis("very nice", (), "neutral", 0.0)]
    summary = summarize([having("late"), having(), *foreign], by=["a", "a", "a", "b"], stars=[1, 3, 5, 5])
    assert (summary.problems[0].share, summary.stars, summary.coverage.outcomes["with no Arabic"]) == (0.5, 2, 2)
    assert [(group.name, group.part.reviews) for group in summary.comparisons[0].groups] == [("a", 2)]


def test_the_first_quote_says_what_happened(said):
    story = said(None, "انتظرت ساعتين كاملتين", problem="late", around="طلبت العشاء للضيوف و{} عند الباب")
    (late,) = summarize([said("التوصيل", "بطيء", problem="late"), story]).problems
    assert [kept.text for kept in late.quotes()] == [story.text, "التوصيل بطيء"]
