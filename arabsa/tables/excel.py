"""Writing an Excel workbook, a row at a time. Text is stored as text, never as a formula or a link."""

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from arabsa.files import StrPath
from arabsa.tables.cells import plain
from arabsa.tables.output import output_file
from arabsa.tables.workbooks import MAX_SHEET_ROWS

MAX_CELL_LENGTH = 32_767
# Excel keeps fifteen digits of a number, and has no date before 1900.
_EXACT, _FIRST_YEAR = 10**15, 1900
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Sheet(NamedTuple):
    """A sheet to write. `choices` gives a column a drop-down list, and `widths` a width in characters."""

    name: str
    columns: Iterable[str]
    rows: Iterable[Sequence[Any]]
    choices: Mapping[str, Sequence[str]] = {}
    widths: Mapping[str, float] = {}
    right_to_left: bool = False


def write_workbook(path: StrPath, sheets: Iterable[Sheet]) -> list[str]:
    """Write the sheets in order, and return notes for the user. One that is full goes on in another."""
    from xlsxwriter.exceptions import FileCreateError

    with output_file(path) as file, TemporaryDirectory() as folder:
        writer = _Writer(Path(folder, "book.xlsx"))
        try:
            for sheet in sheets:
                writer.add(sheet)
            writer.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            writer.release()
        with writer.path.open("rb") as packed:
            shutil.copyfileobj(packed, file)
    return writer.notes


class _Writer:
    def __init__(self, path: Path) -> None:
        from xlsxwriter import Workbook

        self.path, self.notes, self._cut = path, list[str](), 0
        self._book = book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
        self._bold = book.add_format({"bold": True})
        self._dates = {
            date: book.add_format({"num_format": "yyyy-mm-dd"}),
            datetime: book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"}),
        }
        self._lists: list[Sequence[str]] = []

    def add(self, sheet: Sheet) -> None:
        columns, rows = list(sheet.columns), iter(sheet.rows)
        ahead: list[Sequence[Any]] = []
        for part in count(1):
            page = self._book.add_worksheet(sheet.name if part == 1 else f"{sheet.name[:25]} {part}")
            self._lay_out(page, sheet, columns)
            self._fill(page, islice(chain(ahead, rows), MAX_SHEET_ROWS - 1), first=1)
            if not (ahead := list(islice(rows, 1))):
                break
        if part > 1:
            self.notes.append(f"The rows fill {part} sheets.")

    def close(self) -> None:
        if self._lists:
            # A list that is written into its rule may have only 255 characters, and no comma in a choice.
            page = self._book.add_worksheet("choices")
            page.hide()
            self._fill(page, iter(self._lists), first=0)
        self._book.close()
        if self._cut:
            limit = f"Excel's {MAX_CELL_LENGTH:,} characters"
            self.notes.insert(0, f"{self._cut:,} cells were cut to {limit}; other formats keep them whole.")

    def release(self) -> None:
        """Close the sheets' temporary files, which Windows cannot remove while they are open."""
        for page in self._book.worksheets():
            with suppress(OSError):
                page.row_data_fh.close()

    def _lay_out(self, page: Any, sheet: Sheet, columns: list[str]) -> None:
        from xlsxwriter.utility import xl_range_abs

        page.freeze_panes(1, 0)
        if sheet.right_to_left:
            page.right_to_left()
        # Reading order 2 is right to left.
        wrapped = self._book.add_format({"text_wrap": True, "valign": "top", "reading_order": 2 * sheet.right_to_left})
        for at, name in enumerate(columns):
            if name in sheet.widths:
                page.set_column(at, at, sheet.widths[name], wrapped)
            if choices := sheet.choices.get(name):
                row = len(self._lists)
                self._lists.append(choices)
                source = f"=choices!{xl_range_abs(row, 0, row, len(choices) - 1)}"
                rule = {"validate": "list", "source": source, "error_type": "warning"}
                page.data_validation(1, at, MAX_SHEET_ROWS - 1, at, rule)
            self._text(page, 0, at, name, self._bold)

    def _fill(self, page: Any, rows: Iterator[Sequence[Any]], first: int) -> None:
        for row, cells in enumerate(rows, first):
            for column, cell in enumerate(cells):
                kind = type(cell)
                if kind is str:
                    self._text(page, row, column, cell)
                elif kind is bool:
                    page.write_boolean(row, column, cell)
                elif (kind is int or kind is float) and -_EXACT < cell < _EXACT:
                    page.write_number(row, column, cell)
                elif cell is not None:
                    self._other(page, row, column, plain(cell))

    def _other(self, page: Any, row: int, column: int, cell: Any) -> None:
        if isinstance(cell, date) and cell.year >= _FIRST_YEAR:
            page.write_datetime(row, column, cell, self._dates[datetime if isinstance(cell, datetime) else date])
        elif cell is not None:
            self._text(page, row, column, str(cell))

    def _text(self, page: Any, row: int, column: int, text: str, style: Any = None) -> None:
        if not text.isprintable():
            text = _LONE_SURROGATE.sub("\ufffd", text)
        # Excel counts an emoji as two characters.
        if 2 * len(text) > MAX_CELL_LENGTH and len(units := text.encode("utf-16-le")) > 2 * MAX_CELL_LENGTH:
            text = units[: 2 * MAX_CELL_LENGTH].decode("utf-16-le", "ignore")
            self._cut += 1
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a string for its own XML, and would write it unescaped.
            page.write_rich_string(row, column, text[:1], text[1:2], text[2:])
        elif text:
            page.write_string(row, column, text, style)
