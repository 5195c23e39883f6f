import pytest

from arabsa.language.text.spelling import fold, normalize, unvowelled
from arabsa.language.text.words import written_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("سيئة.الموقع", ["سيئة", ".", "الموقع"]),
        ("الWiFi café", ["ال", "WiFi", "café"]),
        ("٣٫٥ من 5", ["٣٫٥", "من", "5"]),
        ("انظر https://example.com/a?b=1 هنا", ["انظر", "https://example.com/a?b=1", "هنا"]),
        ("رائع😍👍🏽جدا", ["رائع", "😍", "👍🏽", "جدا"]),
        ("الغُرْفَـــةُ!!!", ["الغُرْفَـــةُ", "!!!"]),
        ('ليست "نظيفة" ولا «واسعة»', ["ليست", "نظيفة", "ولا", "واسعة"]),
        ("مو **مريح** ولا (رخيص) * أبدا", ["مو", "مريح", "ولا", "رخيص", "*", "أبدا"]),
        ("#غير_نظيف غير&nbsp;<b>مرتب</b> &amp;", ["غير", "نظيف", "غير", "مرتب", "&amp;"]),
        ("الفطور (بعد التاسعة) :)", ["الفطور", "(", "بعد", "التاسعة", ")", ":)"]),
    ],
)
def test_words_are_kept_whole(text, words):
    assert [text[start:end] for _, start, end in written_words(text)] == words


@pytest.mark.parametrize("word", ["الغُرفـــة", "الغرررفة", "ﺍﻟﻐﺮﻓﺔ", "الغر\u200cفة"])
def test_spellings_normalise_alike(word):
    assert normalize(word) == "الغرفة"


def test_folding_and_unvowelling():
    assert fold("إطلالة") == fold("اطلاله")
    assert unvowelled("إِطْلالَة") == "إطلالة"
