"""What the commands share: their common options, and safe printing of users' text."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

# Controls start escape codes; direction overrides reorder whatever is printed after them.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

domain_option = click.option(
    "--domain",
    "-d",
    default="general",
    show_default=True,
    metavar="NAME|MODEL",
    help="A shipped domain (general, hotels, restaurants, products, books, movies) or a trained model's path.",
)
grammar_option = click.option(
    "--grammar", "-g", type=click.Path(), metavar="FILE", help="Your own grammar pack; its `extends` picks the domain."
)
min_confidence_option = click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0.0,
    metavar="0..1",
    help="Leave out opinions with a lower confidence.",
)


def analyzer_options(command: Command) -> Command:
    """Give a command `domain`, `grammar` and `min_confidence`, the arguments of `arabsa.load`."""
    return domain_option(grammar_option(min_confidence_option(command)))


def printable(text: str, *, lines: bool = False) -> str:
    """Make text safe for a terminal: each control becomes a space, as do line breaks unless `lines` is set."""
    text = _UNSAFE.sub(" ", text)
    return text if lines else text.replace("\n", " ")
