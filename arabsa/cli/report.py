"""`arabsa report`: from a file of reviews to one page that says what they praise and blame."""

from pathlib import Path

import click

import arabsa
from arabsa.cli import job
from arabsa.cli.options import analyzer_options
from arabsa.errors import InputError
from arabsa.reporting.page import report_html
from arabsa.reporting.summary import Summary
from arabsa.tables.cells import cell_text
from arabsa.tables.output import output_file


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--output", "-o", default="report.html", show_default=True, metavar="FILE", help="The page to write.")
@click.option("--by", type=job.typed, metavar="NAME", help="Also split the result by this column, such as branch.")
@click.option("--title", type=job.typed, metavar="TEXT", help="The page's title. Default: the file's name.")
@job.input_options
@analyzer_options
def command(
    source: str,
    output: str,
    by: str | None,
    title: str | None,
    column: str | None,
    sheet: str | None,
    encoding: str | None,
    jobs: int,
    domain: str,
    grammar: str | None,
    min_confidence: float,
) -> None:
    """Write one HTML page of what a file of reviews praises and blames.

    FILE is text (one review a line), CSV, TSV, JSON Lines, Excel or Parquet; - is standard input.
    """
    job.refuse_overwriting(source, output)
    if Path(output).suffix.lower() not in (".html", ".htm", ""):
        raise InputError(f"Cannot write {output}: end its name with .html. For a table, use arabsa analyze.")
    table, column = job.open_reviews(source, column, encoding, sheet)
    by = by and table.column(by)
    analyzer = arabsa.load(domain, grammar=grammar, min_confidence=min_confidence)
    summary = Summary()
    # Opened first, so that a mistyped folder is reported before the long work.
    with output_file(output) as file:
        for cells, analysis, error in job.analyse_rows(table, column, analyzer, jobs):
            if error:
                summary.coverage.add(analysis, refused=True)
            else:
                summary.add(analysis, cell_text(cells.get(by)) if by else None)
        file.write(report_html(summary, title or f"What reviewers say: {job.typed(Path(table.path).name)}").encode())
    job.conclude(table, column, summary.coverage, output)
    if complaints := summary.complaints(5):
        job.tell(f"Top complaints: {'، '.join(f'{t.written} ({t.negative:,})' for t in complaints)}")
