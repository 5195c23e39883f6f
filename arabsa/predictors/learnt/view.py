"""What a lesson sees of a batch: the network's states, and the words that each proposal lies on."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from arabsa.language.tokens.units import head_sense
from arabsa.predictors.linear.evidence import Evidence
from arabsa.predictors.network.predictor import NetworkReading
from arabsa.predictors.network.runtime import Network
from arabsa.predictors.network.stretches import Run, pooled
from arabsa.predictors.seam import Proposal


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each row at length 1."""
    vectors = vectors.astype(np.float32)
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


class View:
    """Words are numbered as in `words`, of which there is at least one."""

    def __init__(self, network: Network, reading: NetworkReading) -> None:
        self.network, self.reading, self.words, self.batch = network, reading, reading.words, reading.words.batch

    @cached_property
    def states(self) -> np.ndarray:
        """What each word does in its sentence."""
        return unit(self.network.rows_and_states(self.words)[1])

    @cached_property
    def letters(self) -> np.ndarray:
        """What each word is, whatever its sentence."""
        return unit(self.network.vectors(self.words.spellings()))

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.batch)

    @cached_property
    def texts(self) -> list[Run]:
        """The words of each text."""
        bounds = self.words.owner.searchsorted(np.arange(len(self.batch.texts) + 1)).tolist()
        return list(zip(bounds, bounds[1:], strict=False))

    def run(self, start: int, end: int) -> Run:
        """The words of some tokens."""
        word, last = self.words.of_token.item, len(self.words) - 1
        return min(word(start), last), min(word(end - 1), last) + 1

    def aspect_of(self, proposal: Proposal) -> Run | None:
        span = proposal.mention.span
        return None if span.implicit else self.run(span.start, span.end)

    def words_of(self, proposal: Proposal) -> Run:
        """Its opinion words, or else where it stands."""
        span = proposal.mention.span
        return self.run(proposal.words.start, proposal.words.stop) if proposal.words else self.run(span.start, span.end)

    def vectors(self, proposals: Sequence[Proposal]) -> np.ndarray:
        """For each, the states and the letters of its aspect and of its opinion words, and the states of its text."""
        words = list(map(self.words_of, proposals))
        aspects = [self.aspect_of(proposal) or run for proposal, run in zip(proposals, words, strict=True)]
        owners, places = np.unique(self.words.owner[[start for start, _ in words]], return_inverse=True)
        whole = pooled(self.states, [self.texts[owner] for owner in owners])[places]
        parts = [pooled(table, runs) for table in (self.states, self.letters) for runs in (aspects, words)]
        return np.hstack([*parts, whole])

    def is_listed_by_user(self, proposal: Proposal) -> bool:
        """Whether the user's pack makes it an aspect."""
        span = proposal.mention.span
        if span.implicit or not self.batch.grammar.pack.sources:
            return False
        return bool(span.rule and span.rule.is_users) or head_sense(self.batch, span).category_is_users
