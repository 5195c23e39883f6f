"""Cutting an opinion's words out of its review, and judging which make the best quotes."""

import re
from typing import NamedTuple

from arabsa.language.text.spelling import fold
from arabsa.reporting.cues import NEGATORS
from arabsa.results import Analysis, Opinion, Trigger

# All in characters.
_SENTENCE_CONTEXT = 60
_LINE = 90
_LEAST_CONTEXT = 15
_PASSAGE_CONTEXT = 160
_LONGEST_SPAN = 200
_NEGATOR_REACH = 40
_NEAR = 6
_STORY_LENGTH = 100
_SENTENCE_END = re.compile(r"[!?؟\n\r]|\.(?!\d)")
_WORD = re.compile(r"[\w\u064b-\u0652]+")


class Quote(NamedTuple):
    """The words around an opinion. The opinion's offsets are into this `text`."""

    text: str
    opinion: Opinion


def quote(text: str, opinion: Opinion) -> Quote:
    """Cut an opinion's sentence out of its review, and shorten a long one at a space."""
    return _cut(text, opinion, _SENTENCE_CONTEXT, _SENTENCE_CONTEXT, one_sentence=True)


def passage(text: str, opinion: Opinion) -> Quote:
    """A short review whole, or else the few lines around an opinion."""
    if len(text) <= 2 * _PASSAGE_CONTEXT:
        return Quote(text, opinion)
    return _cut(text, opinion, _PASSAGE_CONTEXT, _PASSAGE_CONTEXT)


def line(text: str, opinion: Opinion) -> Quote:
    """As much of the story around an opinion's words as fills a line."""
    first, last = _span(opinion)
    if last - first > _LINE and opinion.trigger:
        opinion = opinion._replace(start=None, end=None)
        first, last = _span(opinion)
    room = max(_LINE - (last - first), 2 * _LEAST_CONTEXT)
    before = max(room // 2, room - (len(text) - last))
    return _cut(text, opinion, before, room - min(before, first))


def _span(opinion: Opinion) -> tuple[int, int]:
    """From the first of the aspect and the trigger to the last, unless they are far apart."""
    edges = [edge for edge in (opinion.start, opinion.end) if edge is not None]
    if opinion.trigger and (not edges or abs(opinion.trigger.start - edges[0]) < _LONGEST_SPAN):
        edges += [opinion.trigger.start, opinion.trigger.end]
    return min(edges, default=0), max(edges, default=0)


def _cut(text: str, opinion: Opinion, before: int, after: int, one_sentence: bool = False) -> Quote:
    first, last = _span(opinion)
    trigger = opinion.trigger if opinion.trigger and first <= opinion.trigger.start < last else None
    lead, tail = text[max(0, first - before) : first], text[last : last + after]
    if one_sentence:
        lead, tail = _SENTENCE_END.split(lead)[-1], _SENTENCE_END.split(tail)[0]
    lead = "… " + lead.split(" ", 1)[-1] if len(lead) == before < first else lead.lstrip()
    tail = tail.rsplit(" ", 1)[0] + "\u00a0…" if len(tail) == after < len(text) - last else tail.rstrip()
    shift = len(lead) - first
    if trigger:
        trigger = Trigger(trigger.text, trigger.start + shift, trigger.end + shift)
    if opinion.start is None or opinion.end is None:
        opinion = opinion._replace(trigger=trigger)
    else:
        opinion = opinion._replace(start=opinion.start + shift, end=opinion.end + shift, trigger=trigger)
    return Quote(lead + text[first:last] + tail, opinion)


def with_negator(text: str, opinion: Opinion) -> Opinion:
    """Stretch a negated trigger back to its negator, so that لا يعمل (does not work) never shows as يعمل."""
    trigger = opinion.trigger
    if not opinion.negated or not trigger or any(fold(word) in NEGATORS for word in trigger.text.split()):
        return opinion
    for word in reversed(list(_WORD.finditer(text, max(0, trigger.start - _NEGATOR_REACH), trigger.start))):
        if fold(word[0]) in NEGATORS:
            return opinion._replace(trigger=Trigger(text[word.start() : trigger.end], word.start(), trigger.end))
    return opinion


def clarity_of(opinion: Opinion, analysis: Analysis) -> float:
    """How plainly an opinion judges its aspect. One that agrees with a short review is seldom a misreading."""
    clarity = opinion.confidence + (opinion.polarity == analysis.polarity) / 2 - min(len(analysis.text), 500) / 2000
    if opinion.trigger and opinion.start is not None and opinion.end is not None:
        gap = max(opinion.trigger.start - opinion.end, opinion.start - opinion.trigger.end)
        clarity += 1 + (gap <= _NEAR)
    return clarity + bool(opinion.aspect)


def detail_of(opinion: Opinion, analysis: Analysis) -> float:
    """How well an opinion says what happened: surely read, in several words, in a review of a line or two."""
    words = opinion.trigger.text.count(" ") + 1 if opinion.trigger else 0
    agrees = opinion.polarity == analysis.polarity
    story = min(len(analysis.text) / _STORY_LENGTH, 1)
    return 2 * opinion.confidence + min(words, 4) / 8 + agrees / 4 + story - len(analysis.opinions) / 50
