"""fastText vectors from raw reviews."""

from collections.abc import Sequence

import numpy as np
from gensim.models import FastText

from arabsa.language.text.spelling import fold
from arabsa.language.text.words import written_words
from arabsa.training.network.dataset import Dataset

WIDTH = 96


def word_vectors(texts: Sequence[str], dataset: Dataset, seed: int) -> np.ndarray:
    """A vector for each spelling of the dataset, centred and of one length. A phrase has the mean of its words'."""
    sentences = [
        [fold(text[start:end]) for kind, start, end in written_words(text) if kind != "line"] for text in texts
    ]
    np.random.default_rng(seed).shuffle(sentences)
    settings = {"sg": 1, "window": 4, "min_count": 2, "min_n": 3, "max_n": 5, "bucket": 300_000, "sample": 1e-4}
    learnt = FastText(sentences, vector_size=WIDTH, epochs=8, alpha=0.05, workers=1, seed=seed, **settings).wv
    vectors = np.array([learnt[spelling.split() or ["-"]].mean(axis=0) for spelling in dataset.spellings])
    vectors -= np.average(vectors, axis=0, weights=np.bincount(dataset.spelling))
    return vectors * np.float32(0.7 * WIDTH**0.5) / np.linalg.norm(vectors, axis=1, keepdims=True)
