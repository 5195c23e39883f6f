import pytest

import arabsa


def only(analyzer, text):
    [opinion] = analyzer(text).opinions
    return opinion


def test_an_opinion_says_why(hotels):
    opinion = only(hotels, "لم يكن الفطور جيدا")
    assert (opinion.aspect, opinion.start, opinion.end, opinion.polarity) == ("الفطور", 7, 13, "negative")
    assert (opinion.trigger, opinion.negated, opinion.rule) == (("لم يكن الفطور جيدا", 0, 18), True, "negated-kaana")
    assert (opinion.category, opinion.lemma) == ("FOOD_DRINKS#QUALITY", "فطور")
    assert only(hotels, "أعجبني الفندق").trigger.text == "أعجبني"


@pytest.mark.parametrize(
    ("words", "intensity"),
    [
        ("نظيفة نوعا ما", 0.5),
        ("نظيفة", 1),
        ("نظيفة جدا", 1.5),
        ("وايد نظيفة", 1.5),
        ("رائعة", 1.5),
        ("رائعة للغاية", 2),
        ("ليست نظيفة جدا", 0.5),
        ("ليست نظيفة إطلاقا", 1.5),
        ("عادية", 0),
    ],
)
def test_intensity(hotels, words, intensity):
    assert only(hotels, f"الغرفة {words}").intensity == intensity


@pytest.mark.parametrize("domain", ["general", "hotels"])
@pytest.mark.parametrize(
    ("text", "polarity", "category"),
    [
        ("غالي جدا", "negative", "PRICES"),
        ("مش غالي", "positive", "PRICES"),
        ("هذا الفندق باهظ", "negative", "PRICES"),
        ("السيارة غالية الثمن", "negative", "PRICES"),
        ("الفندق جميل لكنه غالي", "negative", "PRICES"),
        ("يتموقع هذا الفندق في مكان جيد", "positive", "LOCATION"),
    ],
)
def test_implied_categories(loaded, domain, text, polarity, category):
    assert {said for name, said in loaded(domain)(text).categories.items() if category in name} == {polarity}


def test_a_word_beside_the_opinion_implies_its_category(hotels):
    assert only(hotels, "الفندق ممتاز موقعيا").category.startswith("LOCATION")


def test_an_implicit_aspect_has_no_span(general):
    opinion = only(general, "غالي جدا")
    assert (opinion.aspect, opinion.start, opinion.end, opinion.trigger.text) == (None, None, None, "غالي جدا")


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("ممتاز", "positive"),
        ("لا أنصح به", "negative"),
        ("لا بأس به", "positive"),
        ("ليس سيئا", "positive"),
        ("الغرفة ليست سيئة", "positive"),
        ("👎", "neutral"),
        ("وصلنا يوم الخميس مساء", "neutral"),
        ("هل الترجمة جيدة؟", "neutral"),
        ("هل الفندق نظيف؟", "neutral"),
    ],
)
def test_the_polarity_of_a_whole_text(hotels, text, polarity):
    analysis = hotels(text)
    assert analysis.polarity == polarity
    assert -1 <= analysis.score <= 1


def test_min_confidence_trades_recall_for_precision(hotels):
    text = "الموقع ممتاز لكن الدرابزين متهالك"
    sure, doubted = hotels(text).opinions
    assert 0 < doubted.confidence < sure.confidence < 1
    assert arabsa.load("hotels", min_confidence=sure.confidence)(text).opinions == (sure,)
    with pytest.raises(arabsa.ArabsaError, match="between 0 and 1"):
        arabsa.load(min_confidence=80)
