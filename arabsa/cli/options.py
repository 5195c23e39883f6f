"""What the commands share: their common options, and safe printing of users' text."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from arabsa.display.escaping import printable as printable
from arabsa.language.rules.packs import shipped_domains

Command = TypeVar("Command", bound=Callable[..., Any])

domain_option = click.option(
    "--domain",
    "-d",
    default="general",
    show_default=True,
    metavar="NAME|MODEL",
    help=f"A shipped domain ({', '.join(shipped_domains())}) or a trained model's path.",
)
grammar_option = click.option(
    "--grammar", "-g", type=click.Path(), metavar="FILE", help="Your own grammar pack; its `extends` picks the domain."
)
encoding_option = click.option("--encoding", metavar="NAME", help="Such as cp1256. Default: detected.")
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
