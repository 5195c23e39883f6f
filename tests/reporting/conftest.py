import pytest

from arabsa import Analysis, Opinion, Trigger


@pytest.fixture(scope="session")
def said():
    """Builds the analysis of a text that says `trigger` of `aspect`, with no model involved."""

    def build(aspect, trigger, polarity="negative", *, lemma=None, around="{}", **fields):
        text = around.format(f"{aspect or ''} {trigger}")
        start, at = text.index(aspect or ""), text.rindex(trigger)
        span = (aspect, start, start + len(aspect)) if aspect else (None, None, None)
        words = Trigger(trigger, at, at + len(trigger))
        opinion = Opinion(*span, polarity, 0.9, 1.0, "ROOMS", words, False, "a-rule", lemma or aspect)
        return Analysis(text, (opinion._replace(**fields),), polarity, 0.0)

    return build


@pytest.fixture(scope="session")
def having(said):
    """Builds a review that has these problems and no other opinion."""
    complaint = said(None, "ما عجبني")

    def build(*problems):
        return complaint._replace(opinions=tuple(complaint.opinions[0]._replace(problem=name) for name in problems))

    return build
