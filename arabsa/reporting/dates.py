"""Reading dates as people have them: Excel's, day or month first, in Arabic digits or words, and قبل شهرين."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Any, NamedTuple

from arabsa.errors import InputError, suggestion
from arabsa.language.text.spelling import fold
from arabsa.reporting.cues import DATE_WORDS
from arabsa.tables.cells import cell_text

PRECISIONS = ("day", "week", "month", "year")
ORDERS = ("dmy", "mdy", "ymd")
_FIRST_YEAR = 1990
_LONGEST = 80
_EXCEL_EPOCH, _UNIX_EPOCH = datetime(1899, 12, 30), datetime(1970, 1, 1)

_CLOCK = re.compile(
    r"(?:\bat |الساعه |(?<=\d)t)?(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?"
    r"(?: ?(?:[ap]\.?m\b\.?|[صم]\b|صباحا|مساء))?(?: ?(?:z|utc|gmt))?(?: ?[+-]\d\d?(?::?\d\d)?\b)?"
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_THREE_NUMBERS = re.compile(r"\D*?(\d{4}|\d\d?) ?[-/.\\ ] ?(\d\d?) ?[-/.\\ ] ?(\d{4}|\d\d?)\D*")
_DATE_WORD = re.compile(rf"\b(?:{'|'.join(DATE_WORDS)})\b")
# Google Maps writes "تاريخ التعديل: قبل شهر" (edited: a month ago) and "قبل يومين (2)".
_ASIDE = re.compile(r"^[^:\d]*:|^edited |\(\d+\)")
# 2025, 3 Mar 25, or Excel's Mar-25. In "25 March" dateparser would take the day for a year, and in "Q1" for a day.
_HAS_YEAR = re.compile(r"^(?!.*\bq\d)(?:.*\d{4}|\D*\d+\D+\d\d|\D+-\d\d$)")
_ONE_AGO = re.compile(r"^قبل (دقيقه|ساعه|يوم|اسبوع|شهر|سنه|عام)(?: 1)?$")


class Stamp(NamedTuple):
    """A date, how precise it is, and whether it was counted back from the day of the export."""

    day: date
    precision: str = "day"
    relative: bool = False


class Numbers(NamedTuple):
    """A date such as 03/04/2025, whose meaning only the rest of its column can settle."""

    first: int
    second: int
    third: int


def read_date(cell: object, as_of: date) -> Stamp | Numbers | None:
    """What a cell says, or None if it is no date."""
    return _read_text(_CLOCK.sub("", cell_text(cell)[:_LONGEST].lower()), as_of)


@lru_cache(maxsize=20_000)
def _read_text(written: str, as_of: date) -> Stamp | Numbers | None:
    # Each word is folded alone, since folding drops spaces.
    text = _CLOCK.sub("", " ".join(map(fold, written.split()))).strip(" ,،")
    text = re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), text).replace("٫", ".")
    if not text:
        return None
    if _NUMBER.fullmatch(text):
        stamp = _read_number(float(text))
    elif found := _THREE_NUMBERS.fullmatch(text):
        numbers = Numbers(*map(int, found.groups()))
        if len(found[1]) < 4:
            return numbers if any(in_order(numbers, order) for order in ORDERS) else None
        stamp = in_order(numbers, "ymd")
    else:
        stamp = _read_words(text, as_of)
    return stamp if stamp and _is_plausible(stamp.day.year) else None


def _is_plausible(year: int) -> bool:
    """Leaves out typing slips, Hijri years and the placeholders of databases."""
    return _FIRST_YEAR <= year <= date.today().year + 1


def _read_number(number: float) -> Stamp | None:
    """The ranges of 2025, Excel's day count, 202503, 20250304 and Unix time do not overlap."""
    whole = int(number)
    if number < 10_000:
        return Stamp(date(whole, 1, 1), "year") if _is_plausible(whole) and whole == number else None
    if number < 100_000:
        return Stamp((_EXCEL_EPOCH + timedelta(days=whole)).date())
    if number < 1_000_000:
        month = in_order(Numbers(whole // 100, whole % 100, 1), "ymd")
        return month and month._replace(precision="month")
    if number < 100_000_000:
        return in_order(Numbers(whole // 10_000, whole // 100 % 100, whole % 100), "ymd")
    while whole > 10**10:  # Milliseconds, or finer.
        whole //= 1000
    return Stamp((_UNIX_EPOCH + timedelta(seconds=whole)).date())


def _read_words(text: str, as_of: date) -> Stamp | None:
    text = _DATE_WORD.sub(lambda word: DATE_WORDS[word[0]], _ASIDE.sub("", text).strip())
    text = _ONE_AGO.sub(r"قبل 1 \1", text)
    # Folding made ة a ه, and dateparser knows only the proper spelling.
    text = re.sub(r"(دقيق|ساع|سن|ثاني|جمع)ه", r"\1ة", text)
    for relative in (True, False) if _HAS_YEAR.search(text) else (True,):
        found = _parser(as_of, relative).get_date_data(text)
        if found.date_obj:
            return Stamp(found.date_obj.date(), found.period if found.period in PRECISIONS else "day", relative)
    return None


@cache
def _parser(as_of: date, relative: bool) -> Any:
    from dateparser.date import DateDataParser

    settings = {
        "PARSERS": ["relative-time" if relative else "absolute-time"],
        "RELATIVE_BASE": datetime.combine(as_of, time(23, 59)),
        "REQUIRE_PARTS": [] if relative else ["month", "year"],
    }
    return DateDataParser(languages=["ar", "en"], settings=settings)


def in_order(numbers: Numbers, order: str) -> Stamp | None:
    """The date that three numbers make in an order such as dmy, if they make one."""
    parts = dict(zip(order, numbers, strict=True))
    year = parts["y"] + 2000 if parts["y"] < 100 else parts["y"]
    try:
        return Stamp(date(year, parts["m"], parts["d"])) if _is_plausible(year) else None
    except ValueError:
        return None


def check_order(order: str | None) -> None:
    """Refuse an order that is not one of ORDERS."""
    if order is not None and order not in ORDERS:
        raise InputError(f"There is no date order {order!r}. {suggestion(order, ORDERS)}")


def settled_order(examples: Mapping[Numbers, str]) -> str | None:
    """The one order that reads all of a column's dates; None where several read them differently, or none does."""
    readings = {order: [in_order(numbers, order) for numbers in examples] for order in ORDERS}
    whole = {order: [stamp.day for stamp in read if stamp] for order, read in readings.items() if all(read)}
    # Nearly any 13/03/25 could be year first. That is in earnest only where it brings the dates closer together.
    spans = {order: max(days) - min(days) for order, days in whole.items() if days}
    if "ymd" in spans and any(span <= spans["ymd"] for order, span in spans.items() if order != "ymd"):
        del whole["ymd"]
    return next(iter(whole)) if len(set(map(tuple, whole.values()))) == 1 else None
