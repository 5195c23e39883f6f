"""Finds the rules that match at an aspect, best first.

A pattern is cut where its aspect begins. One automaton reads on from there and another reads back, so the cost is
per aspect and hardly grows with the number of rules.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from arabsa.language.rules.automaton import Automaton, State, bits_of
from arabsa.language.rules.declarations import Example, Place
from arabsa.language.rules.patterns import Node, node

# The capture of the aspect that a match is for. A pattern may capture others beside it.
ANCHOR = "anchor"
Answer = TypeVar("Answer")
# Each context's key, the side that it looks at, and whether it must match.
CONTEXTS = {
    "followed_by": (1, True),
    "not_followed_by": (1, False),
    "preceded_by": (-1, True),
    "not_preceded_by": (-1, False),
}


@dataclass(frozen=True, eq=False)
class Rule:
    """A compiled rule. `outcome` is a span rule's action, or a polarity rule's own polarity if it has one.

    `anchor` is the capture that it is looked for at: "aspect", or "opinion" in a rule that has no aspect.
    """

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
    category: str | None = None
    problem: str | None = None
    request: bool = False
    is_users: bool = False
    agree: tuple[str, ...] = ()
    disagree: tuple[str, ...] = ()
    anchor: str = "aspect"
    across_lines: bool = False

    @property
    def rank(self) -> tuple[int, int]:
        """Of two rules, the one of higher rank wins."""
        return self.layer, self.priority


@dataclass(slots=True)
class Match:
    """A rule's match, in positions of the sequence searched. Ends are exclusive."""

    rule: Rule
    start: int
    end: int
    aspect_end: int
    opinion: list[int]
    negations: int


def cuts(pattern: Node, anchor: str) -> Iterator[tuple[tuple[Node, ...], tuple[Node, ...]]]:
    """For each capture named `anchor`, what comes before it, and what comes from it on."""
    if pattern.kind == anchor:
        yield (), (node(ANCHOR, pattern),)
    elif anchor in pattern.captures:
        for i, part in enumerate(pattern.parts):
            for before, after in cuts(part, anchor):
                if pattern.kind == "sequence":
                    yield pattern.parts[:i] + before, after + pattern.parts[i + 1 :]
                elif pattern.kind in ("choice", "optional"):
                    yield before, after
                else:
                    yield before, (node(pattern.kind, node("sequence", *after)),)


class Matcher:
    """Rules in order of precedence: the later pack, the higher priority, the longest, the leftmost, file order.

    `line` is the feature of a token that is first on its line. No rule reads past the break unless `across_lines`.
    """

    def __init__(self, rules: Sequence[Rule], line: int = 0) -> None:
        self.rules = tuple(rules)
        ranked = sorted(rules, key=lambda rule: (-rule.layer, -rule.priority))
        # A path is a rule with one of its cuts.
        paths = [(rule, *cut) for rule in ranked for cut in cuts(rule.pattern, rule.anchor)][::-1]
        self._rules = [rule for rule, _, _ in paths]
        # Each path is there twice: alone, and then with the context that it needs. That rules most places out at once.
        lefts, rights = [node("sequence", *path[1]) for path in paths], [node("sequence", *path[2]) for path in paths]
        for rule, left, right in zip(self._rules, lefts.copy(), rights.copy(), strict=True):
            before, after = rule.contexts.get("preceded_by"), rule.contexts.get("followed_by")
            lefts.append(Node("sequence", (before, left)) if before else left)
            rights.append(Node("sequence", (right, after)) if after else right)
        crossing = [rule.across_lines for rule in self._rules] * 2
        self._left, self._right = Automaton(lefts, -1, line, crossing), Automaton(rights, 1, line, crossing)
        peers: dict[tuple[int, int], int] = {}
        for number, rule in enumerate(self._rules):
            peers[rule.layer, rule.priority] = peers.get((rule.layer, rule.priority), 0) | 1 << number
        self._peers = [peers[rule.layer, rule.priority] for rule in self._rules]
        tests = {rule: (_tests(rule, -1, line), _tests(rule, 1, line)) for rule in rules}
        self._contexts = [tests[rule] for rule in self._rules]

    def openings(self, symbols: Sequence[int]) -> list[int]:
        """The positions at which some rule's aspect could begin, by what follows."""
        count = len(self._rules)
        return self._right.completions(symbols, ((1 << count) - 1) << count)

    def best(self, symbols: Sequence[int], at: int, accept: Callable[[Match], Answer | None]) -> Answer | None:
        """What `accept` makes of the best match whose aspect begins at `at`, passing over those for which it is None.

        Each rule offers its longest match. `symbols` begins and ends with 0.
        """
        # `found` is a bit set of paths, in which the highest has the highest rank.
        count = len(self._rules)
        right, found = self._right.run(symbols, at, opens=True)
        if not (found := found >> count):
            return None
        left, accepted = self._left.run(symbols, at - 1)
        found &= accepted >> count
        while found:
            peers = found & self._peers[found.bit_length() - 1]
            found ^= peers
            sized = []
            for path in bits_of(peers):
                behind, ahead = self._contexts[path]
                before = _reach(left, 1 << path, behind, symbols, at - 1, -1)
                if before >= 0 and (after := _reach(right, 1 << path, ahead, symbols, at, 1)) > 0:
                    sized.append((before + after, before, path, after))
            sized.sort(reverse=True)
            for _, before, path, after in sized:
                if answer := accept(self._match(path, at, left[: before + 1], right[: after + 1])):
                    return answer
        return None

    def _match(self, path: int, at: int, left: list[State], right: list[State]) -> Match:
        """The match that these two trails of states spell."""
        captures = self._right.captured(path, right)
        if len(left) > 1:
            captures = self._left.captured(path, left) + captures
        aspect_end, opinion, negations = at + 1, [], 0
        for name, steps in captures:
            if name == ANCHOR:
                aspect_end += steps[-1]
            elif name == "opinion":
                opinion += [at + step for step in steps]
            elif name == "negation":
                negations += 1
        return Match(self._rules[path], at + 1 - len(left), at + len(right) - 1, aspect_end, opinion, negations)

    def first(self, symbols: Sequence[int], at: int) -> Match | None:
        return self.best(symbols, at, _itself)

    def matches(self, symbols: Sequence[int], at: int) -> list[Match]:
        """Every rule's match at an aspect, best first."""
        found: list[Match] = []
        self.best(symbols, at, found.append)
        return found


def _itself(match: Match) -> Match:
    return match


def _tests(rule: Rule, side: int, line: int) -> list[tuple[Automaton, bool]]:
    contexts = ((pattern, *CONTEXTS[key]) for key, pattern in rule.contexts.items())
    on_side = ((pattern, wanted) for pattern, direction, wanted in contexts if direction == side)
    return [(Automaton([pattern], side, line, [rule.across_lines]), wanted) for pattern, wanted in on_side]


def _reach(
    trail: list[State], bit: int, tests: list[tuple[Automaton, bool]], symbols: Sequence[int], at: int, side: int
) -> int:
    """The most tokens that a path takes on one side with its contexts met, or -1."""
    for length in range(len(trail) - 1, -1, -1):
        if trail[length].accepts & bit:
            for context, wanted in tests:
                if context.run(symbols, at + side * length)[1] != wanted:
                    break
            else:
                return length
    return -1
