"""Rows into CSV, Excel, Parquet and JSON Lines. In a spreadsheet, text stays text and never becomes a formula.

Each writer replaces its file only with a whole one, and returns notes for the user.
"""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any

from arabsa.errors import InputError, require
from arabsa.files import StrPath
from arabsa.tables.excel import Sheet as Sheet
from arabsa.tables.excel import write_workbook as write_workbook
from arabsa.tables.output import output_file

Rows = Iterable[Sequence[Any]]

JSON_SUFFIXES = (".jsonl", ".ndjson", "")
_FORMULA = re.compile(r"(?![+-]?\d+(?:\.\d+)?\Z)(?:[\t\r]|[\s\0]*[=+\-@＝＋－＠])").match
_ARROW_TYPES = {str: "string", int: "int64", float: "double", bool: "bool", date: "date32", datetime: "timestamp[us]"}
_ROW_GROUP = 10_000
# JSON allows these unescaped, but a terminal obeys them and some readers end a line at them.
_RAW_CONTROL = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False, default=str).encode


def table_suffix(path: StrPath) -> str:
    """The format that an output's name asks for."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".xlsx", ".parquet", *JSON_SUFFIXES):
        raise InputError(f"Cannot write {path}: end its name with .jsonl, .csv, .xlsx or .parquet.")
    return suffix


def write_table(path: StrPath, columns: dict[str, type], rows: Rows, sheet: str = "opinions") -> list[str]:
    """Write rows under columns of these types, in the format that the file's name asks for."""
    suffix = table_suffix(path)
    if suffix == ".xlsx":
        return write_workbook(path, [Sheet(sheet, columns, rows)])
    if suffix == ".csv":
        _write_csv(path, columns, rows)
    elif suffix == ".parquet":
        _write_parquet(path, columns, rows)
    else:
        write_json_lines(path, (dict(zip(columns, row, strict=True)) for row in rows))
    return []


def write_json_lines(path: StrPath, records: Iterable[dict[str, Any]]) -> None:
    """One object a line, in UTF-8."""
    with output_file(path) as file:
        for record in records:
            try:
                line = _encode(record)
            except ValueError:  # JSON has no NaN or infinity.
                line = _encode(json.loads(json.dumps(record, default=str), parse_constant=lambda _: None))
            if not line.isprintable():
                line = _RAW_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
            file.write(line.encode(errors="backslashreplace") + b"\n")


def _write_csv(path: StrPath, columns: dict[str, type], rows: Rows) -> None:
    """UTF-8 with the byte order mark that Excel needs. An apostrophe goes before text that starts like a formula."""
    with output_file(path) as file, io.TextIOWrapper(file, "utf-8", errors="replace", newline="") as text:
        text.write("\ufeff")
        # Most cells start with a letter, and that test is several times quicker than the pattern.
        csv.writer(text).writerows(
            [f"'{cell}" if type(cell) is str and not cell[:1].isalpha() and _FORMULA(cell) else cell for cell in row]
            for row in chain([columns], rows)
        )


def unguarded(cell: Any) -> Any:
    """A cell of a CSV file that was written here, without the apostrophe before a formula."""
    return cell[1:] if isinstance(cell, str) and cell.startswith("'") and _FORMULA(cell, 1) else cell


def _write_parquet(path: StrPath, columns: dict[str, type], rows: Rows) -> None:
    """A typed table, written a group of rows at a time."""
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    schema = arrow.schema([(_utf8(name), _ARROW_TYPES[kind]) for name, kind in columns.items()])
    rows = iter(rows)
    with output_file(path) as file, parquet.ParquetWriter(file, schema) as writer:
        while batch := list(islice(rows, _ROW_GROUP)):
            arrays = [
                [None if cell is None else _utf8(cell) for cell in cells] if kind is str else cells
                for cells, kind in zip(zip(*batch, strict=True), columns.values(), strict=True)
            ]
            writer.write_table(arrow.table(arrays, schema=schema))


def _utf8(cell: object) -> bytes:
    return str(cell).encode(errors="replace")
