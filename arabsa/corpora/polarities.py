"""The ways in which people write a polarity."""

from arabsa.language.text.spelling import fold
from arabsa.results import Polarity

_SPELLINGS: dict[Polarity, str] = {
    "positive": "positive pos + 1 +1 إيجابي إيجابية موجب",
    "negative": "negative neg - -1 1- سلبي سلبية سالب",
    "neutral": "neutral neu conflict mixed 0 محايد محايدة حيادي",
}
_POLARITIES = {fold(word): polarity for polarity, words in _SPELLINGS.items() for word in words.split()}
_SIGNS = str.maketrans("−–٠١۰۱", "--0101")


def parse_polarity(value: object) -> Polarity:
    """Read a word in English or Arabic, or 1, 0 or -1. SemEval's `conflict` is read as neutral."""
    written = "" if value is None else str(value)
    polarity = _POLARITIES.get(fold(written).translate(_SIGNS).strip("[]'\"\t\r\n").removesuffix(".0").rstrip("."))
    if polarity is None:
        fault = f"the polarity {written[:40]!r} is unknown" if written.strip() else "the polarity is missing"
        raise ValueError(f"{fault}. Write positive, negative or neutral, or 1, -1 or 0")
    return polarity
