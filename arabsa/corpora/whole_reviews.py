"""Tables that give whole reviews their categories, and name no terms."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from arabsa.corpora.builder import Builder
from arabsa.corpora.opinion_fields import parse_flag, split_items
from arabsa.corpora.polarities import parse_polarity
from arabsa.corpora.records import Categories
from arabsa.results import Polarity
from arabsa.tables import Table
from arabsa.tables.cells import cell_text

Cells = Mapping[str, Any]

_ABSENT = frozenset(["", "none", "null", "nan", "n/a", "na", "not mentioned", "غير مذكور", "لا يوجد"])
# A column holds labels if this share of its filled cells can be read as such. The others are faults.
_MOSTLY = 0.8
_LONGEST_CELL = 20_000


class Layout(NamedTuple):
    """`read` gives a row's categories, or raises ValueError. Where a row may hold only some, `rows_join` by text."""

    read: Callable[[Cells], Categories]
    rows_join: bool = False


def parse_categories(value: object) -> Categories:
    """Names with their polarities, as in {"price": "negative"}, or a list of names alone."""
    if isinstance(value, dict):
        return tuple((str(name).strip(), optional_polarity(said)) for name, said in value.items() if str(name).strip())
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return tuple((name.strip(), None) for name in value if name.strip())
    raise ValueError('the categories cannot be read. Write them as {"PRICE": "negative"} or as ["PRICE"]')


def optional_polarity(value: object) -> Polarity | None:
    return parse_polarity(value) if cell_text(value).strip() else None


def object_layout(table: Table, rows: Sequence[Cells]) -> Layout | None:
    """One column whose cells are objects of categories and polarities."""

    def read(cell: object) -> Categories:
        if isinstance(cell, dict) or not (text := cell_text(cell).strip()):
            return parse_categories(cell or {})
        try:
            # This reads JSON and also what Python prints. It runs nothing.
            found = ast.literal_eval(text[:_LONGEST_CELL].replace(": null", ": None").replace(":null", ":None"))
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            found = None
        return parse_categories(found if isinstance(found, dict) else None)

    objects = (name for name in table.columns if any(cell_text(row.get(name)).lstrip()[:1] == "{" for row in rows))
    column = next((name for name in objects if _holds(read, name, rows)), None)
    return Layout(lambda cells: read(cells.get(column))) if column else None


def listed_layout(names: str, polarities: str | None) -> Layout:
    """A column with one category or a list of them, and perhaps one with a polarity for each or for all."""

    def read(cells: Cells) -> Categories:
        listed, said = (split_items(cell_text(cells.get(column or ""))) for column in (names, polarities))
        if listed and len(said) > 1 and len(said) != len(listed):
            raise ValueError(f"it lists {len(listed)} categories and {len(said)} polarities. Give one for each")
        said = said if listed and len(said) > 1 else (said or [""]) * len(listed)
        return tuple(zip(listed, map(optional_polarity, said), strict=True))

    return Layout(read, rows_join=True)


def wide_layout(columns: Iterable[str], rows: Sequence[Cells]) -> Layout | None:
    """A column for each category, which holds a polarity or only a mark."""
    columns = list(columns)
    marked = [column for column in columns if _holds(_is_marked, column, rows)]
    signed = [column for column in columns if _holds(parse_polarity, column, rows)]
    if set(signed) <= set(marked):
        if len(marked) < 2:
            return None
        return Layout(lambda cells: tuple((name, None) for name in marked if _is_marked(_filled(cells, name))))
    # Among polarities in words, a column of 0 and 1 is something else, such as "verified".
    in_numbers = all(_holds(float, column, rows) for column in signed)
    signed = [column for column in signed if in_numbers or column not in marked]
    # Where no cell is left empty, 0 can only mean that a review does not speak of the category.
    absent = {"0", "0.0"} if in_numbers and all(_filled(row, name) for row in rows for name in signed) else set()

    def read(cells: Cells) -> Categories:
        filled = {name: _filled(cells, name) for name in signed}
        return tuple((name, parse_polarity(cell)) for name, cell in filled.items() if cell and cell not in absent)

    return Layout(read) if len(signed) > 1 else None


def add_reviews(table: Table, text: str, layout: Layout, builder: Builder) -> None:
    """A faulty row takes its review out, which would else lack a category."""
    groups: dict[object, list[tuple[int, Cells]]] = defaultdict(list)
    for number, cells in table:
        groups[(layout.rows_join and cell_text(cells.get(text)).strip()) or number].append((number, cells))
    for group in groups.values():
        number, first = group[0]
        with builder.optional(f"row {number}" + f" and {len(group) - 1:,} more" * (len(group) > 1)):
            categories = [pair for _, cells in group for pair in layout.read(cells)]
            builder.add(cell_text(first.get(text)), [], None, categories)


def _filled(cells: Cells, column: str) -> str:
    text = cell_text(cells.get(column)).strip()
    return "" if text.lower() in _ABSENT else text


def _is_marked(cell: object) -> bool:
    return cell_text(cell).strip() in ("✓", "✔") or parse_flag({"a category's mark": cell}, "a category's mark")


def _holds(read: Callable[[Any], object], column: str, rows: Sequence[Cells]) -> bool:
    """Whether most of a column's filled cells can be read in this way. A single -1 rules out marks."""
    cells, faults = [row[column] for row in rows if _filled(row, column)], 0
    for cell in cells:
        try:
            read(cell)
        except (ValueError, TypeError):
            faults += len(cells) if read is _is_marked and cell_text(cell).strip().startswith("-1") else 1
    return bool(cells) and faults <= (1 - _MOSTLY) * len(cells)
