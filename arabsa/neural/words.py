"""Written words as the neural models read them."""

import unicodedata

import regex

_SILENT = r"\p{M}\p{Cf}\u0640"
WORD = regex.compile(
    rf"[\p{{Arabic}}&&\p{{L}}][[\p{{Arabic}}&&\p{{L}}]{_SILENT}]*"
    rf"|[\p{{L}}\p{{N}}--\p{{Arabic}}--\u0640][[\p{{L}}\p{{N}}--\p{{Arabic}}]{_SILENT}]*"
    rf"|\d+|[^\s\p{{C}}{_SILENT}]",
    regex.V1,
)
is_arabic = regex.compile(r"[\p{Arabic}&&\p{L}]+", regex.V1).fullmatch
_NOISE = regex.compile(rf"[{_SILENT}\p{{Cs}}]+")
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_PERSIAN = str.maketrans("یک", "يك")


def plain(word: str) -> str:
    """Drop diacritics, tatweel and stretching. Unlike `normalize` it keeps hamza and ى, which encoders know."""
    return _STRETCH.sub(r"\1", _NOISE.sub("", unicodedata.normalize("NFKC", word)).translate(_PERSIAN))


def arabic_words(text: str) -> list[str]:
    """The Arabic words of a text in their plain spelling."""
    return list(filter(is_arabic, map(plain, WORD.findall(text))))
