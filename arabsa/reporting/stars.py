"""Reading stars as people write them."""

import re
from functools import lru_cache

from arabsa.language.text.spelling import fold
from arabsa.tables.cells import cell_text

MAX_STARS = 10
# The first number, as in "4", "٤٫٥", "4/5" and "Rated 4.0 out of 5", but not in Excel's "#DIV/0!".
_NUMBER = re.compile(r"[^\d#/-]{0,20}(\d+(?:[.,٫]\d+)?)(?:\D{1,12}(?:5|10|٥|١٠)(?:[.,]0)?)?\D{0,20}")
_IN_WORDS = {"نجمه": 1, "نجمهواحده": 1, "نجمتان": 2, "نجمتين": 2, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def read_stars(cell: object) -> float | None:
    """A rating on a scale of up to ten, or None if the cell holds none."""
    return _read(cell_text(cell)[:60])


@lru_cache(maxsize=1000)
def _read(text: str) -> float | None:
    if found := _NUMBER.fullmatch(text):
        stars = float(re.sub("[,٫]", ".", found[1]))
        return stars if stars <= MAX_STARS else None
    drawn = text.count("★") + text.count("⭐")
    return drawn if 0 < drawn <= MAX_STARS else _IN_WORDS.get(fold(text))
