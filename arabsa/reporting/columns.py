"""Finding a table's columns of stars and dates, and keeping only some of its rows."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any

from arabsa.errors import InputError, suggestion
from arabsa.language.text.spelling import fold
from arabsa.reporting.cues import DATE_HEADERS, STAR_HEADERS
from arabsa.reporting.dates import read_date
from arabsa.reporting.groups import NO_GROUP, group_name
from arabsa.reporting.stars import read_stars
from arabsa.tables import Table
from arabsa.tables.cells import cell_text
from arabsa.tables.layout import FLAT_FIELDS, JSON_FIELDS

_LONGEST_SHOWN = 40
_VALUES_KEPT = 1000
_WHOLE_NUMBER = re.compile(r"(\d{1,15})(?:\.0+)?")


def star_column(table: Table, name: str | None) -> str | None:
    """The column of this name, or else the first with a usual header that holds stars. An empty name means none."""
    return _column(table, name, STAR_HEADERS, "stars", lambda cell: (read_stars(cell) or 0) >= 1)


def date_column(table: Table, name: str | None) -> str | None:
    """The same for dates."""
    return _column(table, name, DATE_HEADERS, "dates", lambda cell: read_date(cell, date.today()) is not None)


def _column(table: Table, name: str | None, usual: Sequence[str], kind: str, fits: Callable[[Any], bool]) -> str | None:
    if name is not None:
        usual = [table.column(name)] if name else []
    elif table.is_analysed:
        # A score there is the analyser's, and an input column of that name has been renamed.
        written = JSON_FIELDS if "opinions" in table.columns else FLAT_FIELDS
        usual = [f"input_{header}" if header in written else header for header in usual]
    candidates = list(dict.fromkeys(filter(None, map(table.find, usual))))
    rows = table.sample() if candidates else []
    for column in candidates:
        filled = [row[column] for row in rows if cell_text(row.get(column)).strip()]
        fitting = sum(map(fits, filled))
        if 2 * fitting >= len(filled) or (name and fitting):
            return column
        fault = f"The column {column!r} does not hold {kind}: it starts with {cell_text(filled[0])[:_LONGEST_SHOWN]!r}."
        if name:
            raise InputError(fault)
        # التقييم may head the stars or the reviews themselves, so text is passed over in silence.
        if max(len(cell_text(cell)) for cell in filled) < _LONGEST_SHOWN:
            table.note(fault)
    return None


class Filter:
    """Conditions written COLUMN=VALUE. A row must meet one for each column that they name, or goes to `dropped`."""

    def __init__(
        self, table: Table, conditions: Iterable[str], dropped: Callable[[dict[str, Any]], object] = lambda cells: None
    ) -> None:
        self._dropped = dropped
        self._wanted: dict[str, dict[str, str]] = {}
        for condition in conditions:
            name, equals, value = condition.partition("=")
            if not equals:
                raise InputError(f"Write the filter {condition!r} as COLUMN=VALUE, such as city=جدة.")
            self._wanted.setdefault(table.column(name.strip()), {})[_key(group_name(value))] = group_name(value)
        self._any_kept = False
        self._met: dict[str, set[str]] = {column: set() for column in self._wanted}
        self._seen: dict[str, set[str]] = {column: set() for column in self._wanted}

    @property
    def conditions(self) -> list[str]:
        return [f"{column} = {' | '.join(values.values())}" for column, values in self._wanted.items()]

    def keeps(self, cells: dict[str, Any]) -> bool:
        """Whether a row meets the conditions."""
        kept = True
        for column, wanted in self._wanted.items():
            value = group_name(cells.get(column))
            if (key := _key(value)) in wanted:
                self._met[column].add(key)
                continue
            kept = False
            if len(self._seen[column]) < _VALUES_KEPT and value != NO_GROUP:
                self._seen[column].add(value[:60])
        if kept:
            self._any_kept = True
        else:
            self._dropped(cells)
        return kept

    def narrowed(self, table: Table) -> Table:
        """The table without the other rows. One that cannot be read stays, to be reported."""
        return replace(table, rows=lambda: (row for row in table.rows() if not row[1] or self.keeps(row[1])))

    def check(self) -> None:
        """After the last row, refuse a value that no row had, since it was likely mistyped."""
        for column, wanted in self._wanted.items():
            for value in (value for key, value in wanted.items() if key not in self._met[column]):
                raise InputError(f"No row has {value!r} under {column!r}. {suggestion(value, self._seen[column])}")
        if self._wanted and not self._any_kept:
            raise InputError(f"No row has both {' and '.join(self.conditions)}.")


@lru_cache(maxsize=10_000)
def _key(value: str) -> str:
    """Values match whatever their case, spaces or spelling of ة and أ, and 5 matches ٥ and 5.0."""
    whole = _WHOLE_NUMBER.fullmatch(value)
    return str(int(whole[1])) if whole else " ".join(map(fold, value.split()))
