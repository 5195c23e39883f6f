"""The syntax of patterns, such as `negation=<negator> <kaana> aspect=<ASPECT> opinion=<A+trigger>`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from arabsa.errors import suggestion

CAPTURES = ("aspect", "opinion", "negation")
MAX_POSITIONS = 2_000
MAX_DEPTH = 40
_TOKEN = re.compile(r"""\s*(<[^<>]*>|"[^"]*"|'[^']*'|\{[^{}]*\}|[A-Za-z_]\w*\s*=?|\S)""", re.ASCII)
_MASK = re.compile(r"<\s*\w+(\s*[+-]\s*\w+)*\s*>", re.ASCII)
_BOUNDS = re.compile(r"\{\s*(\d{1,9})\s*(?:,\s*(\d{1,9})\s*)?\}", re.ASCII)


class PatternError(Exception):
    """A fault in one pattern. Whoever reads the pattern adds the file and line."""


@dataclass(frozen=True, slots=True)
class Node:
    """A pattern. `kind` is mask, sequence, choice, optional, or the name of a capture.

    A mask is satisfied by any of its `tests`, each the features that a token must have and must lack, as bit sets.
    `size` counts the masks and `depth` the nesting, once sub-graphs and repetitions are written out.
    """

    kind: str
    parts: tuple["Node", ...] = ()
    tests: tuple[tuple[int, int], ...] = ()
    size: int = 1
    depth: int = 0
    captures: frozenset[str] = frozenset()
    nullable: bool = False


def node(kind: str, *parts: Node) -> Node:
    """Join patterns, refusing a result that is too large to compile."""
    if kind in ("sequence", "choice") and len(parts) == 1:
        return parts[0]
    if kind == "choice" and all(part.kind == "mask" for part in parts):
        return Node("mask", tests=tuple(dict.fromkeys(test for part in parts for test in part.tests)))
    size, depth = sum(part.size for part in parts), 1 + max((part.depth for part in parts), default=0)
    if size > MAX_POSITIONS:
        raise PatternError(f"expands to more than {MAX_POSITIONS} masks. Use smaller repetitions, or several rules.")
    if depth > 4 * MAX_DEPTH:
        raise PatternError("nests its groups, repetitions and sub-graphs too deeply. Flatten it.")
    captures = frozenset([kind] if kind in CAPTURES else []).union(*(part.captures for part in parts))
    nullable = kind == "optional" or (any if kind == "choice" else all)(part.nullable for part in parts)
    return Node(kind, parts, (), size, depth, captures, nullable)


@dataclass
class Names:
    """What the names in a pattern stand for: a feature's bit, a sub-graph, and the bit of a quoted word."""

    feature: Callable[[str], int]
    graph: Callable[[str], Node]
    literal: Callable[[str], int]


def parse(pattern: str, names: Names) -> Node:
    """Parse a pattern, with its sub-graphs inlined."""
    parser = _Parser(_TOKEN.findall(pattern.strip())[::-1], names)
    result = parser.choice(0)
    if parser.tokens:
        raise PatternError('has a ")" that closes nothing. Remove it.')
    return result


@dataclass
class _Parser:
    tokens: list[str]
    names: Names

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def choice(self, depth: int) -> Node:
        branches = [self.sequence(depth)]
        while self.peek() == "|":
            self.tokens.pop()
            branches.append(self.sequence(depth))
        return node("choice", *branches)

    def sequence(self, depth: int) -> Node:
        items = [self.item(depth)]
        while self.peek() not in ("", "|", ")"):
            items.append(self.item(depth))
        return node("sequence", *items)

    def item(self, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise PatternError(f"nests more than {MAX_DEPTH} deep. Flatten it.")
        captures = []
        while self.peek().endswith("=") and len(self.peek()) > 1:
            captures.append(self.tokens.pop().rstrip("= \t\n"))
            if captures[-1] not in CAPTURES:
                raise PatternError(f"unknown capture {captures[-1]}=. {suggestion(captures[-1], CAPTURES)}")
        result = self.atom(depth)
        if self.peek() == "?":
            self.tokens.pop()
            result = node("optional", result)
        elif self.peek().startswith("{"):
            result = _repeat(result, self.tokens.pop())
        for name in captures:
            result = node(name, result)
        return result

    def atom(self, depth: int) -> Node:
        token = self.tokens.pop().strip() if self.tokens else ""
        if token == "(":
            inner = self.choice(depth + 1)
            if not self.tokens:
                raise PatternError('has a "(" that is never closed. Add ")".')
            self.tokens.pop()
            return inner
        if _MASK.fullmatch(token):
            bits = {"+": self.names.feature("ANY"), "-": 0}
            for sign, name in re.findall(r"([+-])\s*(\w+)", "+" + token[1:]):
                bits[sign] |= self.names.feature(name)
            if bits["+"] & bits["-"]:
                raise PatternError(f"{token} both asks for and rules out one feature, so matches nothing.")
            return Node("mask", tests=((bits["+"], bits["-"]),))
        if len(token) > 2 and token[0] in "\"'":
            return Node("mask", tests=((self.names.literal(token[1:-1]), 0),))
        if token.isascii() and token.isidentifier():
            return self.names.graph(token)
        raise PatternError(_unexpected(token))


def _repeat(inner: Node, bounds: str) -> Node:
    match = _BOUNDS.fullmatch(bounds)
    low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if high < max(low, 1):
        raise PatternError(f"{bounds} is not a repetition. Write the least and the most, as in {{0,3}}.")
    if high > MAX_DEPTH:
        raise PatternError(f"{bounds} expands too far. A repetition goes up to {MAX_DEPTH}.")
    tail: list[Node] = []
    for _ in range(high - low):
        tail = [node("optional", node("sequence", inner, *tail))]
    return node("sequence", *[inner] * low, *tail)


def _unexpected(token: str) -> str:
    if token in ("*", "+"):
        return f'"{token}" repeats without bound. Give one, as in {{0,4}}.'
    if token.startswith("<"):
        return f"{token} is not a mask. Write a name and its features, as in <N+def-plural>."
    if token.isalpha():
        return "has an unquoted Arabic word. Put it in a word class, or in quotes."
    return f'expected a mask, a sub-graph or "(" but found {f"{token!r}" if token else "the end"}.'
