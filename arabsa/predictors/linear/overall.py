"""The polarity of a whole text, from its opinions and its words."""

from collections.abc import Sequence
from math import tanh

from arabsa.results import SIGNS, Opinion

# What the opinions count for, beside the words.
OPINIONS_WEIGHT = 1.0
# A text shorter than this says nothing but its opinions, so it never goes against them all.
_ONE_CLAUSE = 40


def overall_score(text: str, opinions: Sequence[Opinion], words: float, bar: float) -> float:
    """From -1 to 1. `words` is the text classifier's log odds of praise, which alone must pass `bar`."""
    if signs := [sign for opinion in opinions if (sign := SIGNS[opinion.polarity])]:
        words += OPINIONS_WEIGHT * sum(signs) / len(signs) ** 0.5
        if words * signs[0] < 0 and len(text) < _ONE_CLAUSE and len(set(signs)) == 1:
            words = signs[0] * OPINIONS_WEIGHT
    elif abs(words) < bar or (opinions and all(opinion.rule for opinion in opinions)):
        # Opinions that are all neutral by rule, as in a question, leave the text neutral too.
        return 0.0
    return round(1000 * tanh(words / 4)) / 1000
