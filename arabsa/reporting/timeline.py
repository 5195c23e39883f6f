"""The dates of the reviews, gathered as they stream by and settled at the end."""

from datetime import date

from arabsa.errors import InputError
from arabsa.reporting.dates import Numbers, Stamp, check_order, in_order, read_date, settled_order
from arabsa.reporting.ledger import Column
from arabsa.tables.cells import cell_text


class Timeline:
    """A date for each review of the ledger. Relative ones count back from `as_of`, which is today by default."""

    def __init__(self, as_of: object = None, order: str | None = None) -> None:
        check_order(order)
        self.as_of = date.today() if as_of is None else _day(as_of)
        self.column: Column[Stamp | Numbers | None] = Column()
        self.unreadable: str | None = None
        self._order = order
        self._examples: dict[Numbers, str] = {}

    def follow(self, whole: "Timeline") -> None:
        """Read a group's dates in the order that the whole column shows."""
        self._order, self._examples = whole._order, whole._examples

    def witness(self, cell: object) -> Stamp | Numbers | None:
        """Read a cell. Even that of a review which is left out may show the order of day and month."""
        found = read_date(cell, self.as_of)
        if isinstance(found, Numbers) and found not in self._examples:
            self._examples[found] = cell_text(cell).strip()
        return found

    def append(self, cell: object) -> None:
        found = None if cell is None else self.witness(cell)
        if not found and not self.unreadable and cell is not None:
            self.unreadable = cell_text(cell).strip()[:40]
        self.column.append(found)

    @property
    def doubt(self) -> str | None:
        """A date such as 03/04/2025, if the column leaves the order of day and month open."""
        if self._order or settled_order(self._examples):
            return None
        return next(text for numbers, text in self._examples.items() if numbers.first != numbers.second)

    def stamps(self) -> list[Stamp | None]:
        """The date of each of the column's distinct values. While the order is in doubt, none has one."""
        if not (order := self._order or settled_order(self._examples)):
            return [None] * len(self.column.values)
        return [in_order(value, order) if isinstance(value, Numbers) else value for value in self.column.values]


def _day(as_of: object) -> date:
    found = read_date(as_of, date.today())
    if not isinstance(found, Stamp) or found.precision != "day":
        raise InputError(f"Cannot count dates from {cell_text(as_of)!r}. Give a day, year first, such as 2025-03-14.")
    return found.day
