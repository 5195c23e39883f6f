"""The rows of an Excel workbook's sheets."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from arabsa.errors import InputError
from arabsa.files import StrPath
from arabsa.language.text.decoding import open_binary
from arabsa.tables.cells import is_blank
from arabsa.tables.table import Grid, Line

# For each row, the column and last row of the merged ranges that start there.
Merges = dict[int, set[tuple[int, int]]]

# The hidden sheet in which arabsa keeps the items of its drop-down lists.
CHOICES_SHEET = "choices"
MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_CELLS = 50_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
MAX_PACKING_RATIO = 100
# The first column, the first row and the last row of a merged range.
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_LONGEST_TAG = 100
# A member that tells a zip file of another kind, and what that kind is.
_OTHER_ZIPS = {
    "content.xml": "an OpenDocument file. Save it as .xlsx or CSV",
    "word/document.xml": "a Word document. Save it as .txt, one review a line",
    "xl/workbook.bin": "a binary Excel workbook. Save it as .xlsx or CSV",
    "Index/Document.iwa": "a Numbers file. Export it as .xlsx or CSV",
}


def sheets(path: StrPath) -> dict[str, Grid]:
    """The sheets of an Excel workbook by name, the visible ones first, without that of drop-down lists."""
    from openpyxl import load_workbook

    with open_binary(path) as file:
        packed = io.BytesIO(file.read())
    try:
        _check_archive(path, zipfile.ZipFile(packed), packed.getbuffer().nbytes)
        book = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for damaged files.
        raise _unreadable(path, error) from error
    tables = (sheet for sheet in book.worksheets if (sheet.title, sheet.sheet_state) != (CHOICES_SHEET, "hidden"))
    ordered = sorted(tables, key=lambda sheet: sheet.sheet_state != "visible")
    return {sheet.title: partial(_sheet_lines, path, sheet, cache(partial(_merges, sheet))) for sheet in ordered}


def _check_archive(path: StrPath, archive: zipfile.ZipFile, size: int) -> None:
    members = archive.namelist()
    for member, kind in _OTHER_ZIPS.items():
        if member in members:
            raise InputError(f"{path} is {kind}.")
    if "[Content_Types].xml" not in members:
        raise InputError(f"{path} is a zip archive. Unpack it, and give the file of reviews.")
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > (limit := min(MAX_UNPACKED_BYTES, 1_000_000 + MAX_PACKING_RATIO * size)):
        raise ValueError(f"it unpacks to {unpacked:,} bytes, over the limit of {limit:,}")


def _sheet_lines(path: StrPath, sheet: Any, merges: Callable[[], Merges]) -> Iterator[Line]:
    # Some programs state a wrong size for the sheet, which would hide rows.
    sheet.reset_dimensions()
    try:
        size = 0
        for number, row in enumerate(_filled_down(sheet, merges()), 1):
            # A few bytes can name a far row or column, and openpyxl fills in all the cells before it.
            if number > MAX_SHEET_ROWS or (size := size + len(row)) > MAX_SHEET_CELLS:
                raise ValueError(f"a sheet spans over {MAX_SHEET_ROWS:,} rows or {MAX_SHEET_CELLS:,} cells")
            yield Line([_unescaped(cell) if isinstance(cell, str) and "_x" in cell else cell for cell in row])
    except Exception as error:
        raise _unreadable(path, error) from error


def _filled_down(sheet: Any, merges: Merges) -> Iterator[list[Any]]:
    """Rows in which a merged cell stands wherever it shows. A row with nothing of its own stays blank."""
    running: dict[int, tuple[Any, int]] = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        row = list(values)
        if running and not all(map(is_blank, row)):
            running = {column: (value, last) for column, (value, last) in running.items() if last >= number}
            for column, (value, _) in running.items():
                row += [None] * (column + 1 - len(row))
                row[column] = value
        for column, last in merges.get(number, ()):
            if column < len(row):
                running[column] = row[column], last
        yield row


def _merges(sheet: Any) -> Merges:
    """A sheet's merged ranges.

    They come after the rows in the file, and openpyxl gives them only for a sheet that it holds whole in memory.
    """
    from openpyxl.utils import column_index_from_string

    merges, tail = defaultdict(set), b""
    with sheet._get_source() as xml:
        while block := xml.read(1 << 20):
            for column, first, last in _MERGED.findall(tail + block):
                merges[int(first)].add((column_index_from_string(column.decode()) - 1, int(last)))
            tail = block[-_LONGEST_TAG:]
    return merges


def _unescaped(text: str) -> str:
    """Excel writes a character as _x000D_, and an emoji as two such halves."""
    from openpyxl.utils.escape import unescape

    return unescape(text).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def _unreadable(path: StrPath, error: Exception) -> InputError:
    cause = " ".join(str(error.__cause__ or error).split())[:200]
    return InputError(f"{path}: cannot be read as an Excel workbook ({cause}). Save it again as .xlsx or CSV.")
