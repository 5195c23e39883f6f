"""Rows into CSV, Excel and Parquet. In a spreadsheet, text stays text and never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import chain, islice
from typing import Any, BinaryIO

from arabsa.errors import require
from arabsa.tables.formats import MAX_SHEET_ROWS

Rows = Iterator[Sequence[Any]]

MAX_CELL_LENGTH = 32_767
_FORMULA = re.compile(r"(?![+-]?\d+(?:\.\d+)?\Z)(?:[\t\r]|[\s\0]*[=+\-@＝＋－＠])").match
# What XML cannot hold, and text that Excel would take for its own escape of such a character.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ARROW_TYPES = {str: "string", int: "int64", float: "double", bool: "bool", date: "date32", datetime: "timestamp[us]"}


def write_csv(file: BinaryIO, columns: dict[str, type], rows: Rows) -> list[str]:
    """UTF-8 with the byte order mark that Excel needs. An apostrophe goes before text that starts like a formula."""
    with io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="") as text:
        csv.writer(text).writerows(
            [f"'{cell}" if type(cell) is str and _FORMULA(cell) else cell for cell in row]
            for row in chain([columns], rows)
        )
    return []


def write_excel(file: BinaryIO, columns: dict[str, type], rows: Rows) -> list[str]:
    """A workbook that goes on in a new sheet when one is full."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    cut = 0

    def text_cell(text: str) -> Any:
        nonlocal cut
        text = _NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
        cut += len(text) > MAX_CELL_LENGTH
        if not text.startswith(("=", "#")):
            return text
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    try:
        ahead = list(islice(rows, 1))
        while ahead or not book.worksheets:
            sheet = book.create_sheet("opinions")
            sheet.freeze_panes = "A2"
            for row in chain([list(columns)], ahead, islice(rows, MAX_SHEET_ROWS - 2)):
                sheet.append([text_cell(cell) if isinstance(cell, str) else cell for cell in row])
            ahead = list(islice(rows, 1))
        # A zip archive that fails halfway prints a traceback as it is collected, so it is built in memory.
        book.save(packed := io.BytesIO())
    except BaseException as error:
        for unfinished in book.worksheets:
            with suppress(Exception):
                unfinished.close()
        if type(error).__name__ == "SerialisationError":  # How a full disk shows when openpyxl writes with lxml.
            raise OSError(f"no room for temporary files ({error})") from error
        raise
    file.write(packed.getbuffer())
    notes = {
        f"{cut:,} cells were cut to Excel's {MAX_CELL_LENGTH:,} characters; other formats keep them whole.": cut,
        f"The rows fill {len(book.worksheets)} sheets.": len(book.worksheets) > 1,
    }
    return [note for note, applies in notes.items() if applies]


def write_parquet(file: BinaryIO, columns: dict[str, type], rows: Rows) -> list[str]:
    """A typed table, written a group of rows at a time."""
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    schema = arrow.schema([(_utf8(name), _ARROW_TYPES[kind]) for name, kind in columns.items()])
    with parquet.ParquetWriter(file, schema) as writer:
        while batch := list(islice(rows, 10_000)):
            arrays = [
                [None if cell is None else _utf8(cell) for cell in cells] if kind is str else cells
                for cells, kind in zip(zip(*batch, strict=True), columns.values(), strict=True)
            ]
            writer.write_table(arrow.table(arrays, schema=schema))
    return []


def _utf8(cell: object) -> bytes:
    return str(cell).encode(errors="replace")
