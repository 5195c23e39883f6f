"""`arabsa report`: from a file of reviews to one page that says what to fix first."""

from collections.abc import Iterator
from pathlib import Path

import click

import arabsa
from arabsa.analyzer.origins import analyzer_files
from arabsa.cli import job
from arabsa.cli.options import analyzer_options
from arabsa.corpora.analysed import read_results
from arabsa.errors import InputError
from arabsa.files import check_output
from arabsa.reporting.columns import Filter, date_column, star_column
from arabsa.reporting.dates import ORDERS
from arabsa.reporting.findings import Findings, Origin
from arabsa.reporting.phrasing import LANGUAGES, Phrasing, share_of
from arabsa.reporting.saving import write_report
from arabsa.tables import Table
from arabsa.tables.writing import Result

_PROBLEMS_TOLD = 5


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--output", "-o", default="report.html", show_default=True, metavar="FILE", help="A .html or .xlsx file.")
@click.option("--by", type=job.typed, multiple=True, metavar="NAME", help="Compare this column's groups. Repeatable.")
@job.where_option
@click.option("--stars", type=job.typed, metavar="NAME", help="The column of stars. Default: one with a usual header.")
@click.option("--date", type=job.typed, metavar="NAME", help="The column of dates. Default: one with a usual header.")
@click.option("--date-order", type=click.Choice(ORDERS), help="For dates such as 03/04/2025. Default: as they show.")
@click.option(
    "--as-of", type=job.typed, metavar="YYYY-MM-DD", help="The day that relative dates count from. Default: today."
)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True, help="The page's language.")
@click.option("--title", type=job.typed, metavar="TEXT", help="The page's title. Default: the file's name.")
@job.input_options
@analyzer_options
def command(
    source: str,
    output: str,
    by: tuple[str, ...],
    where: tuple[str, ...],
    stars: str | None,
    date: str | None,
    date_order: str | None,
    as_of: str | None,
    language: str,
    title: str | None,
    column: str | None,
    sheet: str | None,
    encoding: str | None,
    jobs: int,
    domain: str,
    grammar: str | None,
    min_confidence: float,
) -> None:
    """Write one page: what to fix first, what it costs in stars, how it moves, and who does better.

    FILE is text (one review a line), CSV, TSV, JSON Lines, Excel or Parquet; - is standard input. A file that
    `arabsa analyze` wrote is reported from its own labels.
    """
    if Path(output).suffix.lower() not in (".html", ".htm", ".xlsx", ""):
        raise InputError(f"Cannot write {output}: end its name with .html or .xlsx. For opinions, use arabsa analyze.")
    findings = Findings(as_of, date_order)
    table, column = job.open_reviews(source, column, encoding, sheet)
    groups = list(dict.fromkeys(map(table.column, by)))
    stars, date = star_column(table, stars), date_column(table, date)
    wanted = Filter(table, where, dropped=lambda cells: findings.timeline.witness(cells.get(date or "")))
    findings.origin = Origin(stars, date, wanted.conditions, table.is_analysed)
    analyzer = arabsa.load(domain, grammar=grammar, min_confidence=min_confidence)
    check_output(output, source, *analyzer_files(analyzer, domain))

    if findings.origin.is_labelled:
        results = _labelled(table, column, wanted, min_confidence)
    else:
        results = job.analyse_rows(wanted.narrowed(table), column, analyzer, jobs)
    for cells, analysis, error in results:
        if error:
            findings.coverage.add(analysis, refused=True)
        else:
            named = {name: cells.get(name) for name in groups}
            findings.add(analysis, cells.get(stars or ""), cells.get(date or ""), named)
    wanted.check()

    names = analyzer.grammar.names
    title = title or Phrasing(language)("title_of", file=job.typed(Path(table.path).name))
    write_report(findings, output, title=title, language=language, names=names)
    table.notes.extend(_notes(findings, as_of))
    if findings.origin.is_labelled and (grammar or domain != "general"):
        table.notes.append("--domain and --grammar changed no opinion. To apply them, give the original reviews.")
    job.conclude(table, column, findings.coverage, output)
    if problems := findings.problems[:_PROBLEMS_TOLD]:
        say = Phrasing("en", names)
        job.tell(f"Top problems: {', '.join(f'{say.problem(topic)} ({share_of(topic)})' for topic in problems)}")


def _labelled(table: Table, column: str, wanted: Filter, min_confidence: float) -> Iterator[Result]:
    for cells, analysis, error in read_results(table, column):
        if not cells or wanted.keeps(cells):
            sure = tuple(opinion for opinion in analysis.opinions if opinion.confidence >= min_confidence)
            yield Result(cells, analysis._replace(opinions=sure), error)


def _notes(findings: Findings, as_of: str | None) -> list[str]:
    """What the user should check, or may want to run again with."""
    origin, timeline, trend = findings.origin, findings.timeline, findings.trend
    notes = {
        "Took the opinions from the file's own labels.": origin.is_labelled,
        f"Took the stars from {origin.stars!r}.": origin.stars,
        f"Took the dates from {origin.dates!r}.": origin.dates,
        f"Some dates could not be read, such as {timeline.unreadable!r}.": timeline.unreadable,
        Phrasing()("date_doubt", example=timeline.doubt): timeline.doubt,
        "Counted relative dates from today. If the file is older, give its day with --as-of.": (
            trend and trend.relative and not as_of
        ),
    }
    return [note for note, applies in notes.items() if applies]
