"""Turns the labels that a model still gets wrong into prototypes, each as wide as the other labels allow."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from arabsa.analyzer.settling import settle
from arabsa.language.rulings.categories import GENERAL
from arabsa.predictors.learnt.prototypes import (
    LONGEST,
    SAME,
    Answer,
    Place,
    Prototype,
    Prototypes,
    place_of,
    vectors_of,
)
from arabsa.predictors.network import heads
from arabsa.predictors.seam import Proposal, Verdict
from arabsa.results import SIGNS
from arabsa.store.archive import Component
from arabsa.training.lessons.classroom import Classroom
from arabsa.training.lessons.matching import Placed

# How like a place must be for a correction to carry to it, and for a label that was already right.
CORRECTION_BAR, CONFIRMATION_BAR = 0.91, 0.95
# A corpus with more labels keeps only its corrections, and narrow ones. Its linear lessons learn the rest.
_MOST_CONFIRMED = 1000
# What those lessons still miss in a large corpus of bare terms is mostly noise, and must carry hardly at all.
NOISE_BAR = 0.985
# Among bare terms, an opinion with no label was more often overlooked than deleted.
OMISSION_BAR = 0.95
# A bar rises this share of the way from a place where the prototype would be wrong to the prototype itself.
_MARGIN = 0.3
# How many words on each side stand for unknown opinion words.
_AROUND = 2


class Finding(NamedTuple):
    """What the labels say at one place, and whether the model says otherwise there."""

    text: int
    place: Place
    answer: Answer | None
    is_correction: bool
    moves: bool = False


def learn_prototypes(room: Classroom) -> None:
    verdicts = {id(verdict.proposal): verdict for verdict in settle(room.view.batch, room.found)}
    proposals: list[list[Proposal]] = [[] for _ in room.examples]
    for proposal in room.found:
        proposals[proposal.mention.text].append(proposal)
    findings = [list(_findings(room, text, own, verdicts)) for text, own in enumerate(proposals)]
    keeps_all = _is_small(room)
    kept = [one for own in findings for one in own if one.is_correction or keeps_all]
    if not any(one.is_correction for one in kept):
        return
    for proposal in room.given:
        proposals[proposal.mention.text].append(proposal)
    prototypes = [_prototype(room, one, proposals[one.text]) for one in kept]
    words = vectors_of(room.view, [one.place.words for one in kept]).astype(np.float16)
    aspects = vectors_of(room.view, [one.place.aspect or one.place.words for one in kept]).astype(np.float16)
    first = Prototypes(Component(_settings(prototypes), {"words": words, "aspects": aspects}))
    bars = _bars(room, first, findings)
    if chosen := [number for number, bar in enumerate(bars) if bar < 1]:
        prototypes = [prototypes[number]._replace(bar=bars[number]) for number in chosen]
        room.add("prototypes", _settings(prototypes), {"words": words[chosen], "aspects": aspects[chosen]})


def _is_small(room: Classroom) -> bool:
    return room.label_count <= _MOST_CONFIRMED


def _first_bar(room: Classroom, finding: Finding) -> float:
    if not _is_small(room):
        return CONFIRMATION_BAR if room.knows_problems else NOISE_BAR
    if not finding.answer and not room.knows_problems:
        return OMISSION_BAR
    return CORRECTION_BAR if finding.is_correction else CONFIRMATION_BAR


def _settings(prototypes: Sequence[Prototype]) -> dict[str, Any]:
    names = sorted({one.answer.category for one in prototypes if one.answer and one.answer.category})
    return {"classes": names, "own": False, "prototypes": [one._asdict() for one in prototypes]}


def _findings(room: Classroom, text: int, proposals: list[Proposal], verdicts: dict[int, Verdict]) -> Iterator[Finding]:
    """One for each label, and one for each proposal that has none."""
    labelled: dict[Placed, list[Proposal]] = defaultdict(list)
    for proposal in sorted(proposals, key=lambda one: id(one) not in verdicts):
        if placed := room.label_for(proposal):
            labelled[placed].append(proposal)
        elif room.knows_implicit or not proposal.mention.span.implicit:
            yield Finding(text, _bounded(room, text, place_of(room.view, proposal)), None, id(proposal) in verdicts)
    taken = [placed.words for placed in room.labels[text] if placed.words]
    taken += [room.view.words_of(own[0]) for own in labelled.values()]
    for placed in room.labels[text]:
        answer, own = _answer(room, placed), labelled[placed]
        standing = [verdicts[id(proposal)] for proposal in own if id(proposal) in verdicts]
        if placed.words:
            place = Place(placed.aspect, placed.words, True)
            moves = any(place_of(room.view, proposal) != place for proposal in [v.proposal for v in standing] or own)
            is_right = bool(standing) and all(_agrees(verdict, answer) for verdict in standing)
            yield Finding(text, _bounded(room, text, place), answer, moves or not is_right, moves)
        elif own:
            for proposal in [verdict.proposal for verdict in standing] or own[:1]:
                place, verdict = place_of(room.view, proposal), verdicts.get(id(proposal))
                moves, place = place.aspect != placed.aspect, _bounded(room, text, place._replace(aspect=placed.aspect))
                yield Finding(text, place, answer, moves or not (verdict and _agrees(verdict, answer)), moves)
        else:
            taken.append(at := placed.aspect or _most_judging(room, text, taken))
            yield Finding(text, _bounded(room, text, Place(placed.aspect, at, False)), answer, True)


def _answer(room: Classroom, placed: Placed) -> Answer:
    label = placed.label
    complaint = (label.problem, label.request) if room.knows_problems and label.polarity == "negative" else None
    return Answer(SIGNS[label.polarity], label.category and room.spelling[label.category], complaint)


def _agrees(verdict: Verdict, answer: Answer) -> bool:
    has_complaint = answer.complaint in (None, (verdict.problem, verdict.request))
    return verdict.sign == answer.sign and answer.category in (None, verdict.category) and has_complaint


def _most_judging(room: Classroom, text: int, taken: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Where to put an opinion that has neither an aspect nor opinion words."""
    chances, used = room.view.chance(heads.OPINION), {word for run in taken for word in range(*run)}
    word = max(range(*room.view.texts[text]), key=lambda word: (word not in used, chances[word]))
    return word, word + 1


def _bounded(room: Classroom, text: int, place: Place) -> Place:
    """With words around it where its opinion words are unknown, and no side longer than a prototype's may be."""
    (first, stop), (start, end), aspect = room.view.texts[text], place.words, place.aspect
    if aspect and not place.has_words:
        start, end = max(first, aspect[0] - _AROUND // 2), min(stop, aspect[1] + _AROUND)
    aspect = aspect and (aspect[0], min(aspect[1], aspect[0] + LONGEST))
    return Place(aspect, (start, min(end, start + LONGEST)), place.has_words)


def _default_category(room: Classroom, finding: Finding, proposals: Sequence[Proposal]) -> str:
    """For a label with no category: that of the nearest proposal, so that it is one of the model's names."""
    start = (finding.place.aspect or finding.place.words)[0]

    def distance(proposal: Proposal) -> int:
        return abs((room.view.aspect_of(proposal) or room.view.words_of(proposal))[0] - start)

    whole = next((name for name in room.known_names if GENERAL in name.upper()), room.known_names[0])
    return min(proposals, key=distance).category if proposals else whole


def _prototype(room: Classroom, finding: Finding, proposals: Sequence[Proposal]) -> Prototype:
    aspect, (start, end), has_words = finding.place
    return Prototype(
        answer=finding.answer,
        bar=_first_bar(room, finding),
        size=end - start,
        aspect_size=aspect[1] - aspect[0] if aspect else 0,
        aspect_at=aspect[0] - start if aspect else 0,
        has_words=has_words,
        negated=room.view.is_negated((start, end)),
        moves=finding.moves,
        default_category=_default_category(room, finding, proposals),
    )


def _bars(room: Classroom, prototypes: Prototypes, findings: list[list[Finding]]) -> list[float]:
    """Each prototype's bar, above every place where the labels go against it.

    It is 1, and so never passed, where the very same words are as often labelled otherwise.
    """
    bars, votes = [one.bar for one in prototypes.prototypes], [0] * len(prototypes.prototypes)
    for hit in prototypes.hits(room.view):
        answer = prototypes.prototypes[hit.prototype].answer
        said = [one.answer for one in findings[hit.text] if one.answer and hit.place.meets(one.place)]
        agrees = answer in said if answer else not said
        if hit.likeness > 1 - SAME:
            votes[hit.prototype] += 1 if agrees else -1
        elif not agrees:
            bars[hit.prototype] = max(bars[hit.prototype], hit.likeness + _MARGIN * (1 - hit.likeness))
    return [round(bar, 4) if vote > 0 else 1.0 for bar, vote in zip(bars, votes, strict=True)]
