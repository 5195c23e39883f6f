"""The thresholds of every predictor. A model stores its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NetworkThresholds:
    """Set on the development reviews."""

    # The tagger's belief above which a token is in an aspect, and has the feature `likely`.
    aspect: float = 0.45
    likely: float = 0.45
    # Above this a word is an opinion word.
    opinion: float = 0.47
    # Opinion words belong to every aspect above `link`. If they seem to have one, they take the best above `last_link`.
    link: float = 0.55
    last_link: float = 0.2
    # A link goes where both its ends have another that is this much likelier.
    crossing: float = 0.05
    # An aspect with no opinion words is an opinion above this. Below it, a given one with none near is neutral.
    lone_aspect: float = 0.8
    # An opinion is weak unless its being there, its polarity and its topic together pass this.
    sure: float = 0.33
    # The topic counts for at least this, so that a plain opinion stands though its topic is in doubt.
    topic_floor: float = 0.42
    # In a long sentence, a shipped rule adds no opinion that the network puts below this.
    refuted: float = 0.15
    problem: float = 0.48
    request: float = 0.45
    # A text with no opinions is neutral, unless one word's chances of praise and of blame differ by this much.
    leaning: float = 0.4


@dataclass(frozen=True)
class LinearThresholds:
    """Training sets the first three on held-out labels."""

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


@dataclass(frozen=True)
class TunedThresholds:
    """Each is a chance, set on held-out labels. The last two say where those labels outrank the shipped rules."""

    # Above this a word is in an aspect.
    aspect: float = 0.5
    # A shipped rule adds no aspect, and no word to one, below this.
    proposed: float = 0.0
    # Above this the model's polarity beats a shipped rule's.
    overrule: float = 1.0
