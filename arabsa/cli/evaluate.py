"""`arabsa evaluate`: the scores of a model and a grammar on labelled reviews."""

import json

import click

import arabsa
from arabsa.analyzer.origins import analyzer_files
from arabsa.cli.corpus import read_and_report
from arabsa.cli.options import analyzer_options, encoding_option, printable
from arabsa.evaluation import evaluate
from arabsa.files import check_output


@click.command()
@click.argument("path", metavar="CORPUS")
@analyzer_options
@encoding_option
@click.option("--json", "as_json", is_flag=True, help="Print the scores as one JSON object.")
@click.option("--errors", metavar="FILE", help="Write each wrong answer to a .xlsx, .csv, .jsonl or .parquet file.")
def command(
    path: str,
    domain: str,
    grammar: str | None,
    min_confidence: float,
    encoding: str | None,
    as_json: bool,
    errors: str | None,
) -> None:
    """Score the analyser on labelled reviews.

    CORPUS is SemEval XML, JSON Lines, a triplet file, CSV or Excel. Scores are percentages.
    """
    analyzer = arabsa.load(domain, grammar=grammar, min_confidence=min_confidence)
    if errors:
        check_output(errors, path, *analyzer_files(analyzer, domain))
    scores = evaluate(analyzer, read_and_report(path, encoding), errors=errors)
    click.echo(json.dumps(scores.to_dict()) if as_json else printable(str(scores), lines=True))
