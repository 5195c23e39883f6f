"""Finds the rules that match at an aspect, best first.

A pattern is cut where its aspect begins. One automaton reads on from there and another reads back, so the cost is
per aspect and hardly grows with the number of rules.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from arabsa.rules.automaton import Automaton, Label, State, bits_of
from arabsa.rules.declarations import Example, Place
from arabsa.rules.patterns import Node, node

# The capture of the aspect that a match is for. A pattern may capture others beside it.
ANCHOR = "anchor"
# Each context's key, the side that it looks at, and whether it must match.
CONTEXTS = {
    "followed_by": (1, True),
    "not_followed_by": (1, False),
    "preceded_by": (-1, True),
    "not_preceded_by": (-1, False),
}


@dataclass(frozen=True, eq=False)
class Rule:
    """A compiled rule. `outcome` is a span rule's action, or a polarity rule's own polarity if it has one."""

    name: str
    pattern: Node = field(repr=False)
    contexts: dict[str, Node] = field(default_factory=dict, repr=False)
    layer: int = 0
    priority: int = 0
    outcome: str | None = None
    vote: bool = False
    about: str = field(default="", repr=False)
    place: Place = Place("pattern", 1)
    examples: tuple[Example, ...] = field(default=(), repr=False)


class Match(NamedTuple):
    """A rule's match, in positions of the sequence searched. Ends are exclusive."""

    rule: Rule
    start: int
    end: int
    aspect_end: int
    opinion: list[int]
    negations: list[list[int]]


def cuts(pattern: Node) -> Iterator[tuple[tuple[Node, ...], tuple[Node, ...]]]:
    """For each aspect capture, what comes before it, and what comes from it on."""
    if pattern.kind == "aspect":
        yield (), (node(ANCHOR, *pattern.parts),)
    elif "aspect" in pattern.captures:
        for i, part in enumerate(pattern.parts):
            for before, after in cuts(part):
                if pattern.kind == "sequence":
                    yield pattern.parts[:i] + before, after + pattern.parts[i + 1 :]
                elif pattern.kind in ("choice", "optional"):
                    yield before, after
                else:
                    yield before, (node(pattern.kind, node("sequence", *after)),)


class Matcher:
    """Rules in order of precedence: the later pack, the higher priority, the longest, the leftmost, file order."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = tuple(rules)
        ranked = sorted(rules, key=lambda rule: (-rule.layer, -rule.priority))
        paths = [(rule, *cut) for rule in ranked for cut in cuts(rule.pattern)][::-1]
        self._rules = [rule for rule, _, _ in paths]
        self._left = Automaton([node("sequence", *before) for _, before, _ in paths], backward=True)
        self._right = Automaton([node("sequence", *after) for _, _, after in paths])
        peers: dict[tuple[int, int], int] = {}
        for number, rule in enumerate(self._rules):
            peers[rule.layer, rule.priority] = peers.get((rule.layer, rule.priority), 0) | 1 << number
        self._peers = [peers[rule.layer, rule.priority] for rule in self._rules]
        tests = {rule: (_tests(rule, -1), _tests(rule, 1)) for rule in rules}
        self._contexts = [tests[rule] for rule in self._rules]

    def openings(self, symbols: Sequence[int]) -> list[int]:
        """The positions at which some rule's aspect could begin."""
        start = self._right.start
        return [i for i, symbol in enumerate(symbols) if start[symbol] is not None]

    def matches(self, symbols: Sequence[int], at: int) -> Iterator[Match]:
        """Each rule's longest match whose aspect begins at `at`. `symbols` begins and ends with 0."""
        right, found = self._right.run(symbols, at)
        if not found:
            return
        left, accepted = self._left.run(symbols, at - 1)
        found &= accepted
        while found:
            peers = found & self._peers[found.bit_length() - 1]
            found ^= peers
            sized = []
            for number in bits_of(peers):
                behind, ahead = self._contexts[number]
                after = _reach(right, number, ahead, symbols, at, 1)
                if after > 0 and (before := _reach(left, number, behind, symbols, at - 1, -1)) >= 0:
                    sized.append((before + after, before, number, after))
            sized.sort(reverse=True)
            for _, before, number, after in sized:
                captures: dict[Label, list[int]] = {}
                self._left.captured(number, left, before, at - 1, captures)
                self._right.captured(number, right, after, at, captures)
                aspect_end, opinion, negations = at + 1, [], []
                for (name, _), tokens in captures.items():
                    if name == ANCHOR:
                        aspect_end = tokens[0] + 1
                    elif name == "opinion":
                        opinion = sorted(tokens)
                    elif name == "negation":
                        negations.append(tokens)
                yield Match(self._rules[number], at - before, at + after, aspect_end, opinion, negations)


def _tests(rule: Rule, side: int) -> list[tuple[Automaton, bool]]:
    contexts = ((pattern, *CONTEXTS[key]) for key, pattern in rule.contexts.items())
    return [(Automaton([pattern], side < 0), wanted) for pattern, direction, wanted in contexts if direction == side]


def _reach(
    trail: list[State], number: int, tests: list[tuple[Automaton, bool]], symbols: Sequence[int], at: int, side: int
) -> int:
    """The most tokens that a path takes on one side with its contexts met, or -1."""
    for length in range(len(trail) - 1, -1, -1):
        if trail[length].accepts >> number & 1:
            for context, wanted in tests:
                if context.run(symbols, at + side * length)[1] != wanted:
                    break
            else:
                return length
    return -1
