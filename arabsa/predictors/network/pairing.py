"""Which opinion words go with which aspect."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from arabsa.language.tokens.units import head_sense
from arabsa.language.tokens.vocabulary import NEGATOR, TRIGGER
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words
from arabsa.predictors.network.stretches import Run, Stretch, link_chances, pooled, runs_of
from arabsa.predictors.seam import Mention
from arabsa.predictors.thresholds import NetworkThresholds

# An aspect word of the user's takes opinion words that have no aspect from this far off, in its clause.
_OWN_REACH = 3


class Pair(NamedTuple):
    """A mention and opinion words, by their numbers in `Pairing.stretches`. Either may be missing.

    `link` is the chance that they go together. A `weak` pair is not the network's own: the grammar points to it.
    """

    mention: int | None
    opinion: int | None
    link: float
    weak: bool = False


class Pairing:
    """`stretches` and their `means` are first the mentions, then the network's opinion words, then the grammar's."""

    def __init__(
        self,
        words: Words,
        rows: np.ndarray,
        nearness: np.ndarray,
        limits: NetworkThresholds,
        mentions: Sequence[Mention],
    ) -> None:
        self.words, self.limits, self.mentions = words, limits, mentions
        inside = rows[:, heads.OPINION.start + heads.OUTSIDE] < 1 - limits.opinion
        runs = [words.run(mention.span.start, mention.span.end) for mention in mentions]
        # With no pack of the user's, there are no triggers of theirs to look for.
        triggers = words.batch.where(TRIGGER) if words.batch.grammar.pack.sources else []
        own = {words.of_token.item(token) for token in triggers if words.batch.types[token].sense.signs_are_users}
        found = runs_of(rows, inside, words)
        runs += self._parted(found, own, set(words.of_token[triggers].tolist())) if own else found
        self._found = range(len(mentions), len(runs))
        self._covering = {word: number for number in self._found for word in range(*runs[number])}
        self._own = [self._added(runs, (word, word + 1)) for word in sorted(own - self._covering.keys())]
        self._ruled = [self._ruled_words(runs, mention) for mention in mentions]
        self.stretches: list[Stretch] = []
        if runs:
            self.means = means = pooled(rows, runs)
            columns = means[:, [heads.ASPECT.start, heads.OPINION.start, heads.NAMED.start]]
            owner = words.owner.item
            self.stretches = [
                Stretch(*run, owner(run[0]), *said) for run, said in zip(runs, (1 - columns).tolist(), strict=True)
            ]
            opinions, named = (
                range(len(mentions), len(runs)),
                [n for n, m in enumerate(mentions) if not m.span.implicit],
            )
            self._links = dict(
                zip(opinions, link_chances(self.stretches, means, named, opinions, nearness), strict=True)
            )

    def _added(self, runs: list[Run], run: Run) -> int:
        self._covering |= dict.fromkeys(range(*run), len(runs))
        runs.append(run)
        return len(runs) - 1

    def _parted(self, runs: list[Run], own: set[int], triggers: set[int]) -> Iterator[Run]:
        """Opinion words that hold a trigger of the user's are cut before each further trigger, or its negator."""
        for start, end in runs:
            held = [word for word in range(start, end) if word in triggers]
            cuts = held[1:] if own.intersection(held) else []
            flags = self.words.batch.flags[self.words.hosts[start:end]].tolist() if cuts else []
            cuts = [word - (word - 1 not in triggers and flags[word - 1 - start] & NEGATOR != 0) for word in cuts]
            yield from pairwise([start, *cuts, end])

    def _ruled_words(self, runs: list[Run], mention: Mention) -> int | None:
        """The opinion words that the rule at a mention speaks of. They are added where the network has none there."""
        if not mention.decision or not mention.decision.end:
            return None
        run = self.words.run(mention.decision.start, mention.decision.end)
        for word in range(*run):
            if word in self._covering:
                return self._covering[word]
        return self._added(runs, run)

    def found(self) -> list[Pair]:
        """The network's own pairs, and those that the grammar points to."""
        linked = [pair for number in self._found for pair in self._linked(number, False)]
        pairs = {(pair.mention, pair.opinion): pair for pair in _uncrossed(linked, self.limits.crossing)}
        pairs |= {(pair.mention, pair.opinion): pair for number in self._own for pair in self._linked(number, True)}
        judged = {number for number, _ in pairs}
        for number, (mention, opinion) in enumerate(zip(self.mentions, self._ruled, strict=True)):
            if (number, opinion) in pairs:
                continue
            if mention.span.implicit and (None, opinion) in pairs:
                pairs[number, opinion] = pairs.pop((None, opinion))._replace(mention=number)
            elif not mention.span.implicit and number not in judged and self._is_lone(number):
                pairs[number, opinion] = Pair(number, opinion, self._link(number, opinion))
            elif number not in judged if opinion is None else not _is_vote(mention):
                pairs[number, opinion] = Pair(number, opinion, self._link(number, opinion), weak=True)
        return list(pairs.values())

    def _is_lone(self, number: int) -> bool:
        return self.stretches[number].as_aspect > self.limits.lone_aspect

    def given(self) -> list[Pair]:
        """One pair for each mention: with the words that a rule decides by, or else with its likeliest."""
        best: dict[int, tuple[float, int]] = {}
        for opinion in (*self._found, *self._own):
            for chance, number in self._links[opinion]:
                if chance > max(self.limits.last_link, best.get(number, (0,))[0]):
                    best[number] = chance, opinion
        pairs = []
        for number, (mention, ruled) in enumerate(zip(self.mentions, self._ruled, strict=True)):
            chosen = ruled if mention.decision and mention.decision.final else best.get(number, (0, None))[1]
            pairs.append(Pair(number, chosen, self._link(number, chosen)))
        return pairs

    def is_near_opinion(self, pair: Pair) -> bool:
        """Whether any of the network's opinion words lie within reach of a pair's mention."""
        return pair.mention in self._reached

    @cached_property
    def _reached(self) -> set[int]:
        return {number for opinion in self._found for _, number in self._links[opinion]}

    def _link(self, number: int, opinion: int | None) -> float:
        if opinion is None:
            return 1.0
        if self.mentions[number].span.implicit:
            return 1 - self.stretches[opinion].named
        return next((chance for chance, other in self._links[opinion] if other == number), 0.0)

    def _linked(self, opinion: int, weak: bool) -> Iterator[Pair]:
        named, links, limits = self.stretches[opinion].named, self._links[opinion], self.limits
        chosen = [link for link in links if link[0] * (1 + named) / 2 > limits.link]
        if links and not chosen:
            best = max(links)
            chosen = [best] if named > 0.5 and best[0] > limits.last_link else self._users_aspect(opinion)
        for chance, number in chosen:
            yield Pair(number, opinion, chance, weak)
        if not chosen:
            yield Pair(None, opinion, 1 - named, weak)

    def _users_aspect(self, opinion: int) -> list[tuple[float, int]]:
        batch, words, near = self.words.batch, self.stretches[opinion], []
        for chance, number in self._links[opinion] if batch.grammar.pack.sources else ():
            span, aspect = self.mentions[number].span, self.stretches[number]
            clauses = {bisect_right(batch.clauses, token) for token in (span.start, self.words.first[words.start])}
            gap = max(aspect.start - words.end, words.start - aspect.end)
            if head_sense(batch, span).category_is_users and len(clauses) == 1 and gap <= _OWN_REACH:
                near.append((chance, number))
        return [max(near)] if near else []


def _uncrossed(pairs: list[Pair], margin: float) -> list[Pair]:
    """Without the pairs whose aspect and whose opinion words each have a partner that is likelier by `margin`."""
    of_aspect: dict[int | None, float] = {}
    of_words: dict[int | None, float] = {}
    for pair in pairs:
        of_aspect[pair.mention] = max(pair.link, of_aspect.get(pair.mention, 0))
        of_words[pair.opinion] = max(pair.link, of_words.get(pair.opinion, 0))
    return [pair for pair in pairs if pair.link + margin >= min(of_aspect[pair.mention], of_words[pair.opinion])]


def _is_vote(mention: Mention) -> bool:
    """A vote only guesses which aspect its words are of, and the network guesses better."""
    return mention.decision is not None and mention.decision.rule.vote
