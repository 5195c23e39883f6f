"""Masking phone numbers and e-mail addresses, which reviewers leave when they ask for help."""

import re

from arabsa.results import Analysis, Opinion

_MASK = "•"
_HINT = re.compile(r"[\d@]")
_ADDRESS = r"[A-Za-z0-9._%+-]{1,64} ?@ ?[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63})+"
_DATE = r"(?:\d\d?[-./]\d\d?[-./][2٢][0٠]\d\d|[2٢][0٠]\d\d[-./]\d\d?[-./]\d\d?)(?![-./]?\d)"
# Seven digits or more, however they are grouped. Card and account numbers go with them.
_NUMBER = r"\+?\d(?:[\s().\-\u2010-\u2015\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]{0,3}\d){6,}"
_CONTACT = re.compile(f"{_ADDRESS}|(?P<date>{_DATE})|{_NUMBER}")


def masked(analysis: Analysis) -> Analysis:
    """The analysis with contact details masked letter for letter, so that its offsets hold."""
    if not _HINT.search(analysis.text):
        return analysis
    text = _CONTACT.sub(lambda found: found["date"] or _MASK * len(found[0]), analysis.text)
    if text == analysis.text:
        return analysis
    return analysis._replace(text=text, opinions=tuple(_reread(opinion, text) for opinion in analysis.opinions))


def _reread(opinion: Opinion, text: str) -> Opinion:
    if trigger := opinion.trigger:
        opinion = opinion._replace(trigger=trigger._replace(text=text[trigger.start : trigger.end]))
    if opinion.start is not None and _MASK in (aspect := text[opinion.start : opinion.end]):
        opinion = opinion._replace(aspect=aspect, lemma=aspect)
    return opinion
