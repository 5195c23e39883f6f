"""What a lesson sees of a batch: the network's states, and the words that each proposal lies on."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from arabsa.language.rulings.decisions import decide_given
from arabsa.language.tokens.units import Span, Units, head_sense
from arabsa.predictors.linear.evidence import Evidence
from arabsa.predictors.network.hybrid import Linked, NetworkReading
from arabsa.predictors.network.runtime import Network
from arabsa.predictors.network.stretches import Run, pooled
from arabsa.predictors.seam import CLASS_SIGNS, Mention, Proposal, Taught


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each row at length 1."""
    vectors = vectors.astype(np.float32)
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def chances_of(sign: int, belief: float) -> list[float]:
    return [belief if other == sign else (1 - belief) / 2 for other in CLASS_SIGNS]


class View:
    """Words are numbered as in `words`. `states` say what each does in its sentence."""

    def __init__(self, network: Network, reading: NetworkReading, states: np.ndarray) -> None:
        self.network, self.reading, self.states = network, reading, unit(states)
        self.words, self.rows, self.batch = reading.words, reading.rows, reading.words.batch
        self._chances: dict[int, np.ndarray] = {}

    @cached_property
    def letters(self) -> np.ndarray:
        """What each word is, whatever its sentence."""
        return unit(self.network.vectors(self.words.spellings()))

    @cached_property
    def keys(self) -> np.ndarray:
        """Both, to tell how alike two words are."""
        return np.hstack([self.states, self.letters])

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.batch)

    @cached_property
    def texts(self) -> list[Run]:
        """The words of each text."""
        return list(pairwise(self.words.owner.searchsorted(np.arange(len(self.batch.texts) + 1)).tolist()))

    def has_words(self, text: int) -> bool:
        return self.texts[text][0] < self.texts[text][1]

    def chance(self, head: slice) -> np.ndarray:
        """For each word, the chance that it is in an aspect, or among opinion words."""
        if head.start not in self._chances:
            self._chances[head.start] = (1 - self.rows[:, head.start]).clip(0)
        return self._chances[head.start]

    def aspect_of(self, proposal: Proposal) -> Run | None:
        span = proposal.mention.span
        return None if span.implicit else self.words.run(span.start, span.end)

    def words_of(self, proposal: Proposal) -> Run:
        """Its opinion words, or else where it stands."""
        span = proposal.mention.span
        return (
            self.words.run(proposal.words.start, proposal.words.stop)
            if proposal.words
            else self.words.run(span.start, span.end)
        )

    def sides(self, proposals: Sequence[Proposal]) -> tuple[list[Run], list[Run]]:
        """The opinion words and the aspect of each. Where it lacks one, the other stands for both."""
        words = list(map(self.words_of, proposals))
        return words, [self.aspect_of(proposal) or run for proposal, run in zip(proposals, words, strict=True)]

    def vectors(self, proposals: Sequence[Proposal]) -> np.ndarray:
        """For each, the states and the letters of its aspect and of its opinion words, and the states of its text."""
        words, aspects = self.sides(proposals)
        owners, places = np.unique(self.words.owner[[start for start, _ in words]], return_inverse=True)
        whole = pooled(self.states, [self.texts[owner] for owner in owners])[places]
        parts = [pooled(table, runs) for table in (self.states, self.letters) for runs in (aspects, words)]
        return np.hstack([*parts, whole])

    def is_negated(self, words: Run) -> bool:
        return bool(self.batch.negated[self.words.hosts[words[1] - 1]])

    def proposal(
        self, at: Run, words: Run | None, sign: int, category: str, belief: float, implicit: bool = True
    ) -> Proposal:
        """An opinion that the labels add. It stands `at` its aspect or, if it is implicit, at its words."""
        batch, tokens = self.batch, None
        if words:
            first = self.words.first.item(words[0])
            tokens = range(first + (batch.types[first].tags == "CONJ+clitic"), self.words.stop.item(words[1] - 1))
        start = tokens.start if implicit and tokens else self.words.hosts.item(at[0])
        span = Span(start, self.words.stop.item(at[1] - 1), implicit=implicit)
        # The user's rules must still have their say.
        decision = None if implicit else decide_given(batch, [span])[0]
        mention = Mention(
            span, decision, batch.owner.item(start), batch.starts.item(start), batch.ends.item(span.end - 1)
        )
        chances: dict[str, Any] = {"as_opinion": belief, "as_aspect": belief * (not implicit), "link": belief}
        taught = Taught(sign=True, category=True, problem=True)
        return Linked(mention, sign, category, belief, chances_of(sign, belief), words=tokens, taught=taught, **chances)

    def is_listed_by_user(self, proposal: Proposal) -> bool:
        """Whether the user's pack makes it an aspect."""
        span = proposal.mention.span
        if span.implicit or not self.batch.grammar.pack.sources:
            return False
        return bool(span.rule and span.rule.is_users) or head_sense(self.batch, span).category_is_users

    def is_barred_by_user(self, proposal: Proposal) -> bool:
        """Whether the user's pack ignores its aspect, or drops it by a rule."""
        batch, span = self.batch, proposal.mention.span
        if span.implicit or not batch.grammar.pack.sources:
            return False
        if head_sense(batch, span).ignored_by_user:
            return True
        if not any(rule.is_users and rule.outcome == "drop" for rule in batch.grammar.span_rules.rules):
            return False
        units = Units(batch, [span])
        match = batch.grammar.span_rules.first(units.symbols, units.anchors[0])
        return bool(match and match.rule.is_users and match.rule.outcome == "drop")
