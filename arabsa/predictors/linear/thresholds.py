"""Every threshold of the linear models."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    """A model stores its own."""

    # The tagger's belief above which a token is in an aspect, has the feature `likely`, and stays though neutral.
    aspect: float = 0.45
    likely: float = 0.2
    neutral_mention: float = 0.8
    # With no sign of opinion near an aspect, the classifier must be this sure: in a short text, and in a story.
    uncued: float = 0.97
    uncued_story: float = 0.7
    story_tokens: float = 16
    # The same for a whole text, in log odds. A word or two, or a short sentence with a verb, is most often a fact.
    leaning: float = 0.5
    leaning_fact: float = 4.5
    # A text with fewer characters says nothing but its opinions, so it never goes against them all.
    one_clause: float = 40
