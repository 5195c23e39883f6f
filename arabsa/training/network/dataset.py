"""Texts as flat arrays of words, and the batches that a model learns from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch

from arabsa.language.text.spelling import fold
from arabsa.predictors.network.reader import Words, letter_codes


class Inputs(NamedTuple):
    """Some texts' words, end to end. `at` is where each lies in its dataset, and `spelling` indexes `distinct`."""

    at: np.ndarray
    distinct: np.ndarray
    spelling: torch.Tensor
    letters: np.ndarray
    letter_starts: torch.Tensor
    codes: np.ndarray
    categories: np.ndarray
    owner: torch.Tensor
    position: torch.Tensor
    sentences: torch.Tensor


class Dataset:
    """Text `t` has `sizes[t]` words, from `starts[t]` on."""

    def __init__(self, words: Words) -> None:
        numbers: dict[str, int] = {}
        written = np.array([numbers.setdefault(spelling, len(numbers)) for spelling in words.spellings()])
        distinct, folded = np.unique(np.array([fold(spelling) for spelling in numbers], object), return_inverse=True)
        self.spellings, self.spelling = distinct.tolist(), folded[written]
        self._letters, self._letter_starts = letter_codes(self.spellings)
        self._letter_sizes = np.diff(self._letter_starts, append=len(self._letters))
        self.codes, self.categories = words.codes(), words.batch.column("category")[words.hosts]
        self._sentences = words.sentences
        self.sizes = np.bincount(words.owner, minlength=len(words.batch.texts))
        self.starts = self.sizes.cumsum() - self.sizes

    def inputs(self, texts: np.ndarray) -> Inputs:
        sizes = self.sizes[texts]
        at, position = _runs(self.starts[texts], sizes)
        distinct, spelling = np.unique(self.spelling[at], return_inverse=True)
        counts = self._letter_sizes[distinct]
        letters = self._letters[_runs(self._letter_starts[distinct], counts)[0]]
        owner, sentences = np.arange(len(texts)).repeat(sizes), self._sentences[at] - at + np.arange(len(at))
        tensor = torch.from_numpy
        starts, places = tensor(counts.cumsum() - counts), map(tensor, (owner, position, sentences))
        return Inputs(at, distinct, tensor(spelling), letters, starts, self.codes[at], self.categories[at], *places)

    def batches(self, texts: np.ndarray, words: int, chance: np.random.Generator, alike: bool) -> Iterator[Inputs]:
        """These texts in a random order, about so many words at a time. If `alike`, each batch's are of one length."""
        texts = chance.permutation(texts[self.sizes[texts] > 0])
        if alike:
            texts = texts[(self.sizes[texts] * chance.uniform(0.93, 1.07, len(texts))).argsort()]
        parts = np.split(texts, np.diff(self.sizes[texts].cumsum() // words).nonzero()[0] + 1)
        return (self.inputs(parts[number]) for number in chance.permutation(len(parts)))


def _runs(starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The members of many ranges, and each one's place in its own."""
    places = np.arange(sizes.sum()) - (sizes.cumsum() - sizes).repeat(sizes)
    return starts.repeat(sizes) + places, places
