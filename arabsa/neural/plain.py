"""Words in the spelling that the neural models read."""

import unicodedata

import regex

from arabsa.language.text.spelling import unvowelled
from arabsa.language.text.words import written_words

is_arabic = regex.compile(r"[\p{Arabic}&&\p{L}]+", regex.V1).fullmatch
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_PERSIAN = str.maketrans("یک", "يك")


def plain(word: str) -> str:
    """Drop diacritics, tatweel and stretching. Unlike `normalize` it keeps hamza and ى, which encoders know."""
    return _STRETCH.sub(r"\1", unvowelled(unicodedata.normalize("NFKC", word)).translate(_PERSIAN))


def arabic_words(text: str) -> list[str]:
    """The Arabic words of a text in their plain spelling."""
    return list(filter(is_arabic, (plain(text[start:end]) for _, start, end in written_words(text))))
