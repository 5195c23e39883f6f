"""The dialect gate: a logistic regression over letter n-grams that says which sentences need normalising."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer

from arabsa.language.text.spelling import fold

_HASHING = HashingVectorizer(analyzer="char_wb", ngram_range=(2, 5), n_features=2**18, alternate_sign=False)


def letter_features(sentences: Sequence[Sequence[str]]) -> Any:
    """Spellings are folded, so that MSA typed without hamza is not taken for dialect."""
    return _HASHING.transform([" ".join(map(fold, words)) for words in sentences])


class Gate:
    """A sentence is dialect when its features, weighed, pass the threshold."""

    def __init__(self, weights: np.ndarray, threshold: float) -> None:
        self.weights, self.threshold = weights, threshold

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[bool]:
        """Whether each sentence, given as its words, is dialect."""
        return (letter_features(sentences) @ self.weights > self.threshold).tolist() if sentences else []
