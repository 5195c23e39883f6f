"""`arabsa analyze`: the opinions of a text, of standard input or of a file."""

import os
import re
import sys
from collections.abc import Iterable, Iterator

import click

import arabsa
from arabsa.analyzer.origins import analyzer_files
from arabsa.cli import job
from arabsa.cli.options import analyzer_options, printable
from arabsa.display.highlight import MARKS
from arabsa.files import STDIN, STDOUT, check_output
from arabsa.reporting.coverage import Coverage
from arabsa.tables import Table
from arabsa.tables.writing import Result, write_results

_COLOURS = {"positive": "green", "negative": "red", "neutral": None}
_LIKE_A_PATH = re.compile(r"\.[A-Za-z]{2,7}$|^\S*[/\\]\S*$")


@click.command()
@click.argument("source", metavar="[TEXT|FILE]", required=False)
@click.option("--output", "-o", default=STDOUT, metavar="FILE", help="A .jsonl, .csv, .xlsx or .parquet file.")
@job.input_options
@analyzer_options
def command(
    source: str | None,
    output: str,
    column: str | None,
    sheet: str | None,
    encoding: str | None,
    jobs: int,
    domain: str,
    grammar: str | None,
    min_confidence: float,
) -> None:
    """Find the opinions in a text, a file of reviews or standard input.

    FILE is text (one review a line), CSV, TSV, JSON, Excel or Parquet. Without --output, a terminal shows
    the opinions as a list, and a pipe gets JSON Lines.
    """
    if source is None and sys.stdin.isatty():
        raise click.UsageError("Give a text or a file, or pipe reviews in, one a line.")
    source = STDIN if source is None else source
    if is_text := column is None and _is_text(source):
        cells = {"text": job.typed(source)}
        table, column = Table("the text", ["text"], lambda: iter([(1, cells, None)])), "text"
    else:
        table, column = job.open_reviews(source, column, encoding, sheet)
    analyzer = arabsa.load(domain, grammar=grammar, min_confidence=min_confidence)
    check_output(output, None if is_text else source, *analyzer_files(analyzer, domain))
    listed = output == STDOUT and sys.stdout.isatty()
    coverage = Coverage()
    results = _counting(job.analyse_rows(table, column, analyzer, jobs, quiet=listed or is_text), coverage)
    if listed:
        show(results)
    else:
        table.notes.extend(write_results(output, results, table, column))
    if not is_text:
        job.conclude(table, column, coverage, output)


def _is_text(source: str) -> bool:
    """Whether the argument is a review. A mistyped file name must be reported, not analysed."""
    if source == STDIN or os.path.exists(source) or _LIKE_A_PATH.search(source[-300:]):
        return False
    return not source or " " in source or not source.isascii()


def _counting(results: Iterable[Result], coverage: Coverage) -> Iterator[Result]:
    for result in results:
        coverage.add(result.analysis, refused=bool(result.error))
        yield result


def show(results: Iterable[Result]) -> None:
    """List each text with its opinions, for a terminal."""
    for _, analysis, error in results:
        if error:
            continue
        click.echo(printable(analysis.text))
        for opinion in analysis.opinions:
            verdict = click.style(f"{MARKS[opinion.polarity]} {opinion.polarity:<8}", fg=_COLOURS[opinion.polarity])
            trigger = opinion.trigger and f"{'negated ' * opinion.negated}trigger {opinion.trigger.text}"
            about = (opinion.aspect or "(implicit)", opinion.category, opinion.problem, "request" * opinion.request)
            details = (*about, trigger, opinion.rule or "(model)")
            click.echo(f"  {verdict}  {printable('  '.join(filter(None, details)))}")
        if not analysis.opinions:
            click.echo("  no opinion")
