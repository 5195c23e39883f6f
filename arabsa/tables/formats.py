"""The records of each file format, before any header is known."""

import csv
import io
import json
import zipfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from arabsa.errors import InputError, require
from arabsa.files import StrPath
from arabsa.language.text.decoding import MAX_LINE_LENGTH, open_binary

MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_CELLS = 50_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
MAX_PACKING_RATIO = 100
TOO_LONG = f"the line has over {MAX_LINE_LENGTH:,} characters; split it"

# A record that cannot be read is a string that says why.
Grid = Callable[[], Iterator[Sequence[Any] | str]]
Record = dict[str, Any] | str


def delimited(lines: Iterable[str], delimiter: str) -> Iterator[list[str] | str]:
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
        try:
            for cells in csv.reader(feed(), delimiter=delimiter[0], strict=True, skipinitialspace=len(delimiter) > 1):
                yield cells if len(taken[-1]) < MAX_LINE_LENGTH - 1 else TOO_LONG
                taken.clear()
            return
        except csv.Error:
            line = taken[0].rstrip("\r\n")
            returned.extendleft(reversed(taken[1:]))
            taken.clear()
            yield line.split(delimiter[0]) if len(line) < MAX_LINE_LENGTH - 1 else TOO_LONG


def json_records(lines: Iterable[str]) -> Iterator[Record]:
    """One object a line. A blank line is an empty record."""
    parse = json.JSONDecoder(strict=False).decode
    for line in lines:
        try:
            record = parse(line) if line.strip() else {}
        except (ValueError, RecursionError):
            record = None
        if len(line) >= MAX_LINE_LENGTH - 1:
            yield TOO_LONG
        else:
            yield record if isinstance(record, dict) else 'not a JSON object; write one {"text": ...} on each line'


def parquet_records(path: StrPath) -> Iterator[Record]:
    """The rows of a Parquet file."""
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    try:
        with open_binary(path) as file:
            for batch in parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False).iter_batches(2000):
                yield from batch.to_pylist()
    except (arrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{path}: not a whole Parquet file ({error}). Export it again.") from error


def sheets(path: StrPath) -> dict[str, Grid]:
    """The sheets of an Excel workbook by name, the visible ones first."""
    from openpyxl import load_workbook

    with open_binary(path) as file:
        packed = io.BytesIO(file.read())
    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(packed).infolist())
        limit = min(MAX_UNPACKED_BYTES, 1_000_000 + MAX_PACKING_RATIO * packed.getbuffer().nbytes)
        if unpacked > limit:
            raise ValueError(f"it unpacks to {unpacked:,} bytes, over the limit of {limit:,}")
        book = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    except Exception as error:  # openpyxl has no error class of its own for damaged files.
        raise _unreadable(path, error) from error
    ordered = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    return {sheet.title: partial(_sheet_rows, path, sheet) for sheet in ordered}


def _sheet_rows(path: StrPath, sheet: Any) -> Iterator[list[Any]]:
    from openpyxl.utils.escape import unescape

    # Some programs state a wrong size for the sheet, which would hide rows.
    sheet.reset_dimensions()
    try:
        cells = 0
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            # A few bytes can name a far row or column, and openpyxl fills in all the cells before it.
            if number > MAX_SHEET_ROWS or (cells := cells + len(row)) > MAX_SHEET_CELLS:
                raise ValueError(f"a sheet spans over {MAX_SHEET_ROWS:,} rows or {MAX_SHEET_CELLS:,} cells")
            yield [unescape(cell) if isinstance(cell, str) else cell for cell in row]
    except Exception as error:
        raise _unreadable(path, error) from error


def _unreadable(path: StrPath, error: Exception) -> InputError:
    cause = " ".join(str(error.__cause__ or error).split())[:200]
    return InputError(f"{path}: cannot be read as an Excel workbook ({cause}). Save it again as .xlsx or CSV.")
