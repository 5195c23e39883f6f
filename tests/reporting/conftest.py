import pytest

from arabsa import Analysis, Opinion, Trigger


@pytest.fixture(scope="session")
def said():
    """Builds the analysis of a text that says `trigger` of `aspect`, with no model involved."""

    def build(aspect, trigger, polarity, *, lemma=None, category="ROOMS", negated=False, around="{}", confidence=0.9):
        text = around.format(f"{aspect or ''} {trigger}")
        start, at = text.index(aspect or ""), text.rindex(trigger)
        span = (aspect, start, start + len(aspect)) if aspect else (None, None, None)
        words = Trigger(trigger, at, at + len(trigger))
        opinion = Opinion(*span, polarity, confidence, 1.0, category, words, negated, "a-rule", lemma or aspect)
        return Analysis(text, (opinion,), polarity, 0.0)

    return build
