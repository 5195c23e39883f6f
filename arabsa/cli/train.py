"""`arabsa train`: a model from labelled reviews."""

from typing import Any

import click

from arabsa.cli.corpus import read_and_report
from arabsa.cli.neural import encoder_options, train_encoder
from arabsa.cli.options import domain_option, encoding_option, grammar_option, printable
from arabsa.files import check_output
from arabsa.predictors.linear.features import GROUPS


@click.command()
@click.argument("path", metavar="CORPUS")
@click.option("--output", "-o", required=True, type=click.Path(), metavar="MODEL", help="Where to save the model.")
@domain_option
@grammar_option
@click.option("--tagger", type=click.Choice(["crf", "adaboost"]), default="crf", show_default=True)
@encoder_options
@click.option("--without", multiple=True, type=click.Choice(list(GROUPS)), help="A feature group to switch off.")
@click.option("--classes", type=click.IntRange(2, 3), default=3, help="3 for N/B/E tags, 2 for aspect and other.")
@click.option("--from-scratch", is_flag=True, help="Do not start from the domain's model.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0)
@encoding_option
def command(
    path: str,
    output: str,
    domain: str,
    grammar: str | None,
    tagger: str,
    encoder: str | None,
    epochs: int | None,
    int8: bool | None,
    without: tuple[str, ...],
    classes: int,
    from_scratch: bool,
    seed: int,
    encoding: str | None,
) -> None:
    """Train a model on labelled reviews.

    CORPUS is SemEval XML, JSON Lines, a triplet file, CSV or Excel. Use the model with --domain MODEL.
    """
    if encoder and (grammar or without or classes != 3 or tagger != "crf"):
        raise click.UsageError("--encoder does not go with --grammar, --tagger, --without or --classes.")
    if not encoder and (epochs or int8 is not None):
        raise click.UsageError("--epochs and --int8 go only with --encoder.")
    check_output(output, path, grammar, folder=bool(encoder))
    corpus = read_and_report(path, encoding)
    click.echo(f"Training on {len(corpus.examples):,} texts.", err=True)
    if encoder:
        scores = train_encoder(corpus, output, encoder, domain=domain, seed=seed, epochs=epochs, int8=int8)
    else:
        from arabsa.training.pipeline import train

        groups = [group for group in GROUPS if group not in without]
        settings: dict[str, Any] = {"tagger": tagger, "groups": groups, "classes": classes, "seed": seed}
        analyzer = train(corpus, output, domain=domain, grammar=grammar, from_scratch=from_scratch, **settings)
        scores = analyzer.model.manifest["scores"] or {}
    for name, value in scores.items():
        if isinstance(value, float):
            click.echo(f"held-out {name.replace('_', ' '):<28}{value:5.1f}")
    click.echo(printable(f"Saved {output}"))
