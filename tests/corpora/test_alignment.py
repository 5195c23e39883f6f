import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa.corpora import Label
from arabsa.corpora.alignment import MAX_TERMS_TO_FIND, align


def marked(text, labels):
    """The text with brackets around each aligned term."""
    spans = {(label.start, label.end) for label in align(text, labels) if label.start is not None}
    for start, end in sorted(spans, reverse=True):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        (["الغرفة"], "كانت [الغرفة] نظيفة"),
        (["الغرفة"], "السرير مريح و[الغرفة] نظيفة"),
        (["غرفة"], "وب[الغرفة] شرفة"),
        (["الغرفة"], "لل[غرفة] شرفة"),
        (["الغرفة"], "[غرفت]نا واسعة"),
        (["سعر"], "و[سعر]ها مناسب"),
        (["الإفطار"], "[الافطار] لذيذ"),
        (["الغرفة"], "وَ[الغُرفـــه] نظيفة"),
        (["الأكل"], "[اﻷكل] لذيذ"),
        (["wifi"], "ال [WiFi] بطيء"),
        (["خدمة غرف"], "[خدمة  الغرف] سريعة"),
        (["اللحم و الخضار"], "[اللحم والخضار] طازجان"),
        (["الخضار"], "اللحم و [الخضار]"),
        (["خدمة الغرف"], "الخدمة والغرف ممتازة"),
        (["حمام"], "الحمامات نظيفة"),
        (["رد"], "الجو برد وجاء [رد] سريع"),
        (["مطعم"], "زرت المطعم وهو [مطعم] جميل"),
        (["الغرفة", "الغرفة"], "و[الغرفة] واسعة لكن [الغرفة] مظلمة"),
        (["خدمة", "خدمة الغرف"], "[خدمة الغرف] بطيئة و[الخدمة] ممتازة"),
        (["؟"], "ما هذا؟"),
    ],
)
def test_terms_are_found_on_word_boundaries(terms, expected):
    text = expected.replace("[", "").replace("]", "")
    assert marked(text, [Label(term, None, None, "positive") for term in terms]) == expected


@pytest.mark.parametrize(
    ("starts", "expected"),
    [
        ([None, None], [0, 17]),
        ([None, None, None], [0, 17, 17]),
        ([17, None], [17, 0]),
        ([15], [17]),
        ([19, 2], [17, 0]),
        ([900], [17]),
    ],
)
def test_repeated_terms_take_successive_or_nearest_occurrences(starts, expected):
    labels = [Label("الغرفة", start, start and start + 6, "positive") for start in starts]
    assert [label.start for label in align("الغرفة واسعة لكن الغرفة مظلمة", labels)] == expected


def test_too_many_terms_are_refused():
    with pytest.raises(ValueError, match="Split the text"):
        align("نص", [Label("غرفة", None, None, "positive")] * (MAX_TERMS_TO_FIND + 1))


NOISE = st.text("الوبغرفةهتاً ـ.ﻻa\u200f", max_size=14)


@given(NOISE, NOISE, NOISE)
def test_offsets_lie_in_the_text(before, term, after):
    text = before + term + after
    (label,) = align(text, [Label(term, None, None, "neutral")])
    assert label.aspect == term
    assert label.start is label.end is None or 0 <= label.start < label.end <= len(text)
