"""Every threshold of the network."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    """A model stores its own."""

    # The tagger's belief above which a token is in an aspect, and has the feature `likely`.
    aspect: float = 0.45
    likely: float = 0.3
    # Above this a word is an opinion word.
    opinion: float = 0.42
    # Opinion words belong to every aspect above `link`. If they seem to have one, they take the best above `last_link`.
    link: float = 0.55
    last_link: float = 0.2
    # An aspect with no opinion words is an opinion above `lone_aspect`. A given one is neutral below `judged`.
    lone_aspect: float = 0.8
    judged: float = 0.1
    # An opinion is weak unless its being there, its polarity and its topic together pass this.
    sure: float = 0.35
    # The topic counts for at least this, so that a plain opinion stands though its topic is in doubt.
    topic_floor: float = 0.42
    # A shipped rule adds no opinion that the network puts below this.
    refuted: float = 0.15
    problem: float = 0.48
    request: float = 0.45
    # A text with no opinions is neutral, unless one word's chances of praise and of blame differ by this much.
    leaning: float = 0.4
