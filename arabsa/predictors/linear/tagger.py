"""Runs a trained tagger, CRF or AdaBoost alike, from its exported weights."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.language.tokens.vocabulary import BREAK, CLAUSE, CLITIC, EDGE, ENCLITIC
from arabsa.predictors.linear.features import Beliefs, TokenFeatures
from arabsa.predictors.linear.weights import SCALE, Weights, numbers
from arabsa.store.archive import Component

TAGS = "NBE"
# How far evidence is passed along the chain. What lies further off moves a marginal by well under 0.01.
_REACH = 4


@dataclass(frozen=True)
class Tagger:
    """A weight of B and of E for each feature, and one for each pair of tags in a row."""

    features: TokenFeatures
    weights: Weights
    transitions: np.ndarray

    @classmethod
    def of(cls, component: Component) -> "Tagger":
        settings, arrays, _ = component
        return cls(TokenFeatures(settings["templates"]), Weights.of(arrays, 2), numbers(arrays["transitions"], 3, 3))

    def component(self) -> Component:
        arrays = {"keys": self.weights.keys, "values": self.weights.values, "transitions": self.transitions}
        return Component({"templates": self.features.templates}, arrays)

    def scores(self, batch: Batch, beliefs: Beliefs | None = None) -> np.ndarray:
        """Each token's own score for B and for E, against N."""
        return np.concatenate([self.weights.sums(keys) for keys in self.features.blocks(batch, beliefs)]) / SCALE

    @cached_property
    def _passing(self) -> np.ndarray:
        passing = np.exp(self.transitions)
        return np.array([passing.T, passing])

    def marginals(self, batch: Batch, beliefs: Beliefs | None = None) -> np.ndarray:
        """The probability of N, B and E (rows) for each token (columns).

        Forward-backward runs for all tokens at once, a step further each round, so its cost is linear in any text.
        The backward pass is a forward pass over the tokens reversed.
        """
        own, passed = np.ones((2, 2, 3, len(batch)))
        own[0, 1:] = np.exp(np.minimum(self.scores(batch, beliefs).T, 30)) * (batch.flags & EDGE == 0)
        own[1] = own[0, :, ::-1]
        sent, arriving, received = own[:, :, :-1], passed[:, :, :-1], passed[:, :, 1:]
        for _ in range(_REACH):
            np.matmul(self._passing, sent * arriving, out=received)
        belief = own[0] * passed[0] * passed[1, :, ::-1]
        return belief / np.add.reduce(belief)


def spans_of(batch: Batch, inside: np.ndarray, begins: np.ndarray) -> list[Span]:
    """Tags as spans: B B is two, and N E is one. No span starts or ends on a prefix, and each takes its pronoun."""
    spans: list[Span] = []
    types, tokens, reached = batch.types, inside.nonzero()[0], -1
    for i, is_b, flags in zip(tokens.tolist(), begins[tokens].tolist(), batch.flags[tokens].tolist(), strict=True):
        if flags & (CLAUSE | ENCLITIC):
            continue
        goes_on = i == reached and not is_b and not flags & BREAK
        if flags & CLITIC:
            reached = i + 1 if goes_on else -1
            continue
        reached = i + 2 if types[i + 1].flags & ENCLITIC else i + 1
        if goes_on:
            spans[-1].end = reached
        else:
            spans.append(Span(i, reached, True))
    return spans
