import pytest

from arabsa import Analysis, ArabsaError
from arabsa.reporting.summary import summarize


@pytest.fixture
def analyses(said):
    return [
        said("الغرف", "ضيقة", "negative", lemma="غرفة"),
        said("الغرف", "ضيقة", "negative", lemma="غرفة"),
        said("غرفتنا", "نظيفة", lemma="غرفه", negated=True, confidence=0.99, around="ما كانت {}"),
        said("غرفة", "واسعة", "positive"),
        said("الفطور", "بارد", "negative", lemma="فطور", category="FOOD"),
        said(None, "لذيذ", "positive", category="FOOD"),
        *(Analysis(text, (), "neutral", 0.0) for text in ("وصلنا", "el fondo2 7elw ٥", " ")),
    ]


def test_forms_of_one_lemma_are_one_aspect(analyses):
    room, breakfast = summarize(analyses).complaints()
    assert (room.name, room.written, room.category) == ("غرفة", "الغرف", "ROOMS")
    assert (room.positive, room.negative, room.net, breakfast.net) == (1, 3, -0.5, -1)
    assert room.triggers("negative") == [("ضيقة", 2), ("ما كانت غرفتنا نظيفة", 1)]
    assert [kept.text for kept in room.quotes("negative")] == ["ما كانت غرفتنا نظيفة", "الغرف ضيقة"]


def test_spellings_of_one_trigger_are_one_word(said):
    (price,) = summarize(said("الأسعار", word, "negative") for word in ("غاليه", "غالية", "غالية")).aspects
    assert price.triggers("negative") == [("غالية", 3)]


def test_a_nuisance_is_not_its_own_usual_word(said):
    (noise,) = summarize(said("إزعاج", word, "negative") for word in ("إزعاج", "مستمر")).aspects
    assert noise.triggers("negative") == [("مستمر", 1)]


def test_an_aspect_is_named_with_its_article_where_that_is_usual(said):
    forms = ["موقعه", "موقعه", "الموقع"]
    assert summarize(said(form, "بعيد", "negative", lemma="موقع") for form in forms).aspects[0].written == "الموقع"


def test_the_first_quote_agrees_with_its_review(said):
    doubtful = said("الغرف", "صغيرة", "negative", confidence=0.99)._replace(polarity="positive")
    (room,) = summarize([doubtful, said("الغرف", "قذرة", "negative")]).aspects
    assert [kept.text for kept in room.quotes("negative")] == ["الغرف قذرة", "الغرف صغيرة"]


def test_an_implicit_aspect_counts_in_its_category(analyses):
    assert [(topic.name, topic.total) for topic in summarize(analyses).categories] == [("ROOMS", 4), ("FOOD", 2)]


def test_every_review_is_accounted_for(analyses):
    outcomes = "6 with opinions, 1 with no opinion, 1 with no Arabic, 1 empty"
    assert str(summarize(iter(analyses)).coverage) == f"6 opinions in 9 reviews: {outcomes}."


def test_groups_share_out_the_reviews(analyses):
    groups = summarize(analyses, by=["جدة", "جدة ", 5, 5, 5, 5, None, float("nan"), ""]).groups
    assert {name: group.coverage.reviews for name, group in groups.items()} == {"جدة": 2, "5": 4, "(blank)": 3}
    assert groups["جدة"].complaints()[0].negative == 2


def test_a_frame_has_a_row_for_each_group_and_topic(analyses):
    pytest.importorskip("pandas")
    frame = summarize(analyses[:2], by=["a", "b"]).to_frame()
    expected = [[group, *topic, 1] for group in "ab" for topic in (("category", "ROOMS"), ("aspect", "غرفة"))]
    assert frame[["group", "level", "name", "negative"]].values.tolist() == expected


@pytest.mark.parametrize("argument", ["by", "stars", "dates"])
@pytest.mark.parametrize(("values", "error"), [([5], ArabsaError), ([5] * 10, ArabsaError), ("column", TypeError)])
def test_values_that_do_not_match_the_reviews_are_refused(analyses, argument, values, error):
    with pytest.raises(error, match=f"`{argument}`"):
        summarize(analyses, **{argument: values})


def test_a_frame_gives_groups_stars_and_dates(having):
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame({"city": list("aab"), "app": list("xyy"), "stars": [1, 4, None]})
    dates = pd.to_datetime(pd.Series(["2025-01-05", None, "2025-07-05"]))
    summary = summarize([having("late")] * 3, frame[["city", "app"]], stars=frame["stars"], dates=dates)
    assert sorted(summary.groups) == ["app=x", "app=y", "city=a", "city=b"]
    assert [comparison.column for comparison in summary.comparisons] == ["city", "app"]
    assert (summary.stars, summary.trend.undated, len(summary.trend.periods)) == (2.5, 1, 7)
    assert summary.to_frame("problem")[["name", "reviews"]].values.tolist()[0] == ["late", 2]


def test_rare_aspects_and_wordings_are_forgotten_and_common_ones_keep_their_counts(said, monkeypatch):
    for limit in "summary.MAX_ASPECTS", "findings.MAX_HEADINGS", "topics.MAX_WORDINGS":
        monkeypatch.setattr(f"arabsa.reporting.{limit}", 10)
    rare = [said(f"شيء{at}", "سيء") for at in range(50)] + [said("الغرف", f"سيئة{at}") for at in range(50)]
    summary = summarize(analysis for other in rare for analysis in (said("الغرف", "ضيقة"), other))
    first = summary.aspects[0]
    assert len(summary.aspects) <= 10 and len(summary.problems) <= 10
    assert (first.reviews, first.negative, first.triggers("negative")[0]) == (150, 150, ("ضيقة", 100))


def test_a_complaint_that_starts_late_in_a_long_stream_is_counted_whole(said, monkeypatch):
    monkeypatch.setattr("arabsa.reporting.findings.MAX_HEADINGS", 20)
    early = [said(f"قديم{at % 15}", "سيء") for at in range(300)]
    late = [analysis for at in range(50) for analysis in (said("المصعد", "سيء"), said(f"نادر{at}", "سيء"))]
    first = summarize(early + late).problems[0]
    assert (first.name, first.reviews) == ("ROOMS: المصعد", 50)
