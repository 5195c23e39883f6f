"""Corrections, kept as prototypes: the network's vectors of the corrected words, and what to answer there.

A prototype speaks wherever words have like vectors, so it carries to like sentences. It holds no text.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from arabsa.language.text.words import overlap
from arabsa.predictors.learnt.choosers import insist, sign_so_far, stands
from arabsa.predictors.learnt.view import View, chances_of, unit
from arabsa.predictors.network.stretches import Run, pooled
from arabsa.predictors.seam import CLASS_SIGNS, Proposal
from arabsa.store.archive import Component

# Of a place's likeness to a prototype, this much comes from the aspect, and the rest from the opinion words.
_BY_ASPECT = 0.35
# An aspect may lie this many words from where its prototype had it, and each word costs this much likeness.
_SHIFT, _SHIFT_COST = 8, 0.004
# Likenesses that differ by less are those of the same words.
SAME = 0.002
# The most words that a prototype has on either side.
LONGEST = 30
# The chance that is given to what a prototype says.
_BELIEF = 0.9
_BLOCK = 2048


class Answer(NamedTuple):
    """What the labels say at a place. `complaint` is its problem and whether it is a request, where they tell."""

    sign: int
    category: str | None
    complaint: tuple[str | None, bool] | None


class Prototype(NamedTuple):
    """It speaks above the likeness `bar`. With no `answer`, it says that there is no opinion.

    Sizes and `aspect_at` count words; an implicit opinion has `aspect_size` 0. Where the opinion words are not known,
    `has_words` is false and the words around the place stand for them. One that `moves` corrects the bounds too.
    """

    answer: Answer | None
    bar: float
    size: int
    aspect_size: int
    aspect_at: int
    has_words: bool
    negated: bool
    moves: bool
    default_category: str


class Place(NamedTuple):
    """The words of an opinion's aspect, if it has one, and its opinion words or, if not `has_words`, those around."""

    aspect: Run | None
    words: Run
    has_words: bool

    def meets(self, other: "Place") -> bool:
        if not self.aspect and not other.aspect:
            return overlap(self.words, other.words)
        are_known = self.has_words and other.has_words
        return overlap(self.aspect, other.aspect) and (not are_known or overlap(self.words, other.words))


class Hit(NamedTuple):
    likeness: float
    prototype: int
    text: int
    place: Place


def place_of(view: View, proposal: Proposal) -> Place:
    return Place(view.aspect_of(proposal), view.words_of(proposal), bool(proposal.words))


def vectors_of(view: View, runs: Sequence[Run]) -> np.ndarray:
    return unit(pooled(view.keys, runs))


class Prototypes:
    def __init__(self, component: Component) -> None:
        settings, arrays, _ = component
        self.prototypes = [_prototype(entry) for entry in settings["prototypes"]]
        self.words, self.aspects = unit(arrays["words"]), unit(arrays["aspects"])
        if self.words.shape != self.aspects.shape or len(self.words) != len(self.prototypes):
            raise ValueError("the prototypes do not fit their vectors")
        sizes, bars = np.array([(one.size, one.bar) for one in self.prototypes]).T
        groups = {int(size): (sizes == size).nonzero()[0] for size in set(sizes.tolist())}
        # The opinion words alone may fall a little short of the bar, and a like aspect make up for it.
        self._by_size = [(size, own, self.words[own].T, bars[own] - 0.04) for size, own in sorted(groups.items())]

    def hits(self, view: View) -> list[Hit]:
        """Every place where a prototype speaks, the likest first."""
        found, taken = [], defaultdict[int, set[int]](set)
        for likeness, number, start in sorted(self._like_words(view), key=lambda one: (-one[0], *one[1:])):
            words = range(start, start + self.prototypes[number].size)
            if taken[number].isdisjoint(words):
                taken[number].update(words)
                found += self._hit(view, number, start, likeness)
        return sorted(found, key=lambda hit: (-round(hit.likeness, 4), hit.prototype))

    def _like_words(self, view: View) -> Iterator[tuple[float, int, int]]:
        owner = view.words.owner
        for size, numbers, vectors, bars in self._by_size:
            possible = (owner[size - 1 :] == owner[: max(len(owner) - size + 1, 0)]).nonzero()[0]
            for at in range(0, len(possible), _BLOCK):
                starts = possible[at : at + _BLOCK]
                likeness = _windows(view, starts, size) @ vectors
                rows, columns = (likeness > bars).nonzero()
                yield from zip(
                    likeness[rows, columns].tolist(), numbers[columns].tolist(), starts[rows].tolist(), strict=True
                )

    def _hit(self, view: View, number: int, start: int, likeness: float) -> list[Hit]:
        one, text, aspect = self.prototypes[number], view.words.owner.item(start), None
        if one.aspect_size:
            (first, stop), expected = view.texts[text], start + one.aspect_at
            starts = np.arange(max(first, expected - _SHIFT), min(stop - one.aspect_size, expected + _SHIFT) + 1)
            if not len(starts):
                return []
            fits = _windows(view, starts, one.aspect_size) @ self.aspects[number] - _SHIFT_COST * abs(starts - expected)
            aspect = starts.item(fits.argmax()), starts.item(fits.argmax()) + one.aspect_size
            likeness += _BY_ASPECT * (fits.max().item() - likeness)
        place = Place(aspect, (start, start + one.size), one.has_words)
        speaks = likeness > one.bar and view.is_negated(place.words) == one.negated
        return [Hit(likeness, number, text, place)] if speaks else []

    def revised(self, view: View, proposals: list[Proposal], given: bool) -> list[Proposal]:
        if not (hits := self.hits(view)):
            return proposals
        revision = _Revision(view, proposals)
        for hit in hits:
            (revision.correct_given if given else revision.correct)(hit, self.prototypes[hit.prototype])
        if not revision.added:
            return proposals
        return sorted(proposals + revision.added, key=lambda p: (p.mention.span.start, p.words.start if p.words else 0))


class _Revision:
    """Takes hits, the likest first. The first to speak of a proposal decides it."""

    def __init__(self, view: View, proposals: Sequence[Proposal]) -> None:
        self.view, self.added = view, list[Proposal]()
        self._at_word: dict[int, list[tuple[Proposal, Place]]] = defaultdict(list)
        self._decided: dict[int, tuple[float, Answer | None]] = {}
        for proposal in proposals:
            self._file(proposal, place_of(view, proposal))

    def _file(self, proposal: Proposal, place: Place) -> None:
        for word in range(*(place.aspect or place.words)):
            self._at_word[word].append((proposal, place))

    def _at(self, place: Place) -> list[Proposal]:
        """The proposals that it meets: first those with its very words, then those that stand."""
        near = (pair for word in range(*(place.aspect or place.words)) for pair in self._at_word[word])
        there = {id(proposal): (proposal, other == place) for proposal, other in near if place.meets(other)}
        return [proposal for proposal, _ in sorted(there.values(), key=lambda pair: (not pair[1], not stands(pair[0])))]

    def correct_given(self, hit: Hit, one: Prototype) -> None:
        for proposal in self._at(hit.place) if one.answer else ():
            self._decide(proposal, hit, one.answer)

    def correct(self, hit: Hit, one: Prototype) -> None:
        there = self._at(hit.place)
        earlier = [self._decided[id(proposal)] for proposal in there if id(proposal) in self._decided]
        free = [proposal for proposal in there if id(proposal) not in self._decided]
        if one.answer:
            # Two labels on the same words are two opinions. Otherwise a place has one answer.
            if any(likeness > hit.likeness + SAME or answer == one.answer for likeness, answer in earlier):
                return
            proposal = self._add(hit.place, one, free) if one.moves or not free else free[0]
            if proposal:
                self._decide(proposal, hit, one.answer)
        for proposal in free if one.moves or not one.answer else ():
            self._decide(proposal, hit, None)

    def _add(self, place: Place, one: Prototype, replaced: Sequence[Proposal]) -> Proposal | None:
        words, category = place.words if place.has_words else None, one.default_category
        proposal = self.view.proposal(place.aspect or place.words, words, 0, category, _BELIEF, not place.aspect)
        if self.view.is_barred_by_user(proposal):
            return None
        for old in replaced[:1]:
            proposal.category, proposal.problem, proposal.request = old.category, old.problem, old.request
            proposal.taught = old.taught._replace(problem=True)
        self._file(proposal, place)
        self.added.append(proposal)
        return proposal

    def _decide(self, proposal: Proposal, hit: Hit, answer: Answer | None) -> None:
        if id(proposal) in self._decided:
            return
        self._decided[id(proposal)] = hit.likeness, answer
        insist(proposal, answer is not None, answer.sign if answer else sign_so_far(proposal))
        if not answer:
            return
        if proposal.chances[CLASS_SIGNS.index(answer.sign)] < _BELIEF:
            proposal.chances = chances_of(answer.sign, _BELIEF)
        if answer.category:
            proposal.category, proposal.taught = answer.category, proposal.taught._replace(category=True)
        if answer.complaint:
            (proposal.problem, proposal.request), proposal.taught = (
                answer.complaint,
                proposal.taught._replace(problem=True),
            )


def _windows(view: View, starts: np.ndarray, size: int) -> np.ndarray:
    """The vector of the `size` words from each start on."""
    return unit(sum((view.keys[starts + step] for step in range(1, size)), view.keys[starts]))


def _prototype(entry: dict) -> Prototype:
    """From the plain types of a manifest."""
    answer = None
    if entry["answer"]:
        sign, category, complaint = entry["answer"]
        answer = Answer(sign, category, complaint and (complaint[0], bool(complaint[1])))
    one = Prototype(**entry)._replace(answer=answer)
    if (
        not 0 < one.size <= LONGEST
        or not 0 <= one.aspect_size <= LONGEST
        or (answer and answer.sign not in CLASS_SIGNS)
    ):
        raise ValueError("a prototype makes no sense")
    return one
