"""Fits a closed list of categories to labels of whole reviews."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from arabsa.predictors.learnt.checklist import OUTSIDE, READS_OF_REVIEWS, Checklist, Review, review_items, reviews_of
from arabsa.predictors.network import heads
from arabsa.results import POLARITIES
from arabsa.store.archive import Component
from arabsa.training.lessons.classroom import Classroom
from arabsa.training.linear import arrays_of, fit_classifier, regression

_PENALTY = 1.0
_ROUNDS = 8
# A list is exhaustive if fewer of the reviews with opinions than this share have no category.
_UNLISTED = 0.1


def learn_checklist(room: Classroom) -> None:
    view, spelling, reviews = room.view, room.spelling, reviews_of(room.view, room.found)
    labels = [{spelling[name]: said for name, said in room.examples[one.text].verdicts().items()} for one in reviews]
    classes = sorted(set(spelling.values()))
    present = np.array([[name in own for name in classes] for own in labels])
    unlisted = sum(review.standing.any() and not own for review, own in zip(reviews, labels, strict=True))
    settings: dict[str, Any] = {"reads": READS_OF_REVIEWS, "classes": classes, "own": True}
    settings["exhaustive"] = bool(unlisted < _UNLISTED * len(reviews))
    presence = fit_classifier(review_items(view, reviews), present, len(classes) + 1, _PENALTY)
    arrays = arrays_of(presence) | {"affinity": _affinity(reviews, present)}
    checklist = Checklist(Component(settings, arrays))
    signed = [
        (share.evidence, share.offsets, POLARITIES.index(polarity))
        for review, fits, has, own in zip(reviews, checklist.fits(view, reviews), present, labels, strict=True)
        for share in checklist.shares(view, review, fits, has)
        if (polarity := own[classes[share.category]])
    ]
    if signed:
        evidence, offsets, targets = map(np.array, zip(*signed, strict=True))
        arrays["signs"] = regression(evidence, targets, len(POLARITIES), _PENALTY, offsets).round(4)
    room.add("checklist", settings, arrays)


def _affinity(reviews: Sequence[Review], present: np.ndarray) -> np.ndarray:
    """The chance of each category, and of none, for an opinion of each topic, by expectation maximisation."""
    topics = np.concatenate([review.topics[review.standing] for review in reviews])
    open_to = np.c_[present, np.full(len(present), OUTSIDE)].repeat([one.standing.sum() for one in reviews], axis=0)
    affinity = np.ones((len(heads.TOPICS), open_to.shape[1]))
    for _ in range(_ROUNDS):
        shares = topics @ affinity * open_to
        counts = topics.T @ (shares / shares.sum(axis=1, keepdims=True)) + 0.05
        affinity = counts / counts.sum(axis=1, keepdims=True)
    return affinity.round(5)
