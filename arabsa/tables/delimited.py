"""The rows of a CSV file, stray quotes and all."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator

from arabsa.language.text.decoding import MAX_LINE_LENGTH
from arabsa.tables.table import TOO_LONG, Line

_DIGITS = re.compile(r"\d+")
_STRAY = "has a quote that is not closed, so it and the lines below were read as separate rows"
_MAYBE_STRAY = "runs over lines that look like rows of their own. If they are, remove its stray quote"


def delimited(lines: Iterable[str], delimiter: str) -> Iterator[Line]:
    """CSV records, under a delimiter that a space may follow.

    A stray quote is read as text, where a lenient reader would swallow the rows after it.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    source = iter(lines)
    taken: list[str] = []
    returned: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(source, ""):
            taken.append(line)
            yield line

    while True:
        note = None
        try:
            for cells in csv.reader(feed(), delimiter=delimiter[0], strict=True, skipinitialspace=len(delimiter) > 1):
                rows = _as_rows(taken, delimiter[0], len(cells)) if len(taken) > 1 else []
                if _numbered_alike(rows):
                    note = _STRAY
                    break
                yield _line(cells, taken[-1], _MAYBE_STRAY if len(rows) > 2 else None)
                taken.clear()
            else:
                return
        except csv.Error:
            pass
        first = taken[0].rstrip("\r\n")
        returned.extendleft(reversed(taken[1:]))
        taken.clear()
        yield _line(first.split(delimiter[0]), first, note)


def _line(cells: list[str], text: str, note: str | None) -> Line:
    return Line(cells, None, note) if len(text) < MAX_LINE_LENGTH - 1 else Line([], TOO_LONG)


def _as_rows(lines: list[str], delimiter: str, width: int) -> list[list[str]]:
    """The lines of a record as rows, if each has the cells of one. Two stray quotes may have joined them."""
    first, *later = [line.rstrip("\r\n").split(delimiter) for line in lines if line.strip()]
    return [first, *later] if len(first) >= width > 1 and {len(row) for row in later} == {width} else []


def _numbered_alike(rows: list[list[str]]) -> bool:
    """Whether a column holds an id, a date or a rating of one form in every row."""
    for column in zip(*rows, strict=False):
        cells = [cell.strip() for cell in column]
        forms = {_DIGITS.sub("0", cell) for cell in cells}
        # A list inside a review counts from 1, whatever the id of its row.
        is_list = cells[1:3] == ["1", "2"] and cells[0] != "0"
        if len(forms) == 1 and "0" in forms.pop() and not is_list:
            return True
    return False
