"""Cutting an opinion's words out of its review, and judging which make the best quotes."""

import re
from typing import NamedTuple

from arabsa.language.text.spelling import fold
from arabsa.reporting.cues import NEGATORS
from arabsa.results import Analysis, Opinion, Trigger

# All in characters.
_SENTENCE_CONTEXT = 45
_PASSAGE_CONTEXT = 160
_LONGEST_SPAN = 200
_NEGATOR_REACH = 40
_NEAR = 6
_TELLING_LENGTHS = range(45, 220)
_SENTENCE_END = re.compile(r"[!?؟\n\r]|\.(?!\d)")
_WORD = re.compile(r"[\w\u064b-\u0652]+")


class Quote(NamedTuple):
    """The words around an opinion. The opinion's offsets are into this `text`."""

    text: str
    opinion: Opinion


def quote(text: str, opinion: Opinion) -> Quote:
    """Cut an opinion's sentence out of its review, and shorten a long one at a space."""
    return _cut(text, opinion, _SENTENCE_CONTEXT, one_sentence=True)


def passage(text: str, opinion: Opinion) -> Quote:
    """A short review whole, or else the few lines around an opinion."""
    if len(text) <= 2 * _PASSAGE_CONTEXT:
        return Quote(text, opinion)
    return _cut(text, opinion, _PASSAGE_CONTEXT, one_sentence=False)


def _cut(text: str, opinion: Opinion, context: int, one_sentence: bool) -> Quote:
    trigger = opinion.trigger
    edges = [edge for edge in (opinion.start, opinion.end) if edge is not None]
    if trigger and (not edges or abs(trigger.start - edges[0]) < _LONGEST_SPAN):
        edges += [trigger.start, trigger.end]
    else:
        trigger = None
    first, last = min(edges, default=0), max(edges, default=0)
    lead, tail = text[max(0, first - context) : first], text[last : last + context]
    if one_sentence:
        lead, tail = _SENTENCE_END.split(lead)[-1], _SENTENCE_END.split(tail)[0]
    lead = "… " + lead.split(" ", 1)[-1] if len(lead) == context < first else lead.lstrip()
    tail = tail.rsplit(" ", 1)[0] + " …" if len(tail) == context < len(text) - last else tail.rstrip()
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
    is_telling = len(analysis.text) in _TELLING_LENGTHS
    return 2 * opinion.confidence + min(words, 4) / 8 + agrees / 4 + is_telling / 2 - len(analysis.opinions) / 50
