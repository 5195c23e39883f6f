"""Whether a text is written in Arabic letters."""

import re

# Letters and their presentation forms. Digits, punctuation, diacritics and tatweel alone are not Arabic text.
ARABIC_LETTER = re.compile(r"[\u0621-\u063a\u0641-\u064a\u0671-\u06d3\ufb50-\ufdfb\ufe80-\ufefc]")


def has_arabic(text: str) -> bool:
    """Whether a text holds an Arabic letter."""
    return ARABIC_LETTER.search(text) is not None
