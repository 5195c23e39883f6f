"""Normalised spellings. They sit beside a word and never replace the text."""

import re
import unicodedata

import regex

_SILENT = regex.compile(r"[\p{M}\p{Cf}\u0640]+")
_STRETCH = re.compile(r"([^\W\d])\1{2,}")
_VARIANTS = {"أ": "ا", "إ": "ا", "آ": "ا", "ٱ": "ا", "ى": "ي", "ی": "ي", "ے": "ي", "ک": "ك", "گ": "ك", "ڪ": "ك"}
_VARIANTS |= {"ھ": "ه", "ہ": "ه", "ۀ": "ه", "ۃ": "ة", "ڤ": "ف", "پ": "ب", "چ": "ج"}
_LETTERS = str.maketrans(_VARIANTS)
_UNADORNED = re.compile(r"[ء-غف-ي]*").fullmatch


def normalize(word: str) -> str:
    """Drop diacritics, tatweel and stretching, and unify letter shapes: الغُرفـــة and الغرررفة give الغرفة."""
    if _UNADORNED(word):
        word = word.replace("أ", "ا").replace("إ", "ا").replace("آ", "ا").replace("ى", "ي")
    else:
        word = _SILENT.sub("", unicodedata.normalize("NFKC", word)).replace(" ", "").translate(_LETTERS).lower()
    return _STRETCH.sub(r"\1", word) if _STRETCH.search(word) else word


def unvowelled(text: str) -> str:
    """Text without diacritics or tatweel, and otherwise as written."""
    return _SILENT.sub("", unicodedata.normalize("NFC", text))


def fold(word: str) -> str:
    """Normalise, and read ة as ه, as many writers do. Words are compared in this form."""
    return normalize(word).replace("ة", "ه")
