"""`arabsa label`: the reviews that are most worth labelling next."""

import click

import arabsa
from arabsa.analyzer.origins import analyzer_files
from arabsa.cli import job
from arabsa.cli.options import domain_option, grammar_option
from arabsa.errors import InputError
from arabsa.files import check_output
from arabsa.reporting.columns import Filter
from arabsa.reporting.coverage import counted
from arabsa.tables.cells import cell_text
from arabsa.training.doubts import LONGEST, least_sure, write_for_labelling


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--output", "-o", required=True, metavar="FILE", help="The .xlsx workbook to write.")
@click.option("--count", "-n", type=click.IntRange(1, 5000), default=100, show_default=True, help="How many reviews.")
@click.option("--skip", multiple=True, metavar="CORPUS", help="Leave out the reviews that this file has labelled.")
@job.where_option
@job.table_options
@domain_option
@grammar_option
def command(
    source: str,
    output: str,
    count: int,
    skip: tuple[str, ...],
    where: tuple[str, ...],
    column: str | None,
    sheet: str | None,
    encoding: str | None,
    domain: str,
    grammar: str | None,
) -> None:
    """Write the reviews that the model is least sure of, as a workbook to correct and then train on."""
    if not output.lower().endswith(".xlsx"):
        raise click.UsageError("The output is an Excel workbook. Give it a name that ends in .xlsx.")
    table, column = job.open_reviews(source, column, encoding, sheet)
    wanted = Filter(table, where)
    analyzer = arabsa.load(domain, grammar=grammar)
    check_output(output, source, *skip, *analyzer_files(analyzer, domain))
    labelled = [example.text for path in skip for example in arabsa.read_corpus(path).examples]
    texts = (cell_text(cells.get(column)) for _, cells, fault in wanted.narrowed(table).rows() if not fault)
    chosen = least_sure(analyzer, texts, count, labelled)
    wanted.check()
    if not chosen:
        raise InputError(f"{table.path} has no new Arabic review of up to {LONGEST:,} characters. Check the column.")
    for note in (*table.notes, *write_for_labelling(output, analyzer, chosen)):
        job.tell(note)
    job.tell(f"Wrote {counted(len(chosen), 'review')} to {job.typed(output)}. Correct the file, then train on it.")
