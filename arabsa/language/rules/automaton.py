"""Many patterns as one lazily built deterministic automaton over tokens' feature sets.

Each mask of each pattern is a position (Glushkov's construction), and a state is a bit set of positions. Time is
linear in the tokens read, whatever the patterns. Caches are only ever added to or swapped whole, so threads may share.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import compress, count
from operator import or_
from typing import Any

from arabsa.language.rules.patterns import Node

_CACHE_BYTES = 24 << 20
# A capture's name, and a number that tells it from others of that name.
Label = tuple[str, int]
# Each capture's name, and how far its tokens lie from where the run began.
Captures = list[tuple[str, list[int]]]


def bits_of(bits: int) -> Iterator[int]:
    """The members of a bit set, highest first."""
    while bits:
        yield (top := bits.bit_length() - 1)
        bits ^= 1 << top


class Track:
    """One pattern's positions, numbered from 0: which can come first and last, and which follow and precede each."""

    def __init__(self, pattern: Node, backward: bool) -> None:
        self.backward = backward
        self.tests: list[tuple[tuple[int, int], ...]] = []
        self.labels: list[tuple[Label, ...]] = []
        self.follow: list[int] = []
        self.precede: list[int] = []
        self.first, self.last = self._build(pattern, ())
        self.nullable, self.offset = pattern.nullable, 0

    def _build(self, pattern: Node, labels: tuple[Label, ...]) -> tuple[int, int]:
        if pattern.kind == "mask":
            self.tests.append(pattern.tests)
            self.labels.append(labels)
            self.follow.append(0)
            self.precede.append(0)
            return (1 << len(self.tests) - 1,) * 2
        if pattern.kind not in ("sequence", "choice", "optional"):
            labels = (*labels, (pattern.kind, len(self.tests)))
        first = last = 0
        at_start = True
        for part in pattern.parts[:: -1 if self.backward else 1]:
            head, tail = self._build(part, labels)
            if pattern.kind != "sequence":
                first, last = first | head, last | tail
                continue
            for position in bits_of(last):
                self.follow[position] |= head
            for position in bits_of(head):
                self.precede[position] |= last
            first, last = first | head * at_start, tail | last * part.nullable
            at_start &= part.nullable
        return first, last


class State(dict[int, Any]):
    """Maps a token's feature set to the next state, or to None where no pattern goes on."""

    __slots__ = ("accepts", "automaton", "follow", "opens", "positions")
    accepts: int
    automaton: "Automaton"
    follow: int
    opens: bool
    positions: int

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __missing__(self, symbol: int) -> "State | None":
        self[symbol] = following = self.automaton.step(self, symbol)
        return following


class Automaton:
    """Runs numbered patterns together, forward or backward. A state's `accepts` has a bit for each that ends there.

    Only the patterns that are `crossing` go over the break before a token with the feature `line`.
    """

    def __init__(self, patterns: Sequence[Node], direction: int, line: int, crossing: Sequence[bool]) -> None:
        self.direction, self._line = direction, line
        self.tracks: list[Track] = []
        self._follow: list[int] = []
        self._offsets: list[int] = []
        self._accepts: list[int] = []
        self._tests: dict[tuple[int, int], int] = {}
        self._first = self._crossing = self._empty = 0
        distinct: dict[tuple[Node, bool], Track] = {}
        for number, key in enumerate(zip(patterns, crossing, strict=True)):
            track = distinct.get(key) or distinct.setdefault(key, self._add(Track(key[0], direction < 0), key[1]))
            self.tracks.append(track)
            self._empty |= track.nullable << number
            for position in bits_of(track.last):
                self._accepts[track.offset + position] |= 1 << number
        self._tested = reduce(or_, (needed | barred for needed, barred in self._tests), line)
        # A test is filed under the last feature that it needs, which is its rarest, so few are tried on a token.
        self._tests_under: dict[int, list[tuple[int, int, int]]] = {}
        for (needed, barred), positions in self._tests.items():
            self._tests_under.setdefault(needed.bit_length() - 1, []).append((needed, barred, positions))
        self._reset()

    def _add(self, track: Track, crosses: bool) -> Track:
        track.offset = offset = len(self._follow)
        self._follow += track.follow
        self._offsets += [offset] * len(track.follow)
        self._accepts += [0] * len(track.follow)
        self._first |= track.first << offset
        self._crossing |= ((1 << len(track.follow)) - 1) << offset if crosses else 0
        for position, tests in enumerate(track.tests, offset):
            for test in tests:
                self._tests[test] = self._tests.get(test, 0) | 1 << position
        return track

    def _reset(self) -> None:
        self._states: dict[tuple[int, bool], State] = {}
        self._captures: dict[tuple[object, ...], Captures] = {}
        self._satisfied: dict[int, int] = {}
        self._room = _CACHE_BYTES
        # A match may open a line, but what goes on from a match meets the break.
        self.opening = self._state(0, self._first, self._empty)
        self.opening.opens = True
        self._start = self._state(0, self._first, self._empty)
        self._start_at_break = self._state(0, self._first & self._crossing, self._empty)

    def _state(self, positions: int, follow: int, accepts: int) -> State:
        # The entry for padding also makes a new state true, as `completions` needs.
        state = State({0: None})
        state.automaton, state.positions, state.follow, state.accepts = self, positions, follow, accepts
        state.opens = False
        return state

    def step(self, state: State, symbol: int) -> State | None:
        self._room -= 50
        if self._room < 0:
            self._reset()
        symbol &= self._tested
        satisfied = self._satisfied.get(symbol)
        if satisfied is None:
            satisfied = 0
            for feature in bits_of(symbol):
                for needed, barred, positions in self._tests_under.get(feature, ()):
                    if symbol & needed == needed and not symbol & barred:
                        satisfied |= positions
            self._satisfied[symbol] = satisfied
            self._room -= len(self._follow) // 8
        positions, at_break = state.follow & satisfied, bool(symbol & self._line)
        if at_break and self.direction > 0:
            positions, at_break = positions if state.opens else positions & self._crossing, False
        if not positions:
            return None
        following = self._states.get((positions, at_break))
        if following is None:
            follow = accepts = 0
            for position in bits_of(positions):
                follow |= self._follow[position] << self._offsets[position]
                accepts |= self._accepts[position]
            follow = follow & self._crossing if at_break else follow
            self._states[positions, at_break] = following = self._state(positions, follow, accepts)
            self._room -= 400 + len(self._follow) // 4
        return following

    def completions(self, symbols: Sequence[int], patterns: int) -> list[int]:
        """The places from which one of these patterns matches forward."""
        found, opened = [], list(map(self.opening.__getitem__, symbols))
        for start in compress(count(), opened):
            state, at = opened[start], start + 1
            while not state.accepts & patterns:
                if (state := state[symbols[at]]) is None:
                    break
                at += 1
            else:
                found.append(start)
        return found

    def run(self, symbols: Sequence[int], at: int, opens: bool = False) -> tuple[list[State], int]:
        """The state after 0, 1, 2... tokens from `at`, and the patterns that end at any of them.

        `symbols` must begin and end with 0, which satisfies no mask. A run that `opens` a match starts anywhere.
        """
        state, direction = self.opening if opens else self._start, self.direction
        if direction < 0 and symbols[at + 1] & self._line:
            state = self._start_at_break
        trail, accepted = [state], state.accepts
        while (state := state[symbols[at]]) is not None:
            trail.append(state)
            accepted |= state.accepts
            at += direction
        return trail, accepted

    def captured(self, number: int, trail: list[State]) -> Captures:
        """The captures of the match that `trail` ends, found by walking it back."""
        key = (number, *trail)
        if (captures := self._captures.get(key)) is None:
            track, found = self.tracks[number], dict[Label, list[int]]()
            allowed = track.last
            for step in range(len(trail) - 1, 0, -1):
                choices = trail[step].positions >> track.offset & allowed
                position = (choices & -choices).bit_length() - 1
                for label in track.labels[position]:
                    found.setdefault(label, []).append(-step if track.backward else step - 1)
                allowed = track.precede[position]
            self._captures[key] = captures = [(name, sorted(steps)) for (name, _), steps in found.items()]
            self._room -= 300 + 40 * len(trail)
        return captures
