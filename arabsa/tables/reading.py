"""A file of any supported format as a table: named columns, and rows read as they are needed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from arabsa.errors import InputError, suggestion
from arabsa.files import StrPath
from arabsa.language.text.decoding import MAX_LINE_LENGTH, STDIN, detect_encoding, open_binary, read_lines
from arabsa.tables import formats
from arabsa.tables.cells import cell_text, is_blank
from arabsa.tables.headers import TEXT_HEADERS, distinct, evident_column, header_key, locate_header

# A row's number as the user's editor shows it, its cells, and why it is refused, if it is. A blank row has no cells.
Row = tuple[int, dict[str, Any], str | None]

_SAMPLE_ROWS = 200
# No text holds the first, a noncharacter, so under it each record is one cell, commas and all.
_DELIMITERS = ("\ufdd0", ",", ";", "\t", "|", "\u061b", ", ", "; ")
_SAVE_AS = {b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file", b"\x1f\x8b": "compressed", b"%PDF": "a PDF"}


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
        listed = "" if advice.startswith("Choose") else f" Its columns: {_listed(self.columns)}."
        raise InputError(f"{self.path} has no column {name!r}. {advice}{listed}")


def read_table(
    path: StrPath, *, columns: Iterable[str] = (), encoding: str | None = None, sheet: str | None = None
) -> Table:
    """Open CSV, TSV, JSON Lines, Excel or Parquet. `columns` are names that help to find the header below a title."""
    with open_binary(path) as file:
        start = file.read(4)
    for signature, kind in _SAVE_AS.items():
        if start.startswith(signature):
            raise InputError(f"{path} is {kind}. Save it as a plain .xlsx or CSV file.")
    if start == b"PAR1":
        return _record_table(path, partial(formats.parquet_records, path))
    if start == b"PK\x03\x04":
        return _workbook_table(path, list(columns), sheet)
    lines = partial(read_lines, path, encoding or detect_encoding(path))
    first = next(filter(str.strip, lines()), "").strip()
    if Path(path).suffix.lower() in (".json", ".jsonl", ".ndjson") or first.startswith('{"'):
        if first.startswith("[") or first == "{":
            raise InputError(f"{path} is not JSON Lines. Write one object on each line, with no list around them.")
        return _record_table(path, lambda: formats.json_records(lines()))

    def grid(delimiter: str) -> formats.Grid:
        return lambda: formats.delimited(lines(), delimiter)

    return _grid_table(path, {delimiter: grid(delimiter) for delimiter in _DELIMITERS}, list(columns))[1]


def read_reviews(
    path: StrPath, column: str | None = None, encoding: str | None = None, sheet: str | None = None
) -> tuple[Table, str]:
    """A table and the name of its column of reviews. Standard input and a .txt are one review a line."""
    if column is None and (path == STDIN or Path(path).suffix.lower() in (".txt", ".text")):
        return _line_table(path, encoding or ("utf-8" if path == STDIN else detect_encoding(path))), "text"
    table = read_table(path, columns=TEXT_HEADERS if column is None else [column], encoding=encoding, sheet=sheet)
    if column is not None:
        return table, table.column(column)
    sample = list(islice((cells for _, cells, _ in table.rows() if cells), _SAMPLE_ROWS))
    if evident := evident_column(table.columns, sample):
        return table, evident
    raise InputError(
        f"{path}: name the column of reviews with --column. Its columns: {_listed(table.columns)}. "
        "If those are not headers, add a header row, or save one review a line as .txt."
    )


def read_texts(path: StrPath, column: str | None = None, encoding: str | None = None) -> Iterator[str]:
    """Just the reviews of a file, one for each row that is not blank."""
    table, name = read_reviews(path, column, encoding)
    return (cell_text(cells.get(name)) for _, cells in table)


def _listed(columns: Sequence[str]) -> str:
    return ", ".join(repr(name[:60]) for name in columns[:40])


def _line_table(path: StrPath, encoding: str) -> Table:
    def rows() -> Iterator[Row]:
        for number, line in enumerate(read_lines(path, encoding), 1):
            if len(line) >= MAX_LINE_LENGTH - 1:
                yield number, {}, formats.TOO_LONG
            else:
                yield number, {"text": line.rstrip("\r\n")} if line.strip() else {}, None

    return Table("standard input" if path == STDIN else str(path), ["text"], rows, rereadable=path != STDIN)


def _record_table(path: StrPath, records: Callable[[], Iterator[formats.Record]]) -> Table:
    def rows() -> Iterator[Row]:
        for number, record in enumerate(records(), 1):
            yield (number, {}, record) if isinstance(record, str) else (number, record, None)

    sample = islice((cells for _, cells, _ in rows() if cells), _SAMPLE_ROWS)
    if columns := list({name: None for cells in sample for name in cells}):
        return Table(str(path), columns, rows)
    fault = next((f", row {number}: {fault}" for number, _, fault in rows() if fault), " holds no rows")
    raise InputError(f"{path}{fault}.")


def _workbook_table(path: StrPath, names: list[str], sheet: str | None) -> Table:
    sheets = formats.sheets(path)
    if sheet is not None:
        if sheet not in sheets:
            raise InputError(f"{path} has no sheet {sheet!r}. {suggestion(sheet, sheets)}")
        sheets = {sheet: sheets[sheet]}
    chosen, table = _grid_table(path, sheets, names, open_ended=True)
    if others := [name for name, grid in sheets.items() if name != chosen and any(islice(grid(), _SAMPLE_ROWS))]:
        table.notes.append(f"Read the sheet {chosen!r} and not {_listed(others)}; choose another with --sheet.")
    return table


def _grid_table(
    path: StrPath, grids: dict[str, formats.Grid], names: list[str], open_ended: bool = False
) -> tuple[str, Table]:
    """The table of the sheet or delimiter that fits best. Only in a sheet is a cell past the header a new column."""
    heads = {key: list(islice(grid(), _SAMPLE_ROWS)) for key, grid in grids.items()}
    located = {key: found for key, head in heads.items() if (found := locate_header(head, names))}
    if not located:
        raise InputError(f"{path} holds no rows.")
    chosen = max(located, key=lambda key: located[key][0])
    at = located[chosen][1]
    header, *body = heads[chosen][at:]
    # Excel pads rows with empty cells, so a column with no header counts only where it is used.
    used = {i for row in [header, *body] if not isinstance(row, str) for i, c in enumerate(row) if not is_blank(c)}
    width = max(used) + 1 if open_ended else min(max(used) + 1, len(header))
    headers = distinct(header, width)
    columns = [name for i, name in enumerate(headers) if i in used]
    padding = set(headers).difference(columns)

    def read(row: Sequence[Any]) -> tuple[dict[str, Any], str | None]:
        if all(map(is_blank, row)):
            return {}, None
        if all(map(is_blank, row[width:])):
            cells = zip_longest(headers, row[:width])
            return {name: cell for name, cell in cells if name not in padding or not is_blank(cell)}, None
        fault = f"{len(row)} cells under {len(header)} headers; put quotes around text that holds {chosen[0]!r}"
        overflows = len(row) > len(header) and not open_ended
        return dict(zip(distinct(headers, len(row)), row, strict=True)), fault if overflows else None

    def rows() -> Iterator[Row]:
        for number, row in enumerate(islice(grids[chosen](), at + 1, None), at + 2):
            yield (number, {}, row) if isinstance(row, str) else (number, *read(row))

    return chosen, Table(str(path), columns, rows, [f"Took row {at + 1} as the header."] if at else [])
