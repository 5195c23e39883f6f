"""A closed list of categories, learnt from labels of whole reviews.

It says which categories a review has, and shares the review's opinions out among them. An opinion that fits none is
outside the list, and a category that has no opinion gets an implicit one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arabsa.predictors.learnt.choosers import insist, sign_so_far, stands
from arabsa.predictors.learnt.view import View, unit
from arabsa.predictors.linear.bags import Classifier, Items
from arabsa.predictors.linear.evidence import READS
from arabsa.predictors.linear.weights import Weights, numbers, softmax
from arabsa.predictors.network import heads
from arabsa.predictors.network.stretches import Run, pooled
from arabsa.predictors.seam import CLASS_SIGNS, Proposal
from arabsa.store.archive import Component

READS_OF_REVIEWS = READS["overall"] | {"topics": list(heads.TOPICS)}
# Where a review has categories, the chance beforehand that one of its opinions belongs to none of them.
OUTSIDE = 0.2
_PRESENT = 0.42
# The list's polarity replaces that of a category's opinions only above this chance.
_SURE = 0.65
# How much each kind of evidence weighs against the penalty on weights, set on held-out reviews.
_TOPICS, _STATES, _PEAKS, _LETTERS = 0.47, 0.5, 0.4, 0.5


class Review(NamedTuple):
    """A text that has words. `topics` has the chances of heads.TOPICS for each of its `proposals`."""

    text: int
    proposals: list[Proposal]
    topics: np.ndarray
    standing: np.ndarray


class Share(NamedTuple):
    """One category of a review, with its opinions, the evidence for its polarity, and the answer before learning."""

    category: int
    opinions: list[Proposal]
    evidence: np.ndarray
    offsets: np.ndarray


def reviews_of(view: View, proposals: Sequence[Proposal]) -> list[Review]:
    topics = np.zeros((0, len(heads.TOPICS)))
    if proposals:
        of_words, of_aspects = (pooled(view.rows[:, heads.TOPIC], runs) for runs in view.sides(proposals))
        topics = np.sqrt(of_words * of_aspects) + 1e-9
        topics /= topics.sum(axis=1, keepdims=True)
    own: list[list[int]] = [[] for _ in view.texts]
    for number, proposal in enumerate(proposals):
        own[proposal.mention.text].append(number)
    return [
        Review(
            text, [proposals[n] for n in chosen], topics[chosen], np.array([stands(proposals[n]) for n in chosen], bool)
        )
        for text, (chosen, (start, end)) in enumerate(zip(own, view.texts, strict=True))
        if start < end
    ]


def review_items(view: View, reviews: Sequence[Review]) -> Items:
    """What says which categories a review has: its words, and the topics that the network finds in it."""
    runs = [view.texts[review.text] for review in reviews]
    starts, found = [start for start, _ in runs], np.zeros((len(reviews), len(heads.TOPICS)))
    for row, review in zip(found, reviews, strict=True):
        row[review.topics[review.standing].argmax(axis=1)] = 1
    judged, named = (
        np.sqrt(np.maximum.reduceat(view.rows[:, heads.TOPIC] * view.chance(head)[:, None], starts))
        for head in (heads.OPINION, heads.ASPECT)
    )
    # The first topic is GENERAL, which many lists give only to a review that has no other.
    whole = [found[:, 1:].max(axis=1), judged[:, 1:].max(axis=1), found.max(axis=1), np.log1p(np.diff(runs)[:, 0]) / 2]
    items = _word_items(view, runs)
    topics = _TOPICS * np.hstack([found, judged, named, np.array(whole).T])
    return items._replace(facts=np.hstack([items.facts, topics, np.ones((len(reviews), 1))]))


def _word_items(view: View, runs: Sequence[Run]) -> Items:
    weights = np.maximum(view.chance(heads.OPINION), view.chance(heads.ASPECT))[:, None]
    facts = [
        _STATES * unit(pooled(view.states * weights, runs)),
        _PEAKS * (np.array([view.states[start:end].max(axis=0) for start, end in runs]) - 0.1),
        _LETTERS * unit(pooled(view.letters, runs)),
    ]
    first, last = np.array(runs).T
    bags = np.array([[view.words.first[first]], [view.words.stop[last - 1]]])
    return Items(view.evidence.of_texts().keys, bags, np.hstack(facts))


class Checklist:
    """`affinity` has, for each topic, the chance of each of `classes` and last of none."""

    def __init__(self, component: Component) -> None:
        settings, arrays, _ = component
        self.classes = list(map(str, settings["classes"]))
        # Whether the labels gave nearly every review some category.
        self.is_exhaustive, count = bool(settings["exhaustive"]), len(self.classes)
        if settings["reads"] != READS_OF_REVIEWS:
            raise ValueError("a lesson reads other features")
        self.presence = Classifier(Weights.of(arrays, count), numbers(arrays["facts"], len(arrays["facts"]), count))
        self.affinity = numbers(arrays["affinity"], len(heads.TOPICS), count + 1)
        self.signs = numbers(arrays["signs"], len(arrays["signs"]), 2) if "signs" in arrays else None

    def revised(self, view: View, proposals: list[Proposal], given: bool) -> list[Proposal]:
        reviews = reviews_of(view, proposals)
        chances = 0.5 + 0.5 * np.tanh(self.presence.scores(review_items(view, reviews)) / 2)
        revised = [proposal for proposal in proposals if not view.has_words(proposal.mention.text)]
        for review, chance, fits in zip(reviews, chances, self.fits(view, reviews), strict=True):
            present = np.ones_like(chance, bool) if given else chance > _PRESENT
            present[chance.argmax()] |= self.is_exhaustive and review.standing.any()
            for proposal, fit in zip(review.proposals, fits, strict=True):
                names = [self.classes[number] for number in np.lexsort((-fit[:-1], ~present)).tolist()]
                proposal.category = names[0]
                proposal.taught = proposal.taught._replace(category=True, names=names, closed=True)
            revised += review.proposals if given else self._shared_out(view, review, fits, present, chance)
        return proposals if given else revised

    def fits(self, view: View, reviews: Sequence[Review]) -> list[np.ndarray]:
        """For each review, how well each proposal fits each category, and none. Its words part those of one topic."""
        fits = np.concatenate([review.topics for review in reviews]) @ self.affinity
        if proposals := [proposal for review in reviews for proposal in review.proposals]:
            items = _word_items(view, view.sides(proposals)[1])
            by_words = Classifier(self.presence.weights, self.presence.facts[: items.facts.shape[1]]).scores(items)
            fits[:, :-1] *= np.exp((by_words - by_words.mean(axis=1, keepdims=True)).clip(-4, 4) / 2)
        fits[:, -1] *= OUTSIDE
        return np.split(fits, np.cumsum([len(review.proposals) for review in reviews])[:-1])

    def shares(self, view: View, review: Review, fits: np.ndarray, present: np.ndarray) -> list[Share]:
        """The review's opinions by category. A verdict on the whole is never outside the list."""
        fits = fits * np.append(present, True)
        fits[review.topics.argmax(axis=1) == 0, -1] = 0
        chosen, parts = fits.argmax(axis=1), fits / (fits.sum(axis=1, keepdims=True) + 1e-9)
        said = np.zeros((len(fits), len(CLASS_SIGNS)))
        for row, proposal, standing in zip(said, review.proposals, review.standing, strict=True):
            row[CLASS_SIGNS.index(sign_so_far(proposal))] = standing * (0.1 + proposal.belief)
        words = slice(*view.texts[review.text])
        judging, rows = view.chance(heads.OPINION)[words, None], view.rows[words]
        kinds, affinity = judging * rows[:, heads.KIND], self.affinity[:, :-1] * present
        about = rows[:, heads.TOPIC] @ (affinity / (affinity.sum(axis=1, keepdims=True) + 0.05))
        tone, state = _shares(kinds.sum(axis=0)), unit((view.states[words] * (judging + 0.05)).sum(axis=0)[None])[0]
        found = []
        for number in present.nonzero()[0].tolist():
            own = (chosen == number) & review.standing
            evidence = [2 * _shares(parts[:, number] @ said), 2 * _shares(about[:, number] @ kinds), 2 * tone]
            evidence += [_shares(said.sum(axis=0)), np.arange(len(present)) == number, 1.5 * state, [1.0]]
            praise, blame, so_so = said[own].sum(axis=0) if own.any() else (tone[0], tone[1] + tone[3], tone[2])
            so_far = np.argmax([praise, blame, so_so - praise - blame]) == np.arange(3)
            opinions = [proposal for proposal, is_own in zip(review.proposals, own, strict=True) if is_own]
            found.append(Share(number, opinions, np.concatenate(evidence), so_far[1:] * 1.0 - so_far[0]))
        return found

    def _shared_out(
        self, view: View, review: Review, fits: np.ndarray, present: np.ndarray, chance: np.ndarray
    ) -> list[Proposal]:
        added, kept = [], set[int]()
        for share in self.shares(view, review, fits, present):
            scores = share.offsets + (0 if self.signs is None else share.evidence @ self.signs)
            chances, name = softmax(scores[None])[0].tolist(), self.classes[share.category]
            sign = CLASS_SIGNS[chances.index(max(chances))]
            kept.update(map(id, share.opinions))
            if not share.opinions:
                start = view.texts[review.text][0]
                added.append(view.proposal((start, start + 1), None, sign, name, chance.item(share.category)))
                added[-1].taught = added[-1].taught._replace(names=[name], closed=True)
            elif max(chances) > _SURE and all(sign_so_far(opinion) != sign for opinion in share.opinions):
                for opinion in share.opinions:
                    insist(opinion, True, sign)
                    opinion.chances = chances
        for proposal, fit in zip(review.proposals, fits, strict=True):
            proposal.belief = min(proposal.belief, chance.item(fit[:-1].argmax()))
            if id(proposal) not in kept:
                insist(proposal, False, proposal.sign)
        return review.proposals + added


def _shares(amounts: np.ndarray) -> np.ndarray:
    """Of their sum, and smaller where they are all small."""
    return amounts / (amounts.sum() + 0.3)
