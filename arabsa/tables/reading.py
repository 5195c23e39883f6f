"""Opening a file of any supported format as a table, and finding its reviews."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from arabsa.errors import InputError, suggestion
from arabsa.files import STDIN, StrPath
from arabsa.language.text import decoding
from arabsa.tables import jsons, workbooks
from arabsa.tables.cells import cell_text, is_blank
from arabsa.tables.delimited import delimited
from arabsa.tables.headers import TEXT_HEADERS, distinct, evident_column, locate_header, prose_columns, sure_column
from arabsa.tables.layout import FLAT_FIELDS, NUMBER_COLUMN, as_written
from arabsa.tables.parquet import parquet_rows
from arabsa.tables.table import SAMPLE_ROWS, TOO_LONG, Grid, Row, Table, listed

# No text holds the first, a noncharacter, so under it each record is one cell, commas and all.
_DELIMITERS = ("\ufdd0", ",", ";", "\t", "|", "\u061b", ", ", "; ")
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as a plain .xlsx or CSV file",
    b"%PDF": "a PDF. Export the reviews as .xlsx or CSV",
    b"SQLite format": "an SQLite database. Export the reviews as CSV",
    **dict.fromkeys((b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd"), "compressed. Unpack it"),
}
_JSON = re.compile(r'\{\s*("|$)|\[\s*(\{|$)|\[\s*".*"\s*\]$').match
_MARKUP = re.compile(r"<[?!A-Za-z]").match
_DECLARED_MARKUP = re.compile(r"<(\?xml|!doctype|html)", re.IGNORECASE).match
_IS_MARKUP = "is XML or HTML. Save its reviews as CSV, .xlsx or JSON. A SemEval corpus goes to train or evaluate"


def read_table(
    path: StrPath, *, columns: Iterable[str] = (), encoding: str | None = None, sheet: str | None = None
) -> Table:
    """Open CSV, TSV, JSON, Excel or Parquet. `columns` are names that help to find the header below a title."""
    names = list(columns)
    with decoding.open_binary(path) as file:
        start = file.read(16)
    for signature, kind in _UNREAD.items():
        if start.startswith(signature):
            raise InputError(f"{path} is {kind}.")
    if start.startswith(b"PAR1"):
        return _record_table(path, partial(parquet_rows, path))
    if start.startswith(b"PK\x03\x04"):
        return _workbook_table(path, names, sheet)
    encoding = encoding or decoding.detect_encoding(path)
    return _refusing_damage(_text_table(path, names, encoding, sheet), encoding)


def read_reviews(
    path: StrPath, column: str | None = None, encoding: str | None = None, sheet: str | None = None
) -> tuple[Table, str]:
    """A table and the name of its column of reviews. Standard input and a .txt are one review a line."""
    if column is None and (path == STDIN or _suffix(path) in (".txt", ".text")):
        encoding = encoding or ("utf-8" if path == STDIN else decoding.detect_encoding(path))
        return _refusing_damage(_line_table(path, encoding), encoding), "text"
    table = read_table(path, columns=TEXT_HEADERS if column is None else [column], encoding=encoding, sheet=sheet)
    sample = table.sample()
    nested = {name for cells in sample for name, cell in cells.items() if isinstance(cell, dict | list)}
    opened = _record_table(path, lambda: jsons.unnested(table.rows())) if nested else table
    if column is not None:
        found = table.find(column)
        found = found if found and found not in nested else opened.column(column)
    else:
        known = analysed_column(table) if table.is_analysed else sure_column(table.columns, sample)
        found = known or _evident(opened)
    # Objects are opened only to reach the reviews. Otherwise they pass to the output as they are.
    return (table if found in table.columns and found not in nested else opened), found


def read_texts(path: StrPath, column: str | None = None, encoding: str | None = None) -> Iterator[str]:
    """Just the reviews of a file, one for each row that is not blank."""
    table, name = read_reviews(path, column, encoding)
    return (cell_text(cells.get(name)) for _, cells in table)


def analysed_column(table: Table) -> str | None:
    """The column of reviews in a file of results: the one that holds the words of its opinions."""
    if "review_polarity" not in table.columns:
        return "text"
    inputs, sample = [name for name in table.columns if name not in FLAT_FIELDS], table.sample()
    quoted = [(cell_text(cells.get(field)), cells) for cells in sample for field in ("aspect", "trigger")]
    held = {name: sum(words in cell_text(cells.get(name)) for words, cells in quoted if words) for name in inputs}
    most = [name for name in inputs if held[name] == max(held.values())]
    return most[0] if len(most) == 1 else evident_column(most, sample)


def _evident(table: Table) -> str:
    sample = table.sample()
    if found := evident_column(table.columns, sample):
        return found
    prose = prose_columns(table.columns, sample)
    advice = "If those are not headers, add a header row, or save one review a line as .txt."
    raise InputError(
        f"{table.path}: name the column of reviews with --column. Its columns: {listed(table.columns)}. "
        + (f"These hold Arabic sentences: {listed(prose)}." if len(prose) > 1 else advice)
    )


def _suffix(path: StrPath) -> str:
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def _refusing_damage(table: Table, encoding: str) -> Table:
    """A row with bytes that do not decode is refused. Where most rows are, the encoding is wrong."""

    def rows() -> Iterator[Row]:
        sound = damaged = 0
        for number, cells, fault in table.rows():
            if marked := [name for name, cell in cells.items() if decoding.DAMAGE in cell_text(cell)]:
                cells = cells | {name: cell_text(cells[name]).replace(decoding.DAMAGE, "\ufffd") for name in marked}
                fault = decoding.damage_fault(encoding)
                damaged += 1
            else:
                sound += bool(cells)
            yield number, cells, fault
        if damaged > sound:
            raise InputError(f"{table.path}: most rows are {decoding.damage_fault(encoding)}.")

    return replace(table, rows=rows)


def _line_table(path: StrPath, encoding: str) -> Table:
    name = "standard input" if path == STDIN else str(path)

    def rows() -> Iterator[Row]:
        for number, line in enumerate(decoding.read_lines(path, encoding), 1):
            if number == 1 and _DECLARED_MARKUP(line):
                raise InputError(f"{name} {_IS_MARKUP}.")
            if number == 1 and _JSON(line.strip()):
                raise InputError(f"{name} is JSON, not one review a line. Name the field of reviews with --column.")
            if len(line) >= decoding.MAX_LINE_LENGTH - 1:
                yield number, {}, TOO_LONG
            else:
                yield number, {"text": line.rstrip("\r\n")} if line.strip() else {}, None

    return Table(name, ["text"], rows, rereadable=path != STDIN)


def _text_table(path: StrPath, names: list[str], encoding: str, sheet: str | None) -> Table:
    lines = partial(decoding.read_lines, path, encoding)
    first, second, *_ = [*islice(filter(None, map(str.strip, lines())), 2), "", ""]
    if _MARKUP(first):
        raise InputError(f"{path} {_IS_MARKUP}.")
    if not first or not (_JSON(first) or _suffix(path) in (".json", ".jsonl", ".ndjson")):

        def grid(delimiter: str) -> Grid:
            return lambda: delimited(lines(), delimiter)

        return _grid_table(path, {delimiter: grid(delimiter) for delimiter in _DELIMITERS}, names)[1]
    # In JSON Lines a first line may be broken. In a document, it may open a list whose only object follows.
    if second and (jsons.parsed_line(first) is not None or (jsons.parsed_line(second) and not first.endswith("["))):
        return _record_table(path, lambda: jsons.json_lines(lines()))
    rows = jsons.json_document(path, decoding.read_whole(path, encoding), names, sheet)
    return _record_table(path, lambda: iter(rows))


def _record_table(path: StrPath, rows: Callable[[], Iterator[Row]]) -> Table:
    table = Table(str(path), [], rows)
    if columns := list({name: None for cells in table.sample() for name in cells}):
        return replace(table, columns=columns)
    fault = next((f", row {number}: {fault}" for number, _, fault in rows() if fault), " holds no rows")
    raise InputError(f"{path}{fault}.")


def _workbook_table(path: StrPath, names: list[str], sheet: str | None) -> Table:
    sheets = workbooks.sheets(path)
    if sheet is not None:
        if sheet not in sheets:
            raise InputError(f"{path} has no sheet {sheet!r}. {suggestion(sheet, sheets)}")
        sheets = {sheet: sheets[sheet]}
    chosen, table = _grid_table(path, sheets, names, open_ended=True)
    others = [name for name in sheets if name != chosen]
    if filled := [name for name in others if any(line.cells for line in islice(sheets[name](), SAMPLE_ROWS))]:
        table.note(f"Read the sheet {chosen!r} and not {listed(filled)}; choose another with --sheet.")
    return table


def _grid_table(path: StrPath, grids: dict[str, Grid], names: list[str], open_ended: bool = False) -> tuple[str, Table]:
    """The table of the sheet or delimiter that fits best. Only in a sheet is a cell past the header a new column."""
    heads = {key: [line.cells for line in islice(grid(), SAMPLE_ROWS)] for key, grid in grids.items()}
    # In a file of results, the topic CONTENT must not pass for a header.
    names = [*names, NUMBER_COLUMN, "review_polarity"]
    located = {key: found for key, head in heads.items() if (found := locate_header(head, names))}
    if not located:
        raise InputError(f"{path} holds no rows.")
    chosen = max(located, key=lambda key: located[key][0])
    at = located[chosen][1]
    header, *body = heads[chosen][at:]
    # Excel pads rows with empty cells, so a column with no header counts only where it is used.
    used = {i for row in [header, *body] for i, cell in enumerate(row) if not is_blank(cell)}
    width = max(used) + 1 if open_ended else min(max(used) + 1, len(header))
    headers = as_written([name.replace(decoding.DAMAGE, "\ufffd") for name in distinct(header, width)])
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
        for number, line in enumerate(islice(grids[chosen](), at + 1, None), at + 2):
            if line.note:
                table.note(f"Row {number} {line.note}.")
            yield (number, {}, line.fault) if line.fault else (number, *read(line.cells))

    table = Table(str(path), columns, rows, [f"Took row {at + 1} as the header."] if at else [])
    return chosen, table
