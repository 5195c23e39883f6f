"""What every format is read into: named columns, and rows that are read as they are needed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from arabsa.errors import InputError, suggestion
from arabsa.language.text.decoding import MAX_LINE_LENGTH
from arabsa.tables.headers import header_key

SAMPLE_ROWS = 200
TOO_LONG = f"the line has over {MAX_LINE_LENGTH:,} characters; split it"
_MOST_NOTES = 20

# A row's number as the user's editor shows it, its cells, and why it is refused, if it is. A blank row has no cells.
Row = tuple[int, dict[str, Any], str | None]


class Line(NamedTuple):
    """A row of a CSV file or a sheet, before any header is known. A `fault` refuses it, and a `note` is told."""

    cells: Sequence[Any]
    fault: str | None = None
    note: str | None = None


Grid = Callable[[], Iterator[Line]]


@dataclass(frozen=True)
class Table:
    """Iterating gives `(row_number, cells)` for each row that is not blank, and raises at a row that is unreadable.

    `rows()` gives every row with its fault, for a job that goes on past one. `notes` are for the user to read.
    """

    path: str
    columns: list[str]
    rows: Callable[[], Iterator[Row]]
    notes: list[str] = field(default_factory=list)
    rereadable: bool = True

    def __iter__(self) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, cells, fault in self.rows():
            if fault:
                raise InputError(f"{self.path}, row {number}: {fault}.")
            if cells:
                yield number, cells

    def find(self, *names: str) -> str | None:
        """The real header for the first of these names that is present, ignoring case and stray spaces."""
        keys = {header_key(column): column for column in reversed(self.columns)}
        found = (name if name in self.columns else keys.get(header_key(name)) for name in names)
        return next(filter(None, found), None)

    def column(self, name: str) -> str:
        """The real header for a name that must be present."""
        if found := self.find(name):
            return found
        advice = suggestion(name, self.columns)
        columns = "" if advice.startswith("Choose") else f" Its columns: {listed(self.columns)}."
        raise InputError(f"{self.path} has no column {name!r}. {advice}{columns}")

    def sample(self) -> list[dict[str, Any]]:
        """The cells of the first rows."""
        return list(islice((cells for _, cells, _ in self.rows() if cells), SAMPLE_ROWS))

    def note(self, message: str) -> None:
        """Keep something to tell about a row: once, however often the rows are read, and not without end."""
        if len(self.notes) >= _MOST_NOTES:
            message = "More rows are like these."
        if message not in self.notes:
            self.notes.append(message)

    @property
    def is_analysed(self) -> bool:
        """Whether it holds its own opinions, as a file that `arabsa analyze` wrote does."""
        if {"review_polarity", "aspect", "polarity"} <= set(self.columns):
            return True
        return {"text", "opinions"} <= set(self.columns) and any(
            isinstance(cells.get("opinions"), list) for cells in self.sample()
        )


def listed(names: Iterable[str]) -> str:
    """Names for a message."""
    return ", ".join(repr(name[:60]) for name in islice(names, 40))
