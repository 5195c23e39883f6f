"""Single cells: which are missing, and how each reads as text or is stored."""

import json
import re
from datetime import date, datetime
from typing import Any

from arabsa.language.text.script import ARABIC_LETTER

ARABIC_WORD = re.compile(rf"{ARABIC_LETTER.pattern}\S*")
# Excel keeps fifteen digits of a number, so a longer one, such as a tweet's id, is stored as text.
EXACT = 10**15


def is_missing(cell: Any) -> bool:
    """Whether a cell is None, NaN, NaT or pandas' NA."""
    try:
        return cell is None or bool(cell != cell)
    except TypeError:
        return True


def is_blank(cell: object) -> bool:
    """Whether a cell of a file holds nothing but space."""
    return cell is None or (isinstance(cell, str) and not cell.strip())


def cell_text(cell: object) -> str:
    """A cell as text; a missing value is the empty string."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if is_missing(cell) else str(cell).removesuffix(" 00:00:00")


def kind_of(cell: Any) -> type | None:
    """The type under which every format holds a cell exactly: `str` if it must be spelt out, None if it is missing."""
    if is_missing(cell):
        return None
    if isinstance(cell, datetime):
        return str if cell.tzinfo else datetime
    kind = type(cell)
    return kind if kind in (bool, date) or (kind in (int, float) and abs(cell) < EXACT) else str


def plain(cell: object) -> object:
    """A cell as a value of its `kind_of`."""
    kind = kind_of(cell)
    return cell_text(cell) if kind is str else kind and cell
