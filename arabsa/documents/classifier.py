"""The scikit-learn classifier of whole reviews."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cache
from math import inf
from numbers import Integral, Real
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import type_of_target
from sklearn.utils.validation import check_is_fitted

from arabsa.analyzer import Analyzer, load
from arabsa.documents.storage import Learnt, is_shipped, read_classifier, write_classifier
from arabsa.documents.svm import count, learn, most_frequent
from arabsa.documents.vectors import Features, Review, reviews_of
from arabsa.errors import CorpusError
from arabsa.files import StrPath
from arabsa.results import Analysis
from arabsa.tables.cells import cell_text, is_blank, is_missing

_shipped_analyzer = cache(load)


class FitError(CorpusError, ValueError):
    """The reviews, labels or settings cannot be learnt from. scikit-learn expects a ValueError."""


class Verdict(NamedTuple):
    """A review's class, and how far it lies from the SVM's boundary: about 1 or more for a clear case."""

    label: Any
    margin: float


class ReviewClassifier(ClassifierMixin, BaseEstimator):
    """A linear SVM on TF-IDF terms from the words around a review's aspects, which leaves out a retold plot.

    `domain` and `grammar` name the pack that gives the aspect words and the lexicon, as in `arabsa.load`.
    `window` is the number of words around each aspect word, itself included; None reads the whole text.
    `lexicon` adds the opinion words of the whole text, `stem` reduces words to roots, `bigrams` adds word pairs,
    and `max_features` keeps the most frequent terms. `negation` marks negated words, and `opinions` adds what
    the analyser found. A smaller `C` regularises the SVM more.
    """

    def __init__(
        self,
        domain: StrPath = "general",
        *,
        grammar: StrPath | None = None,
        window: int | None = 11,
        lexicon: bool = True,
        stem: bool = True,
        bigrams: bool = True,
        max_features: int | None = 4000,
        negation: bool = True,
        opinions: bool = True,
        C: float = 0.3,
    ) -> None:
        self.domain = domain
        self.grammar = grammar
        self.window = window
        self.lexicon = lexicon
        self.stem = stem
        self.bigrams = bigrams
        self.max_features = max_features
        self.negation = negation
        self.opinions = opinions
        self.C = C

    def analyzer(self) -> Analyzer:
        """The analyser for `domain` and `grammar`. A user's files are read afresh, so that an edit takes effect."""
        if self.grammar is None and is_shipped(self.domain):
            return _shipped_analyzer(str(self.domain))
        return load(self.domain, grammar=self.grammar)

    def analyse(self, X: Iterable[object]) -> list[Review]:
        """Analyse once, for a search over settings: every method takes the result in place of the texts.

        `X` may also hold results of `analyzer()`. A review analysed under another domain or grammar is analysed again.
        """
        if isinstance(X, str | bytes) or getattr(X, "ndim", 1) != 1:
            raise TypeError('ReviewClassifier takes one column of texts, such as ["..."] or frame["review"].')
        pack = self.domain, self.grammar
        items: list[Any] = [x.analysis.text if isinstance(x, Review) and x.pack != pack else x for x in X]
        if not (new := [item for item in items if not isinstance(item, Review)]):
            return items
        analyzer = self.analyzer()
        fresh = analyzer.pipe(_text(item) for item in new if not isinstance(item, Analysis))
        reviews = reviews_of(analyzer, [item if isinstance(item, Analysis) else next(fresh) for item in new], pack)
        return [item if isinstance(item, Review) else next(reviews) for item in items]

    def _features(self) -> Features:
        """The steps that the settings switch on."""
        if self.window is not None and not (isinstance(self.window, Integral) and self.window > 0 and self.window % 2):
            raise FitError(f"window is {self.window!r}. Give an odd number such as 7, 9 or 11, or None.")
        if self.max_features is not None and not (isinstance(self.max_features, Integral) and self.max_features > 0):
            raise FitError(f"max_features is {self.max_features!r}. Give a number such as 4000, or None.")
        if not (isinstance(self.C, Real) and 0 < float(self.C) < inf):
            raise FitError(f"C is {self.C!r}. Give a number above 0, such as 0.3.")
        return Features(**{field.name: getattr(self, field.name) for field in fields(Features)})

    def fit(self, X: Iterable[object], y: Iterable[object]) -> Self:
        """Learn from reviews and their labels, which may be any two or more classes."""
        features, labels = self._features(), _checked(list(y))
        reviews = self.analyse(X)
        if len(reviews) != len(labels):
            raise FitError(f"There are {len(reviews):,} reviews and {len(labels):,} labels. Give one for each.")
        if not any(review.words for review in reviews):
            raise FitError("No review holds a word. Check that you gave the column of texts.")
        documents = [features.terms(review) for review in reviews]
        self.terms_ = most_frequent(documents, self.max_features)
        self.classes_, indices = np.unique(labels, return_inverse=True)
        self.weights_ = learn(count(documents, self.terms_), features.summaries(reviews), indices, self.C)
        return self

    def decision_function(self, X: Iterable[object]) -> np.ndarray:
        """The SVM's margins. With two classes, a margin above 0 stands for `classes_[1]`."""
        inputs = self._inputs(X)
        return self.weights_.decide(*inputs)

    def predict(self, X: Iterable[object]) -> np.ndarray:
        """The class of each review. An empty or missing one gets the class that the intercept favours."""
        inputs = self._inputs(X)
        return self.classes_[self.weights_.choose(*inputs)[0]]

    def classify(self, X: Iterable[object]) -> list[Verdict | None]:
        """Like `predict`, with margins, and with None for a review that is empty or holds nothing that was learnt."""
        counts, summaries = self._inputs(X)
        chosen, margins = self.weights_.choose(counts, summaries)
        known = (counts.getnnz(axis=1) > 0) | summaries.any(axis=1)
        verdicts = map(Verdict, self.classes_[chosen].tolist(), margins.tolist())
        return [verdict if is_known else None for verdict, is_known in zip(verdicts, known, strict=True)]

    def save(self, path: StrPath) -> None:
        """Write the classifier as one data-only file."""
        check_is_fitted(self)
        write_classifier(path, self.get_params(), Learnt(self.terms_, self.classes_, self.weights_))

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Open a file that `save` wrote."""
        settings, learnt = read_classifier(path, cls().get_params())
        classifier = cls(**settings)
        classifier.terms_, classifier.classes_, classifier.weights_ = learnt
        return classifier

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _inputs(self, X: Iterable[object]) -> tuple[Any, np.ndarray]:
        check_is_fitted(self)
        features, reviews = self._features(), self.analyse(X)
        return count(map(features.terms, reviews), self.terms_), features.summaries(reviews)


def _text(item: object) -> str:
    if isinstance(item, list | tuple | dict):
        raise TypeError(f"A review must be a text, not a {type(item).__name__}. Give one column of texts.")
    return cell_text(item)


def _checked(labels: Sequence[Any]) -> Sequence[Any]:
    for position, label in enumerate(labels):
        if is_missing(label) or is_blank(label):
            raise FitError(f"The label at position {position} is missing. Label that review or leave it out.")
    if len(set(labels)) < 2:
        found = f"Every review has the label {labels[0]}" if labels else "There are no reviews"
        raise FitError(f"{found}. A classifier needs reviews of at least two classes.")
    if len({isinstance(label, str) for label in labels}) > 1:
        raise FitError("Some labels are words and some are numbers. Write them all one way.")
    if type_of_target(labels) not in ("binary", "multiclass"):
        raise FitError("The labels are not classes. Give a word or a whole number for each review.")
    return labels
