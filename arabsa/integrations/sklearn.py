"""Opinions as features for a scikit-learn model."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction import DictVectorizer
from sklearn.utils.validation import check_is_fitted

import arabsa
from arabsa.files import StrPath
from arabsa.results import POLARITIES
from arabsa.tables.cells import cell_text


class AspectFeatures(TransformerMixin, BaseEstimator):
    """Turns texts into a sparse matrix of opinion counts, such as `aspect=غرفة:negative` (room, blamed).

    There is a column for each polarity, and for each aspect lemma and category with each polarity that at least
    `min_texts` of the fitted texts have. The other settings are those of `arabsa.load` and `pipe`.
    """

    def __init__(
        self,
        domain: StrPath = "general",
        *,
        grammar: StrPath | None = None,
        min_confidence: float = 0.0,
        min_texts: int = 1,
        n_jobs: int | None = None,
    ) -> None:
        self.domain = domain
        self.grammar = grammar
        self.min_confidence = min_confidence
        self.min_texts = min_texts
        self.n_jobs = n_jobs

    def fit(self, X: Iterable[object], y: object = None) -> Self:
        """Learn the columns."""
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Iterable[object], y: object = None) -> Any:
        """Learn the columns and fill them, analysing each text once."""
        self.analyzer_ = arabsa.load(self.domain, grammar=self.grammar, min_confidence=self.min_confidence)
        counts = list(self._counts(X))
        texts = Counter(name for features in counts for name in features)
        names = [f"opinions:{polarity}" for polarity in POLARITIES]
        names += [name for name, count in texts.items() if count >= self.min_texts]
        self.vectorizer_ = DictVectorizer().fit([dict.fromkeys(names, 1)])
        return self._matrix(counts)

    def transform(self, X: Iterable[object]) -> Any:
        """One row for each text."""
        check_is_fitted(self)
        return self._matrix(self._counts(X))

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        """The name of each column."""
        check_is_fitted(self)
        return self.vectorizer_.get_feature_names_out()

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags

    def _matrix(self, counts: Iterable[Counter[str]]) -> Any:
        # DictVectorizer refuses to make a matrix with no rows, so it gets one more, which is cut off.
        matrix = self.vectorizer_.transform(chain(counts, [{}]))[:-1]
        # Linear models and trees refuse the 64-bit indices that DictVectorizer may give.
        matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        return matrix

    def _counts(self, texts: Iterable[object]) -> Iterator[Counter[str]]:
        if isinstance(texts, str) or getattr(texts, "ndim", 1) != 1:
            raise TypeError(
                'AspectFeatures takes one column of texts; in a ColumnTransformer, "text" and not ["text"].'
            )
        for analysis in self.analyzer_.pipe(map(cell_text, texts), n_jobs=self.n_jobs):
            yield Counter(
                f"{name}:{o.polarity}"
                for o in analysis.opinions
                for name in ("opinions", o.lemma and f"aspect={o.lemma}", o.category and f"category={o.category}")
                if name
            )
