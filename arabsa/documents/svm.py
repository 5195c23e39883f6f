"""Pruning, TF-IDF and the linear SVM. scikit-learn trains; the weights are plain arrays."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC


class Weights(NamedTuple):
    """What the SVM learnt. `coef` has a column for each term, and then one for each number of the summary."""

    idf: np.ndarray
    coef: np.ndarray
    intercept: np.ndarray

    def decide(self, counts: Any, summaries: np.ndarray) -> np.ndarray:
        """Margins in scikit-learn's shape: one a review for two classes, and otherwise one for each class."""
        margins = _weighted(counts, self.idf, summaries) @ self.coef.T + self.intercept
        return margins[:, 0] if len(self.coef) == 1 else margins

    def choose(self, counts: Any, summaries: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The index of each review's class, and the review's margin: half of that class's lead over the next."""
        margins = self.decide(counts, summaries)
        if margins.ndim == 1:
            margins = np.column_stack([-margins, margins])
        second, first = np.sort(margins)[:, -2:].T
        return margins.argmax(axis=1), (first - second) / 2


def most_frequent(documents: Iterable[list[str]], limit: int | None) -> list[str]:
    """The most frequent terms. Ties go by the alphabet, so that the order of the reviews does not matter."""
    totals = Counter(chain.from_iterable(documents))
    return sorted(sorted(totals), key=totals.__getitem__, reverse=True)[:limit]


def count(documents: Iterable[list[str]], terms: list[str]) -> Any:
    """A sparse matrix of how often each review has each term."""
    return CountVectorizer(analyzer=iter, vocabulary=terms).transform(documents)


def learn(counts: Any, summaries: np.ndarray, classes: np.ndarray, C: float) -> Weights:
    """Fit with every class weighing the same, since most sets of reviews are mostly praise."""
    idf = np.log((1 + counts.shape[0]) / (1 + counts.getnnz(axis=0))) + 1
    svm = LinearSVC(C=C, class_weight="balanced", max_iter=10_000, random_state=0)
    svm.fit(_weighted(counts, idf, summaries), classes)
    return Weights(idf, svm.coef_, svm.intercept_)


def _weighted(counts: Any, idf: np.ndarray, summaries: np.ndarray) -> Any:
    terms = normalize(counts.log1p() @ sparse.diags(idf)) if counts.shape[0] else counts
    return sparse.hstack([terms, sparse.csr_matrix(summaries)], format="csr")
