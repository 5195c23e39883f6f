"""What `analyze` and `report` share: a file of reviews goes through an analyser, and every row is accounted for."""

import shutil
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from arabsa.analyzer import MAX_TEXT_LENGTH, Analyzer
from arabsa.cli.options import Command, encoding_option, printable
from arabsa.files import STDIN, STDOUT, is_stream
from arabsa.reporting.coverage import Coverage, counted
from arabsa.tables import Table, read_reviews
from arabsa.tables.cells import cell_text
from arabsa.tables.writing import Result

_REFUSALS_SHOWN = 20


def typed(argument: str) -> str:
    """An argument as it was typed. Under an ASCII locale, Python hands over the bytes of Arabic undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def input_options(command: Command) -> Command:
    """Give a command `column`, `sheet`, `encoding` and `jobs`."""
    jobs = click.option("--jobs", "-j", type=click.IntRange(1), default=1, metavar="N", help="Processes to use.")
    return table_options(jobs(command))


def table_options(command: Command) -> Command:
    """Give a command `column`, `sheet` and `encoding`."""
    for option in (
        encoding_option,
        click.option(
            "--sheet",
            type=typed,
            metavar="NAME",
            help="The Excel sheet, or JSON list. Default: the first with the column.",
        ),
        click.option(
            "--column", "-c", type=typed, metavar="NAME", help="The column of reviews. Default: the evident one."
        ),
    ):
        command = option(command)
    return command


where_option = click.option(
    "--where", type=typed, multiple=True, metavar="NAME=VALUE", help="Keep only these rows. Repeatable."
)


def tell(message: str) -> None:
    """Say something to the user, apart from the results."""
    click.echo(printable(message), err=True)


def open_reviews(source: str, column: str | None, encoding: str | None, sheet: str | None) -> tuple[Table, str]:
    """`read_reviews`, for a pipe too: a table is read more than once, so it is first copied to a temporary file."""
    if (column is not None) if source == STDIN else is_stream(source):
        folder = click.get_current_context().with_resource(TemporaryDirectory())
        copy = Path(folder, "input.txt")
        with click.open_file(source, "rb") as pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        table, column = read_reviews(copy, column, encoding, sheet)
        return replace(table, path="standard input" if source == STDIN else source), column
    return read_reviews(source, column, encoding, sheet)


def analyse_rows(table: Table, column: str, analyzer: Analyzer, jobs: int, quiet: bool = False) -> Iterator[Result]:
    """One result for each row that is not blank. A refused row is reported by number, and kept with no opinions."""
    waiting: deque[tuple[dict[str, Any], str, str | None]] = deque()
    blank = refused = 0

    def texts() -> Iterator[str]:
        nonlocal blank
        for number, cells, fault in table.rows():
            if not cells and not fault:
                blank += 1
                continue
            text = cell_text(cells.get(column))
            if len(text) > MAX_TEXT_LENGTH:
                fault = f"{len(text):,} characters, over the limit of {MAX_TEXT_LENGTH:,}; split the text"
            waiting.append((cells, text, fault and f"row {number}: {fault}"))
            yield "" if fault else text

    for analysis in analyzer.pipe(texts(), n_jobs=jobs, progress=sys.stderr.isatty() and not quiet):
        cells, text, error = waiting.popleft()
        if error:
            analysis = analysis._replace(text=text)
            if (refused := refused + 1) <= _REFUSALS_SHOWN:
                tell(f"Refused {table.path}, {error}.")
        yield Result(cells, analysis, error)
    if blank:
        table.notes.append(f"Skipped {counted(blank, 'blank row')}.")


def conclude(table: Table, column: str, coverage: Coverage, output: str) -> None:
    """Tell the user what was read, what became of each row, and where the result is."""
    sys.stdout.flush()
    read = [f"Read the column {column!r}."] if len(table.columns) > 1 else []
    wrote = [f"Wrote {typed(output)}."] if output != STDOUT else []
    for line in (*read, *table.notes, str(coverage), *wrote):
        tell(line)
