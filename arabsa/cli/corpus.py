"""What `train` and `evaluate` share: a labelled corpus is read, and what could not be used is named."""

import click

from arabsa.cli.options import printable
from arabsa.corpora import Corpus, read_corpus


def read_and_report(path: str, encoding: str | None) -> Corpus:
    """Read a corpus, and list on standard error each row or term that could not be aligned."""
    corpus = read_corpus(path, encoding)
    for message in corpus.unaligned:
        click.echo(printable(message), err=True)
    if corpus.unaligned:
        click.echo(f"Rows or terms that could not be aligned: {len(corpus.unaligned):,}.", err=True)
    return corpus
