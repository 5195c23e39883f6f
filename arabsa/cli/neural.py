"""`arabsa neural`: the pair classifiers and the dialect normaliser. Each command imports torch only when it runs."""

import json
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import click

from arabsa.cli.corpus import read_and_report
from arabsa.cli.options import Command, encoding_option, printable
from arabsa.files import check_output

_BATCH = 256

_output = click.option("--output", "-o", required=True, type=click.Path(), metavar="MODEL", help="The folder to write.")
_seed = click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Seeds the weights and the order.")
_column = click.option("--column", "-c", metavar="NAME", help="The column of reviews.")
_int8 = click.option(
    "--int8/--no-int8", default=None, help="Run in eight bits on a CPU, if that costs under half a point when held out."
)


def _epochs(default: int) -> Callable[[Command], Command]:
    return click.option("--epochs", type=click.IntRange(1), default=default, show_default=True, help="Passes to make.")


def _finetuning(function: Command) -> Command:
    for decorate in (
        _seed,
        click.option("--batch-size", type=click.IntRange(1), help="Pairs in a step.  [default: 16]"),
        click.option("--learning-rate", type=click.FloatRange(0, 1, min_open=True), help="[default: by the width]"),
        click.option("--frozen-layers", type=click.IntRange(0), help="Lowest layers to leave as they are, for speed."),
        _int8,
        _epochs(4),
        click.option("--encoder", metavar="NAME", help="A Hugging Face name or folder.  [default: AraBERT]"),
        _output,
        click.argument("corpus", type=click.Path()),
    ):
        function = decorate(function)
    return function


def encoder_options(function: Command) -> Command:
    """Give `arabsa train` the arguments `encoder`, `epochs` and `int8`. Each is None unless given."""
    for decorate in (
        _int8,
        click.option("--epochs", type=click.IntRange(1), help="With --encoder: passes to make.  [default: 4]"),
        click.option(
            "--encoder", metavar="NAME", help="Train a transformer, by name or folder, or `default`: AraBERT."
        ),
    ):
        function = decorate(function)
    return function


def train_encoder(corpus: Any, output: str, encoder: str, **settings: Any) -> dict[str, float]:
    """What `arabsa train --encoder` does. It returns the held-out scores."""
    from arabsa.neural import train_tagger

    settings["encoder"] = None if encoder == "default" else encoder
    return train_tagger(corpus, output, progress=sys.stderr.isatty(), **_given(settings))


def _given(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


def _train(train: Callable[..., dict[str, float]], data: Any, output: str, settings: dict[str, Any]) -> None:
    for measure, value in train(data, output, progress=sys.stderr.isatty(), **_given(settings)).items():
        click.echo(f"dev {measure.replace('_', ' ')}: {value:.1f}")
    click.echo(f"Saved {printable(output)}.")


def _corpus(path: str, output: str) -> Any:
    check_output(output, path, folder=True)
    return read_and_report(path, None)


@click.group()
def command() -> None:
    """Train and run the pair classifiers and the dialect normaliser."""


@command.command()
@_finetuning
@click.option("--domain", "-d", default="general", show_default=True, help="The domain that finds the aspects.")
def train_terms(corpus: str, output: str, **settings: Any) -> None:
    """Learn term polarity. Give MODEL to `analyze` or `evaluate` as --domain."""
    from arabsa.neural import train_term_classifier

    _train(train_term_classifier, _corpus(corpus, output), output, settings)


@command.command()
@_finetuning
@click.option("--method", type=click.Choice(["qa", "nli"]), default="qa", show_default=True, help="QA-M or NLI-M.")
def train_categories(corpus: str, output: str, **settings: Any) -> None:
    """Learn category polarity."""
    from arabsa.neural import train_category_classifier

    _train(train_category_classifier, _corpus(corpus, output), output, settings)


@command.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@_output
@click.option("--dialect", metavar="NAME", help="The column of dialect sentences.")
@click.option("--msa", metavar="NAME", help="The column of their MSA translations.")
@click.option("--aligned/--equal-lengths", default=True, help="Align the words, or keep only pairs of equal length.")
@encoding_option
@_epochs(3)
@_seed
def train_normalizer(
    files: tuple[str, ...], output: str, dialect: str | None, msa: str | None, encoding: str | None, **settings: Any
) -> None:
    """Learn to turn dialect into MSA from tables of parallel sentences."""
    from arabsa import neural

    check_output(output, *files, folder=True)
    pairs = [pair for path in files for pair in neural.read_parallel(path, dialect, msa, encoding)]
    _train(neural.train_normalizer, pairs, output, settings | {"name": ", ".join(Path(path).name for path in files)})


@command.command()
@click.argument("model", type=click.Path())
@click.argument("reviews", type=click.Path(allow_dash=True))
@_column
@encoding_option
def categories(model: str, reviews: str, column: str | None, encoding: str | None) -> None:
    """Print each review's categories and their polarities as JSON Lines."""
    from arabsa.neural import load_category_classifier
    from arabsa.tables import read_texts

    classifier = load_category_classifier(model)
    for text in read_texts(reviews, column, encoding):
        _echo_record(text=text, categories=classifier(text))


@command.command()
@click.argument("model", type=click.Path())
@click.argument("reviews", type=click.Path(allow_dash=True))
@click.option("--gated/--everything", default=True, help="Rewrite only the reviews taken for dialect, or all.")
@_column
@encoding_option
def normalize(model: str, reviews: str, gated: bool, column: str | None, encoding: str | None) -> None:
    """Print each review and its MSA form as JSON Lines."""
    from arabsa.neural import load_normalizer
    from arabsa.tables import read_texts

    normalizer, texts = load_normalizer(model, gated=gated), read_texts(reviews, column, encoding)
    while batch := list(islice(texts, _BATCH)):
        for text, msa in zip(batch, normalizer.rewrite_texts(batch), strict=True):
            _echo_record(text=text, msa=msa)


def _echo_record(**fields: Any) -> None:
    line = json.dumps(fields, ensure_ascii=False)
    # JSON's own escapes keep control characters away from the terminal and lose nothing.
    click.echo("".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in line))
