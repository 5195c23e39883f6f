"""The tagger's features, defined once for training and for analysis.

A template such as `word@0 shape@1` joins attributes of tokens at those offsets, and gives each token one hashed key.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from arabsa.language.tokens.batch import COLUMN, Batch
from arabsa.language.tokens.vocabulary import (
    ATTRIBUTES,
    BREAK,
    CLITIC,
    ENCLITIC,
    PADDING,
    STATISTICS,
    STOP,
    TRIGGER,
    VERB,
)
from arabsa.predictors.linear.weights import KEY_SHIFT, multiplier

# The first four groups are the paper's.
GROUPS = {
    "lexical": [
        *(f"pos@{k}" for k in range(-3, 4)),
        *("tags@0", "shape@-1 shape@0", "shape@0 shape@1", "shape@-1 shape@0 shape@1", "shape@0 shape@1 shape@2"),
    ],
    "semantic": ["entity@0", "entity@1"],
    "syntactic": ["verbal@0 pos@0", "suffix@0"],
    "numeric": ["length@0", "before@0", "after@0"],
    "word": [
        *(f"word@{k}" for k in range(-2, 3)),
        *("word@0 shape@0", "word@-1 word@0", "word@0 word@1", "word@-1 shape@0", "shape@0 word@1", "word@0 shape@1"),
        *("seen@0 shape@0", "seen@0 word@0", "word@0 tags@0"),
    ],
    "lexicon": [
        *("role@0 shape@0", "category@0", "role@-1 role@0", "role@0 role@1", "role@0 role@2", "role@-2 role@0"),
        *("shape@0 role@1 shape@1", "role@-1 shape@-1 shape@0", "shape@0 shape@1 role@2", "reach@0 role@0 pos@0"),
    ],
    "statistics": [
        *("cluster@0", "subcluster@0", "cluster@-1", "cluster@1", "subcluster@1", "subcluster@-1"),
        *("aspectness@0 shape@0", "aspectness@0 role@1", "aspectness@-1 shape@0", "tone@1 shape@1", "tone@0"),
    ],
    "network": ["belief@0", "belief@0 begins@0", "belief@-1 begins@0", "judging@0", "belief@0 shape@0"],
}
# What the network says of each token, in steps: that it is in an aspect, that it begins one, and that it judges.
BELIEFS = ("belief", "begins", "judging")
Beliefs = Mapping[str, np.ndarray]
BIAS = "always@0"
_OF_WORDS = (*ATTRIBUTES, *STATISTICS)
_BLOCK = 4096
_SIDES = np.array([[-1], [0]])
_NEARNESS = np.array([4, 4, 3, 3, 2, 2, 2, 1])
_ONE = np.uint32(1)
_BUCKETS = np.searchsorted([0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 63], np.arange(65))


def _bucket(counts: np.ndarray) -> np.ndarray:
    return _BUCKETS.take(counts, mode="clip")


def _sentences(batch: Batch) -> np.ndarray:
    return (batch.flags & (STOP | BREAK) != 0).cumsum()


def _verbal(batch: Batch) -> np.ndarray:
    """Whether the sentence opens with a verb, as the paper's "type of sentence"."""
    sentences = _sentences(batch)
    opening = np.minimum(sentences.searchsorted(sentences) + 1, len(batch) - 2)
    return batch.flags[opening + (batch.flags[opening] & CLITIC != 0)] & VERB


def _seen(batch: Batch) -> np.ndarray:
    """Whether the text has used the word before."""
    words = batch.owner << 32 | batch.column("word")
    order = words.argsort(kind="stable")
    words, seen = words[order], np.zeros(len(words), bool)
    seen[order[1:]] = words[1:] == words[:-1]
    return seen


def _reach(batch: Batch) -> np.ndarray:
    """How near the last and the next trigger of the sentence are."""
    marks, at = (batch.flags & (TRIGGER | STOP)).nonzero()[0], np.arange(len(batch))
    nearest = marks.take(marks.searchsorted(at) + _SIDES)
    behind, ahead = _NEARNESS.take(abs(nearest - at), mode="clip") * (batch.flags.take(nearest) & TRIGGER)
    return behind * 5 + ahead


# Attributes that depend on where a token stands. They may be read at offset 0 only.
_IN_CONTEXT: dict[str, Callable[[Batch], np.ndarray | int]] = {
    "length": lambda batch: _bucket(batch.stop - batch.first).take(batch.owner),
    "before": lambda batch: _bucket(np.arange(len(batch)) - batch.first[batch.owner]),
    "after": lambda batch: _bucket(batch.stop[batch.owner] - np.arange(len(batch))),
    "suffix": lambda batch: batch.flags & ENCLITIC,
    "verbal": _verbal,
    "negated": lambda batch: batch.negated,
    "always": lambda batch: 1,
    "seen": _seen,
    "reach": _reach,
}


def templates_of(groups: Iterable[str]) -> list[str]:
    return [BIAS, *(template for group in dict.fromkeys(groups) for template in GROUPS[group])]


def _windows(table: np.ndarray, size: int) -> np.ndarray:
    """The table by attribute, offset and token, with nothing copied.

    This is NumPy's `sliding_window_view`, whose checks would be a twentieth of a single call's time.
    """
    by_attribute, by_token = table.strides
    shape = len(table), table.shape[1] - size + 1, size
    return np.ndarray(shape, table.dtype, buffer=table, strides=(by_attribute, by_token, by_token))


class Parts(NamedTuple):
    """The nth parts of many templates: each one's attribute, its offset from the furthest left, and its multiplier."""

    attributes: np.ndarray
    offsets: np.ndarray
    factors: np.ndarray


class TokenFeatures:
    """Turns a batch into keys. Raises ValueError for a template that it cannot read."""

    def __init__(self, templates: Sequence[str]) -> None:
        self.templates = sorted(templates, key=lambda template: -template.count("@"))
        parts = [[(part.split("@")[0], int(part.split("@")[1])) for part in t.split()] for t in self.templates]
        self.names = sorted({name for t in parts for name, _ in t}, key=lambda name: (name not in _OF_WORDS, name))
        if not parts or not all(parts) or any(abs(offset) > PADDING for part in parts for _, offset in part):
            raise ValueError("a feature template is empty or looks too far")
        if unknown := set(self.names) - {*_OF_WORDS, *_IN_CONTEXT, *BELIEFS}:
            raise ValueError(f"unknown features {sorted(unknown)}")
        self._columns = np.array([COLUMN[name] for name in self.names if name in _OF_WORDS], np.intp)
        # Longer templates come first, so the nth parts of all that have one are a prefix of the list.
        self.parts = []
        for n in range(len(parts[0])):
            having = [
                (template, part[n]) for template, part in zip(self.templates, parts, strict=True) if len(part) > n
            ]
            rows, offsets = zip(*((self.names.index(name), offset) for _, (name, offset) in having), strict=True)
            factors = np.array([[multiplier(f"{template} {n}")] for template, _ in having], np.uint32)
            self.parts.append(Parts(np.array(rows), np.array(offsets) + PADDING, factors))

    def keys(self, batch: Batch, beliefs: Beliefs | None = None) -> np.ndarray:
        """Keys by template and token."""
        return np.concatenate(list(self.blocks(batch, beliefs)), axis=1)

    def blocks(self, batch: Batch, beliefs: Beliefs | None = None) -> Iterator[np.ndarray]:
        """Keys by template and token, a few thousand tokens at a time so that they stay in the processor's cache."""
        size, stored = len(batch), len(self._columns)
        table = np.zeros((len(self.names), size + 2 * PADDING), np.uint32)
        table[:stored, PADDING:-PADDING] = batch.columns.T[self._columns]
        for row, name in enumerate(self.names[stored:], stored):
            table[row, PADDING:-PADDING] = beliefs[name] if beliefs and name in BELIEFS else _IN_CONTEXT[name](batch)
        # No attribute may be 0, which would hash alike under every template.
        table += _ONE
        shifted = _windows(table, size)
        for start in range(0, size, _BLOCK):
            keys, *others = (shifted[rows, at, start : start + _BLOCK] * factors for rows, at, factors in self.parts)
            for other in others:
                keys[: len(other)] += other
            yield keys >> KEY_SHIFT
