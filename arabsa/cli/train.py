"""`arabsa train`: a model from labelled reviews."""

from typing import Any

import click

from arabsa.analyzer import Analyzer
from arabsa.analyzer.naming import category_names
from arabsa.cli.corpus import read_and_report
from arabsa.cli.neural import encoder_options, train_encoder
from arabsa.cli.options import domain_option, encoding_option, grammar_option, printable
from arabsa.corpora import Corpus
from arabsa.files import check_output
from arabsa.predictors.linear.features import GROUPS
from arabsa.reporting.coverage import counted
from arabsa.training.holding import unheld

_LISTED = 30
_ENOUGH_HELD_OUT = 100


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
    bare = sum(not example.labels and not example.categories for example in corpus.examples)
    unlabelled = f" The {bare:,} with no label teach that there is nothing to find in them." if bare else ""
    click.echo(f"Training on {len(corpus.examples):,} texts.{unlabelled}", err=True)
    if encoder:
        scores = train_encoder(corpus, output, encoder, domain=domain, seed=seed, epochs=epochs, int8=int8)
    else:
        from arabsa.training.pipeline import train

        groups = [group for group in GROUPS if group not in without]
        settings: dict[str, Any] = {"tagger": tagger, "groups": groups, "classes": classes, "seed": seed}
        analyzer = train(corpus, output, domain=domain, grammar=grammar, from_scratch=from_scratch, **settings)
        scores = analyzer.model.manifest["scores"] or {}
        _tell_what_held(analyzer, corpus)
    if texts := scores.get("texts"):
        caution = " So few give only a rough idea." * (texts < _ENOUGH_HELD_OUT)
        click.echo(f"Scores on {counted(int(texts), 'held-out text')}.{caution}")
    for name, value in scores.items():
        if isinstance(value, float):
            click.echo(f"held-out {name.replace('_', ' '):<28}{value:5.1f}")
    click.echo(printable(f"Saved {output}"))


def _tell_what_held(analyzer: Analyzer, corpus: Corpus) -> None:
    """Only labels of opinions, over the network, are meant to hold one by one."""
    if corpus.of_whole_reviews:
        lines = [f"The categories are now: {', '.join(category_names(analyzer))}."]
    elif "network" not in analyzer.model.components:
        return
    elif failed := list(unheld(analyzer, corpus)):
        lines = [f"Labels or deletions that did not hold: {len(failed):,}.", *(f"  {one}" for one in failed[:_LISTED])]
        lines += ["`arabsa evaluate --errors FILE` writes them all."] * (len(failed) > _LISTED)
    else:
        lines = ["Every label holds."]
    for line in lines:
        click.echo(printable(line), err=True)
