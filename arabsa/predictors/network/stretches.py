"""From the network's rows to stretches of opinion words, and the chance that each belongs to each aspect."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arabsa.language.rulings.intensity import DEGREES
from arabsa.language.tokens.vocabulary import NEGATOR
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words

Run = tuple[int, int]


class Stretch(NamedTuple):
    """Words `start` up to `end` of one text, and the mean of what the network says of them."""

    start: int
    end: int
    text: int
    as_aspect: float
    as_opinion: float
    named: float


def runs_of(rows: np.ndarray, inside: np.ndarray, words: Words) -> list[Run]:
    """The runs of words that are `inside`. A new one starts at a sentence, a likely beginning, or a change of kind."""
    chosen = inside.nonzero()[0]
    tags, kinds = rows[chosen, heads.OPINION], rows[chosen, heads.KIND].argmax(axis=1)
    begins, opens = tags[:, heads.BEGINS] > tags[:, heads.CONTINUES], words.sentences[chosen] == chosen
    runs, start, end, last = [], -1, -1, -1
    columns = chosen.tolist(), kinds.tolist(), begins.tolist(), opens.tolist()
    for word, kind, is_new, is_first in zip(*columns, strict=True):
        if word != end or is_first or ((is_new or kind != last) and not _leans_back(words, word)):
            runs.append((start, end))
            start = word
        end, last = word + 1, kind
    return [*runs, (start, end)][1:]


def _leans_back(words: Words, word: int) -> bool:
    """Whether a word cannot part from the one before: it is a degree word, as جدا (very), or that one negates it."""
    types, host = words.batch.types, words.hosts.item
    if words.first.item(word) < host(word) and types[words.first.item(word)].tags == "CONJ+clitic":
        return False
    return bool(types[host(word - 1)].flags & NEGATOR or types[host(word)].sense.classes & DEGREES)


def pooled(rows: np.ndarray, runs: Sequence[Run]) -> np.ndarray:
    """The mean row of each run."""
    members = [word for start, end in runs for word in range(start, end)]
    sizes = np.array([end - start for start, end in runs])
    return np.add.reduceat(rows[members], sizes.cumsum() - sizes) / sizes[:, None].astype(np.float32)


def link_chances(
    stretches: Sequence[Stretch], means: np.ndarray, aspects: Sequence[int], opinions: range, nearness: np.ndarray
) -> list[list[tuple[float, int]]]:
    """For each of `opinions`, its chance with each of `aspects` within reach. Both index `stretches` and `means`."""
    ordered = sorted(aspects, key=lambda aspect: stretches[aspect].start)
    starts, pairs = [stretches[aspect].start for aspect in ordered], []
    for opinion in opinions:
        words = stretches[opinion]
        low, high = (
            bisect_left(starts, words.start - heads.LINK_REACH),
            bisect_right(starts, words.end + heads.LINK_REACH),
        )
        for aspect in ordered[low:high]:
            if (other := stretches[aspect]).text == words.text:
                distance = (other.start + other.end - words.start - words.end) // 2
                pairs.append((opinion, aspect, distance + heads.LINK_REACH))
    found: list[list[tuple[float, int]]] = [[] for _ in opinions]
    if pairs:
        askers, answerers, distances = np.array(pairs).T
        odds = (means[askers, heads.QUERY] * means[answerers, heads.KEY]).sum(axis=1) + nearness.take(
            distances, mode="clip"
        )
        for (opinion, aspect, _), chance in zip(pairs, (0.5 + 0.5 * np.tanh(odds / 2)).tolist(), strict=True):
            found[opinion - opinions.start].append((chance, aspect))
    return found
