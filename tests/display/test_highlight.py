import re

from arabsa.display.escaping import printable
from arabsa.display.highlight import highlighted

MINUS = "\u200f−\u200f"


def shown(html):
    return re.sub("<.*?>", "", html)


def test_overlapping_spans_show_each_letter_once():
    html = highlighted("خدمة الغرف سيئة", [(0, 10, "negative"), (5, 10, "negative")], [(5, 15, False)])
    assert shown(html) == f"خدمة الغرف{MINUS} سيئة"


def test_the_sign_never_splits_a_written_word():
    assert shown(highlighted("غرفتنا ضيقة", [(0, 4, "negative")], [])) == f"غرفتنا{MINUS} ضيقة"


def test_users_text_stays_text_in_a_terminal():
    assert printable("a\x1b[2J\x9b\r\u202eغرفة\nb") == "a [2J   غرفة b"
    assert printable("a\nb", lines=True) == "a\nb"
