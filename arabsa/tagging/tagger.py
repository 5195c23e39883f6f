"""Runs a trained tagger, CRF or AdaBoost alike, from its exported weights."""

from dataclasses import dataclass

import numpy as np

from arabsa.models.weights import SCALE, Weights
from arabsa.tagging.features import TokenFeatures
from arabsa.tokens.batch import Batch
from arabsa.tokens.units import Span
from arabsa.tokens.vocabulary import CLAUSE, CLITIC, EDGE, ENCLITIC

TAGS = "NBE"
# How far evidence is passed along the chain. What lies further off moves a marginal by well under 0.01.
_REACH = 5


@dataclass(frozen=True)
class Tagger:
    """A token is in an aspect where the probability of that passes `threshold`."""

    features: TokenFeatures
    weights: Weights
    transitions: np.ndarray
    threshold: float

    def scores(self, batch: Batch) -> np.ndarray:
        """Each token's own score for B and for E, against N."""
        return (
            np.concatenate([self.weights.rows(keys).sum(0, np.int32) for keys in self.features.blocks(batch)]) / SCALE
        )

    def marginals(self, batch: Batch) -> np.ndarray:
        """The probability of N, B and E (rows) for each token (columns).

        Forward-backward runs for all tokens at once, a step further each round, so its cost is linear in any text.
        """
        own = np.ones((3, len(batch)))
        own[1:] = np.exp(self.scores(batch).clip(-30, 30).T) * (batch.flags & EDGE == 0)
        passing = np.exp(self.transitions)
        forward, backward = np.ones((2, *own.shape))
        for _ in range(_REACH):
            forward[:, 1:] = passing.T @ (own * forward)[:, :-1]
            backward[:, :-1] = passing @ (own * backward)[:, 1:]
        own *= forward * backward
        return own / own.sum(axis=0)


def spans_of(inside: np.ndarray, begins: np.ndarray, flags: np.ndarray) -> list[Span]:
    """Tags as spans: B B is two spans, and N E is one. No span starts on a clitic, and each takes its pronoun."""
    inside = inside & (flags & (EDGE | CLAUSE) == 0)
    attached = flags & ENCLITIC != 0
    inside[1:] = np.where(attached[1:], inside[:-1], inside[1:])
    goes_on = inside & (~begins | attached)
    goes_on[1:] &= inside[:-1]
    starts, ends = np.flatnonzero(inside & ~goes_on), np.flatnonzero(inside[:-1] & ~goes_on[1:]) + 1
    is_proclitic = (flags & (CLITIC | ENCLITIC) == CLITIC).tobytes()
    spans = []
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        while start < end and is_proclitic[start]:
            start += 1
        while start < end and is_proclitic[end - 1]:
            end -= 1
        if start < end and not attached[start]:
            spans.append(Span(start, end, True))
    return spans
