"""The measures of whole opinions: topic, complaint, problem, request, aspect and opinion. Each is a micro F1."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from arabsa.corpora import Label
from arabsa.evaluation.comparison import term_key
from arabsa.evaluation.metrics import class_scores, micro
from arabsa.language.text.words import overlap
from arabsa.results import Opinion, Polarity, Trigger


class Said(NamedTuple):
    """A label or an answer, with its category taken up to its topic."""

    aspect: tuple[int, int] | None
    words: tuple[int, int] | None
    polarity: Polarity
    topic: str | None
    problem: str | None
    request: bool


Pairs = Sequence[tuple[Sequence[Said], Sequence[Said]]]


def said(opinion: Label | Opinion, topic_of: Mapping[str, str]) -> Said:
    """A plain tagger's opinions need have no more than a span and a polarity."""
    category, trigger = getattr(opinion, "category", None), getattr(opinion, "trigger", None)
    return Said(
        None if opinion.start is None or opinion.end is None else (opinion.start, opinion.end),
        (trigger.start, trigger.end) if isinstance(trigger, Trigger) else None,
        opinion.polarity,
        category and term_key(topic_of.get(category, category)),
        getattr(opinion, "problem", None),
        getattr(opinion, "request", False),
    )


def opinion_measures(pairs: Pairs) -> dict[str, float]:
    """From each text's (labels, answers), the measures that the labels can give."""
    labels, measures = [label for own, _ in pairs for label in own], {}
    if any(label.topic for label in labels):
        measures["topic_f1"] = _of_texts(pairs, lambda one: one.polarity != "neutral" and (one.topic, one.polarity))
        measures["complaint_f1"] = _of_texts(pairs, lambda one: one.polarity == "negative" and (one.topic,))
    if any(label.problem for label in labels):
        measures["problem_f1"] = _of_texts(pairs, lambda one: one.problem)
    if any(label.request for label in labels):
        measures["request_f1"] = _of_texts(pairs, lambda one: one.request)
    if any(label.aspect for label in labels):
        measures["aspect_f1"] = _one_to_one([(_aspects(own), _aspects(found)) for own, found in pairs], _same_aspect)
    if any(label.words for label in labels):
        measures["opinion_f1"] = _one_to_one(pairs, _same_opinion)
    return measures


def _of_texts(pairs: Pairs, key: Callable[[Said], Hashable]) -> float:
    """Each text counts once for each key that it has."""
    return micro(({*filter(None, map(key, own))}, {*filter(None, map(key, found))}) for own, found in pairs).f1


def _aspects(opinions: Sequence[Said]) -> list[Said]:
    return list({(one.aspect[0], one.polarity): one for one in opinions if one.aspect}.values())


def _same_aspect(label: Said, answer: Said) -> bool:
    return label.polarity == answer.polarity and overlap(label.aspect, answer.aspect)


def _same_opinion(label: Said, answer: Said) -> bool:
    is_there = overlap(label.aspect, answer.aspect) or not (label.aspect or answer.aspect)
    agrees = label.polarity == answer.polarity and label.topic in (None, answer.topic)
    return is_there and agrees and overlap(label.words, answer.words)


def _one_to_one(pairs: Pairs, agree: Callable[[Said, Said], bool]) -> float:
    """Each answer takes the first free label that agrees with it."""
    right = 0
    for labels, answers in pairs:
        free = list(labels)
        for answer in answers:
            if taken := next((label for label in free if agree(label, answer)), None):
                free.remove(taken)
        right += len(labels) - len(free)
    return class_scores(right, sum(len(own) for own, _ in pairs), sum(len(found) for _, found in pairs)).f1
