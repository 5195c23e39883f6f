"""Labels as the rows that the network should give."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arabsa.corpora import Example
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words

DISTANCES = np.arange(-heads.LINK_REACH, heads.LINK_REACH + 1)


class Targets(NamedTuple):
    """For each word: the probabilities of `heads.CHOICES`, and that it belongs to the word at each of DISTANCES."""

    choices: np.ndarray
    links: np.ndarray


def targets_of(words: Words, examples: Sequence[Example]) -> Targets:
    """For the words of the first texts, which are the examples'.

    A word of several opinions gets their mean. What a label leaves unsaid is all zeros, and teaches nothing.
    """
    count = words.owner.searchsorted(len(examples))
    choices = np.zeros((count, heads.NAMED.stop), np.float32)
    links = np.zeros((count, len(DISTANCES)), np.float32)
    for number, example in enumerate(examples):
        for label in example.labels:
            aspect = _under(words, number, label.start, label.end)
            opinion = _under(words, number, *label.trigger[1:]) if label.trigger else []
            for head, stretch in ((heads.ASPECT, aspect), (heads.OPINION, opinion)):
                choices[stretch[:1], head.start + heads.BEGINS] += 1
                choices[stretch[1:], head.start + heads.CONTINUES] += 1
            kind = heads.KINDS.index("request" if label.request else label.polarity)
            choices[aspect + opinion, heads.KIND.start + kind] += 1
            if label.category in heads.TOPICS:
                choices[aspect + opinion, heads.TOPIC.start + heads.TOPICS.index(label.category)] += 1
            if label.problem in heads.PROBLEMS:
                choices[opinion, heads.PROBLEM.start + heads.PROBLEMS.index(label.problem)] += 1
            choices[opinion, heads.NAMED.start + bool(aspect)] += 1
            for word in opinion:
                near = [other - word for other in aspect if abs(other - word) <= heads.LINK_REACH]
                links[word, np.array(near, int) + heads.LINK_REACH] = 1
    for head in (heads.ASPECT, heads.OPINION):
        choices[:, head.start + heads.OUTSIDE] = ~choices[:, head].any(axis=1)
    for head in heads.CHOICES:
        choices[:, head] /= np.maximum(choices[:, head].sum(axis=1, keepdims=True), 1)
    return Targets(choices, links)


def _under(words: Words, number: int, start: int | None, end: int | None) -> list[int]:
    if start is None or end is None or not (tokens := words.batch.under(number, start, end)):
        return []
    return list(range(words.stop.searchsorted(tokens.start, "right"), words.first.searchsorted(tokens.stop)))
