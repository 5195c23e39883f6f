import pytest

from arabsa.language.text.script import has_arabic


@pytest.mark.parametrize("text", ["رائع", "WiFi بطيء", "ﻻ", "ک"])
def test_one_letter_is_enough(text):
    assert has_arabic(text)


@pytest.mark.parametrize("text", ["", "Very good", "el fondo2 7elw", "١٠/١٠ ؟،", "ـــ\u064e", "😍", "\ufeff"])
def test_digits_marks_and_other_scripts_are_not_arabic(text):
    assert not has_arabic(text)
