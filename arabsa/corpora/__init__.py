"""Labelled reviews, read from the files that corpora and users keep them in."""

from arabsa.corpora.detection import read_corpus
from arabsa.corpora.records import Corpus, Example, Label

__all__ = ["Corpus", "Example", "Label", "read_corpus"]
