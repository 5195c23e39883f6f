"""`arabsa evaluate`: the scores of a model and a grammar on labelled reviews."""

import json

import click

import arabsa
from arabsa.cli.options import analyzer_options, printable
from arabsa.corpora import read_corpus
from arabsa.evaluation import evaluate


@click.command()
@click.argument("path", metavar="CORPUS")
@analyzer_options
@click.option("--encoding", metavar="NAME", help="Such as cp1256. Default: detected.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as one JSON object.")
def command(
    path: str, domain: str, grammar: str | None, min_confidence: float, encoding: str | None, as_json: bool
) -> None:
    """Score the analyser on labelled reviews.

    CORPUS is SemEval XML, JSON Lines, a triplet file, CSV or Excel. Scores are percentages.
    """
    corpus = read_corpus(path, encoding)
    for message in corpus.unaligned:
        click.echo(printable(message), err=True)
    if corpus.unaligned:
        click.echo(f"Rows or terms that could not be aligned: {len(corpus.unaligned):,}.", err=True)
    scores = evaluate(arabsa.load(domain, grammar=grammar, min_confidence=min_confidence), corpus)
    click.echo(json.dumps(scores.to_dict()) if as_json else printable(str(scores), lines=True))
