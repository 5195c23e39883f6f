"""From a corpus to the rows and targets that a transformer learns from."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from arabsa.corpora import Corpus, Example
from arabsa.language.text.words import Offsets
from arabsa.neural.epochs import IGNORED
from arabsa.neural.pairs import NONE, category_rows, term_row
from arabsa.neural.span_tagger import B, E, N
from arabsa.neural.subwords import Row, Subwords, windows
from arabsa.results import POLARITIES, Polarity

_ABSENT_CATEGORIES = 3


class Sample(NamedTuple):
    """An input and its classes: a line for each leading position, and a column for each softmax."""

    row: Row
    targets: np.ndarray


def terms_of(example: Example) -> list[tuple[Offsets, Polarity]]:
    """The labelled terms that have offsets. A term labelled once for each of its categories counts once."""
    found = (((x.start, x.end), x.polarity) for x in example.labels if x.start is not None and x.end is not None)
    return list(dict.fromkeys(found))


def categories_of(example: Example) -> list[tuple[str, Polarity]]:
    """The text's own category labels, or else those of its opinions."""
    return list(dict.fromkeys(example.categories or [(x.category, x.polarity) for x in example.labels if x.category]))


def tagger_samples(subwords: Subwords, corpus: Corpus) -> Iterator[Sample]:
    """Every subword takes its written word's tag and, inside an aspect, the aspect's polarity."""
    for example in corpus.examples:
        pieces = subwords.split(example.text)
        targets = np.tile([N, IGNORED], (len(pieces.ids), 1))
        for (start, end), polarity in terms_of(example):
            span = pieces.under(start, end)
            if span.start < span.stop:
                targets[span] = E, POLARITIES.index(polarity)
                targets[pieces.starts == pieces.starts[span.start], 0] = B
        for cut in windows(len(pieces.ids), subwords.width):
            opening = np.full((subwords.opening, 2), IGNORED)
            yield Sample(subwords.row(pieces.ids[cut]), np.vstack([opening, targets[cut]]))


def term_samples(subwords: Subwords, corpus: Corpus) -> Iterator[Sample]:
    """One pair for each labelled term."""
    for example in corpus.examples:
        pieces = subwords.split(example.text)
        for span, polarity in terms_of(example):
            yield Sample(term_row(subwords, pieces, span), np.array([[POLARITIES.index(polarity)]]))


def category_samples(
    subwords: Subwords, corpus: Corpus, categories: Sequence[str], method: str, chance: random.Random
) -> Iterator[Sample]:
    """One pair for each labelled category, and three of the other categories drawn as "none"."""
    for example in corpus.examples:
        pieces = subwords.split(example.text)
        answers = [(category, POLARITIES.index(polarity)) for category, polarity in categories_of(example)]
        absent = [category for category in categories if category not in dict(answers)]
        answers += [(category, NONE) for category in chance.sample(absent, min(_ABSENT_CATEGORIES, len(absent)))]
        for category, answer in answers:
            for row in category_rows(subwords, pieces, category, method):
                yield Sample(row, np.array([[answer]]))
