"""Writing an Excel workbook, a row at a time. Text is stored as text, never as a formula or a link.

XlsxWriter makes the workbook, its styles and its lists. The rows go straight into its file of rows, since its calls
for each cell take as long as analysing the reviews does (benchmarks/interfaces.py).
"""

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from html import escape
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from arabsa.files import StrPath
from arabsa.tables.cells import EXACT, plain
from arabsa.tables.output import output_file
from arabsa.tables.workbooks import CHOICES_SHEET, MAX_SHEET_ROWS

MAX_CELL_LENGTH = 32_767
# Excel counts days from here, and rightly only from March 1900.
_DAY_ZERO, _FIRST_YEAR = datetime(1899, 12, 30), 1901
# What XML cannot hold or would change, and text that Excel would take for its own escape of such a character.
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_RIGHT_TO_LEFT = 2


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
        self._book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
        self._bold = self._style(bold=True)
        self._day, self._moment = self._style(num_format="yyyy-mm-dd"), self._style(num_format="yyyy-mm-dd hh:mm:ss")
        self._lists: list[Sequence[str]] = []

    def add(self, sheet: Sheet) -> None:
        columns, rows = list(sheet.columns), iter(sheet.rows)
        wrapped = self._style(text_wrap=True, valign="top", reading_order=_RIGHT_TO_LEFT * sheet.right_to_left)
        styles = [wrapped if name in sheet.widths else "" for name in columns]
        ahead: list[Sequence[Any]] = []
        for part in count(1):
            page = self._book.add_worksheet(sheet.name if part == 1 else f"{sheet.name[:25]} {part}")
            self._lay_out(page, sheet, columns)
            self._fill(page, [columns], [self._bold] * len(columns), first=1)
            self._fill(page, islice(chain(ahead, rows), MAX_SHEET_ROWS - 1), styles, first=2)
            if not (ahead := list(islice(rows, 1))):
                break
        if part > 1:
            self.notes.append(f"The rows fill {part} sheets.")

    def close(self) -> None:
        if self._lists:
            # A list that is written into its rule may have only 255 characters, and no comma in a choice.
            page = self._book.add_worksheet(CHOICES_SHEET)
            page.hide()
            self._fill(page, self._lists, [""] * max(map(len, self._lists)), first=1)
        self._book.close()
        if self._cut:
            limit = f"Excel's {MAX_CELL_LENGTH:,} characters"
            self.notes.insert(0, f"Cells cut to {limit}: {self._cut:,}. Other formats keep them whole.")

    def release(self) -> None:
        """Close the files of rows, which Windows cannot remove while they are open."""
        for page in self._book.worksheets():
            with suppress(OSError):
                page.row_data_fh.close()

    def _style(self, **properties: object) -> str:
        """The attribute that gives a cell this format."""
        return f' s="{self._book.add_format(properties)._get_xf_index()}"'

    def _lay_out(self, page: Any, sheet: Sheet, columns: list[str]) -> None:
        from xlsxwriter.utility import xl_range_abs

        page.freeze_panes(1, 0)
        if sheet.right_to_left:
            page.right_to_left()
        for at, name in enumerate(columns):
            if name in sheet.widths:
                page.set_column(at, at, sheet.widths[name])
            if choices := sheet.choices.get(name):
                row = len(self._lists)
                self._lists.append(choices)
                source = f"={CHOICES_SHEET}!{xl_range_abs(row, 0, row, len(choices) - 1)}"
                rule = {"validate": "list", "source": source, "error_type": "warning"}
                page.data_validation(1, at, MAX_SHEET_ROWS - 1, at, rule)

    def _fill(self, page: Any, rows: Iterable[Sequence[Any]], styles: list[str], first: int) -> None:
        from xlsxwriter.utility import xl_col_to_name

        letters = [xl_col_to_name(at) for at in range(len(styles))]
        for number, row in enumerate(rows, first):
            cells = "".join(
                [
                    f'<c r="{letter}{number}"{self._content(cell, style)}</c>'
                    for letter, style, cell in zip(letters, styles, row, strict=False)
                    if cell is not None
                ]
            )
            page.row_data_fh.write(f'<row r="{number}">{cells}</row>')
            page.dim_rowmin, page.dim_rowmax = 0, number - 1
        page.dim_colmin, page.dim_colmax = 0, len(styles) - 1

    def _content(self, cell: Any, style: str) -> str:
        """A cell's XML between its address and its closing tag."""
        kind = type(cell)
        if kind is str:
            return style + _text(cell if 2 * len(cell) <= MAX_CELL_LENGTH else self._fitting(cell))
        if kind is bool:
            return f'{style} t="b"><v>{cell:d}</v>'
        if isinstance(cell, (int, float)) and -EXACT < cell < EXACT:
            return f"{style}><v>{cell}</v>"
        cell = plain(cell)
        if not isinstance(cell, date) or cell.year < _FIRST_YEAR:
            return self._content("" if cell is None else str(cell), style)
        if isinstance(cell, datetime):
            return f"{self._moment}><v>{(cell - _DAY_ZERO) / timedelta(days=1)}</v>"
        return f"{self._day}><v>{(cell - _DAY_ZERO.date()).days}</v>"

    def _fitting(self, text: str) -> str:
        """As much as a cell holds. Excel counts an emoji as two characters."""
        units = text.encode("utf-16-le", "replace")
        if len(units) <= 2 * MAX_CELL_LENGTH:
            return text
        self._cut += 1
        return units[: 2 * MAX_CELL_LENGTH].decode("utf-16-le", "ignore")


# A review's cells come again on each of its rows, and most others are a few names.
@lru_cache(maxsize=512)
def _text(text: str) -> str:
    safe = escape(_NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", text), quote=False)
    return f' t="inlineStr"><is><t xml:space="preserve">{safe}</t></is>'
