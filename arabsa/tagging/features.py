"""The tagger's features, defined once for training and for analysis.

A template such as `word@0 shape@1` joins attributes of tokens at those offsets, and gives each token one hashed key.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import as_strided

from arabsa.models.weights import KEY_SHIFT, multiplier
from arabsa.tokens.batch import Batch
from arabsa.tokens.vocabulary import ATTRIBUTES, CLITIC, ENCLITIC, PADDING, STATISTICS, TRIGGER, VERB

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
        *("head@0", "tail@0", "seen@0 shape@0", "seen@0 word@0"),
    ],
    "lexicon": [
        *("role@0 shape@0", "category@0", "role@-1 role@0", "role@0 role@1", "role@0 role@2", "role@-2 role@0"),
        *("shape@0 role@1 shape@1", "role@-1 shape@-1 shape@0", "shape@0 shape@1 role@2", "reach@0 role@0 pos@0"),
    ],
    "statistics": [
        *("cluster@0", "subcluster@0", "cluster@-1", "cluster@1", "subcluster@1", "subcluster@-1"),
        *("aspectness@0 shape@0", "aspectness@0 role@1", "aspectness@-1 shape@0", "tone@1 shape@1", "tone@0"),
    ],
}
BIAS = "always@0"
_BLOCK = 4096
_BUCKETS = np.searchsorted([0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 63], np.arange(65))


def _bucket(counts: np.ndarray) -> np.ndarray:
    return _BUCKETS.take(counts, mode="clip")


def _verbal(batch: Batch) -> np.ndarray:
    """Whether the sentence opens with a verb, as the paper's "type of sentence"."""
    opening = np.minimum(batch.sentence.searchsorted(batch.sentence) + 1, len(batch) - 2)
    return batch.flags[opening + (batch.flags[opening] & CLITIC != 0)] & VERB


def _seen(batch: Batch) -> np.ndarray:
    """Whether the text has used the word lately."""
    words = batch.column("word")
    order = words.argsort(kind="stable")
    later, earlier = order[1:], order[:-1]
    seen = np.zeros(len(batch), bool)
    seen[later] = (words[later] == words[earlier]) & (
        earlier >= np.maximum(batch.first[batch.owner[later]], later - 60)
    )
    return seen


def _reach(batch: Batch) -> np.ndarray:
    """How near the next and the last trigger of the sentence are."""
    at, is_trigger = np.arange(len(batch)), batch.flags & TRIGGER != 0
    behind = np.maximum.accumulate(np.where(is_trigger, at, 0))
    ahead = np.minimum.accumulate(np.where(is_trigger, at, len(batch) - 1)[::-1])[::-1]
    near = [
        np.where(batch.sentence[i] == batch.sentence, (abs(i - at) + 1) // 2, 9).clip(0, 4) for i in (behind, ahead)
    ]
    return near[0] * 5 + near[1]


# Attributes that depend on where a token stands. They may be read at offset 0 only.
_IN_CONTEXT: dict[str, Callable[[Batch], np.ndarray]] = {
    "length": lambda batch: _bucket(batch.stop - batch.first)[batch.owner],
    "before": lambda batch: _bucket(np.arange(len(batch)) - batch.first[batch.owner]),
    "after": lambda batch: _bucket(batch.stop[batch.owner] - np.arange(len(batch))),
    "suffix": lambda batch: batch.flags & ENCLITIC,
    "verbal": _verbal,
    "negated": lambda batch: batch.negated,
    "always": lambda batch: np.ones(1),
    "seen": _seen,
    "reach": _reach,
}


def templates_of(groups: Iterable[str]) -> list[str]:
    return [BIAS, *(template for group in dict.fromkeys(groups) for template in GROUPS[group])]


class TokenFeatures:
    """Turns a batch into keys. Raises ValueError for a template that it cannot read."""

    def __init__(self, templates: Sequence[str]) -> None:
        self.templates = sorted(templates, key=lambda template: -template.count("@"))
        parts = [[(part.split("@")[0], int(part.split("@")[1])) for part in t.split()] for t in self.templates]
        self.names = sorted({name for template in parts for name, _ in template})
        if not parts or not all(parts) or any(abs(offset) > PADDING for part in parts for _, offset in part):
            raise ValueError("a feature template is empty or looks too far")
        if unknown := set(self.names) - {*ATTRIBUTES, *STATISTICS, *_IN_CONTEXT}:
            raise ValueError(f"unknown features {sorted(unknown)}")
        # Longer templates come first, so the nth parts of all that have one are a prefix of the list.
        self.parts = []
        for n in range(len(parts[0])):
            having = [
                (template, part[n]) for template, part in zip(self.templates, parts, strict=True) if len(part) > n
            ]
            rows, offsets = zip(*((self.names.index(name), offset) for _, (name, offset) in having), strict=True)
            factors = np.array([[multiplier(f"{template} {n}")] for template, _ in having], np.uint32)
            self.parts.append((np.array(rows), np.array(offsets) + PADDING, factors))

    def blocks(self, batch: Batch) -> Iterator[np.ndarray]:
        """Keys by template and token, a few thousand tokens at a time so that they stay in the processor's cache."""
        table = np.zeros((len(self.names), len(batch) + 2 * PADDING), np.uint32)
        for row, name in zip(table, self.names, strict=True):
            row[PADDING:-PADDING] = _IN_CONTEXT[name](batch) if name in _IN_CONTEXT else batch.column(name)
        # No attribute may be 0, which would hash alike under every template.
        table += 1
        strides = (table.strides[0], table.itemsize, table.itemsize)
        shifted = as_strided(table, (len(table), 2 * PADDING + 1, len(batch)), strides)
        for start in range(0, len(batch), _BLOCK):
            keys, *others = (shifted[rows, at, start : start + _BLOCK] * factors for rows, at, factors in self.parts)
            for other in others:
                keys[: len(other)] += other
            yield keys >> KEY_SHIFT
