"""Fits the linear lessons: whether a proposal stands, its polarity, and its category."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from arabsa.corpora import Label
from arabsa.language.text.words import overlap
from arabsa.predictors.learnt.choosers import Chooser, Names, Signs, Standing
from arabsa.predictors.seam import Proposal
from arabsa.results import POLARITIES
from arabsa.store.archive import Component
from arabsa.training.lessons.classroom import Classroom
from arabsa.training.linear import arrays_of, fit_classifier

PENALTY = {"standing": 8.0, "signs": 8.0, "names": 20.0}
_STANDS_ABOVE = 0.45


class Case(NamedTuple):
    """A proposal, whether its aspect was given, and the class that it should get."""

    proposal: Proposal
    given: bool
    answer: object


def learn_standing(room: Classroom) -> None:
    """A proposal that only draws a label's bounds otherwise still stands."""

    def is_labelled(proposal: Proposal) -> bool:
        words, labels = room.view.words_of(proposal), room.labels[proposal.mention.text]
        aspect = room.view.aspect_of(proposal)
        return any(overlap(words, one.words) or overlap(aspect, one.aspect) for one in labels)

    cases = [Case(one, False, bool(room.label_for(one)) or is_labelled(one)) for one in room.found]
    _learn(room, Standing, cases, classes=[False, True], implicit=room.knows_implicit, threshold=_STANDS_ABOVE)


def learn_signs(room: Classroom, only_given: bool = False, is_users: bool = True) -> None:
    cases = [Case(proposal, given, label.polarity) for proposal, given, label in _labelled(room)]
    _learn(room, Signs, cases, classes=POLARITIES, only_given=only_given, is_users=is_users)


def learn_names(room: Classroom, is_users: bool = True) -> None:
    """An aspect with no category of its own takes those of its text that have its polarity, as in HAAD."""
    cases = []
    for proposal, given, label in _labelled(room):
        of_text = [
            name for name, sign in room.examples[proposal.mention.text].categories if sign in (None, label.polarity)
        ]
        cases += [Case(proposal, given, name) for name in ([label.category] if label.category else of_text)]
    cases = [case._replace(answer=room.spelling[str(case.answer)]) for case in cases]
    proposed = {case.proposal.category for case in cases}
    known = proposed | set(room.known_names)
    # Labels that mostly use the model's names correct it. Others bring a list of their own.
    own = 2 * sum(case.answer in known for case in cases) < len(cases)
    names = {*(str(case.answer) for case in cases), *(() if own else proposed)}
    if len(names) > 1:
        _learn(room, Names, cases, classes=sorted(names), own=own, is_users=is_users)


def _labelled(room: Classroom) -> list[tuple[Proposal, bool, Label]]:
    """The found and the given proposals that have a label."""
    both = [(one, False) for one in room.found] + [(one, True) for one in room.given]
    return [(one, given, placed.label) for one, given in both if (placed := room.label_for(one))]


def _learn(room: Classroom, kind: type[Chooser], cases: Sequence[Case], **settings: Any) -> None:
    settings = {"reads": kind.features(), "is_users": True} | settings
    chooser, name = kind(Component(settings)), kind.__name__.lower()
    if not (cases := [case for case in cases if chooser.concerns(room.view, case.proposal, case.given)]):
        return
    proposals, given, answers = zip(*cases, strict=True)
    items, targets = chooser.items(room.view, proposals, given), np.array(list(map(chooser.classes.index, answers)))
    fitted = fit_classifier(items, targets, len(chooser.classes), PENALTY[name], offsets=chooser.offsets(proposals))
    room.add(name, settings, arrays_of(fitted))
