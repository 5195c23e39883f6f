"""The scikit-learn classifier of whole reviews."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from math import inf
from numbers import Integral, Real
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import type_of_target
from sklearn.utils.validation import check_is_fitted

from arabsa.analyzer import Analyzer
from arabsa.documents.reviews import Reader, Review, reader_of
from arabsa.documents.storage import Learnt, read_classifier, write_classifier
from arabsa.documents.svm import count, learn, most_frequent
from arabsa.documents.terms import Features
from arabsa.errors import CorpusError
from arabsa.files import StrPath, check_output
from arabsa.language.text.script import has_arabic
from arabsa.results import Analysis
from arabsa.tables.cells import cell_text, is_blank, is_missing


class FitError(CorpusError, ValueError):
    """The reviews, labels or settings cannot be learnt from. scikit-learn expects a ValueError."""


class Verdict(NamedTuple):
    """A review's class, and how far it lies from the SVM's boundary: about 1 or more for a clear case."""

    label: Any
    margin: float


class ReviewClassifier(ClassifierMixin, BaseEstimator):
    """A linear SVM on TF-IDF terms from the words around a review's aspects, which leaves out a retold plot.

    `domain` and `grammar` name the pack that gives the aspect words and the lexicon, as in `arabsa.load`.
    A fitted classifier keeps that analyser, and saves it with itself.
    `window` is the number of words around each aspect word, itself included; None reads the whole text.
    `lexicon` adds the opinion words of the whole text, `stem` reduces words to roots, `bigrams` adds word pairs,
    and `max_features` keeps the most frequent terms. `negation` marks negated words, and `opinions` adds what
    the analyser found. A smaller `C` regularises the SVM more.
    """

    def __init__(
        self,
        domain: StrPath | Reader = "general",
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
        """The analyser that the classifier was fitted over or, before that, the one for `domain` and `grammar`."""
        return self._reader(getattr(self, "reader_", None)).analyzer

    def analyse(self, X: Iterable[object]) -> list[Review]:
        """Analyse once, for a search over settings: every method takes the result in place of the texts.

        `X` may also hold results of `analyzer()`. A review that another analyser read is analysed again.
        """
        return _reviews(self._reader(getattr(self, "reader_", None)), _column(X))

    def _reader(self, at_hand: Reader | None) -> Reader:
        """The reader that `domain` and `grammar` name, which may be the one at hand."""
        if isinstance(self.domain, Reader):
            if self.grammar is not None:
                raise FitError("This classifier holds the analyser that it was saved with. Set `domain` too.")
            return self.domain
        names = self.domain, self.grammar
        return at_hand if at_hand and at_hand.names == names else reader_of(*names)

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
        items = _column(X)
        if len(items) != len(labels):
            raise FitError(f"There are {len(items):,} reviews and {len(labels):,} labels. Give one for each.")
        reader = self._reader(items[0].reader if isinstance(items[0], Review) else None)
        reviews = _reviews(reader, items)
        if not (terms := most_frequent(map(features.public_terms, reviews), self.max_features)):
            raise FitError("No review holds a word. Check that you gave the column of texts.")
        self.reader_, self.terms_ = reader, terms
        self.classes_, indices = np.unique(labels, return_inverse=True)
        self.weights_ = learn(*self._numbers(reviews), indices, self.C)
        return self

    def decision_function(self, X: Iterable[object]) -> np.ndarray:
        """The SVM's margins. With two classes, a margin above 0 stands for `classes_[1]`."""
        inputs = self._numbers(self._read(X))
        return self.weights_.decide(*inputs)

    def predict(self, X: Iterable[object]) -> np.ndarray:
        """The class of each review. An empty or missing one gets the class that the intercept favours."""
        inputs = self._numbers(self._read(X))
        return self.classes_[self.weights_.choose(*inputs)[0]]

    def classify(self, X: Iterable[object]) -> list[Verdict | None]:
        """Like `predict`, with margins, and with None for a review with no Arabic or nothing that was learnt."""
        reviews = self._read(X)
        counts, summaries = self._numbers(reviews)
        chosen, margins = self.weights_.choose(counts, summaries)
        known = (counts.getnnz(axis=1) > 0) | summaries.any(axis=1)
        known &= np.array([has_arabic(review.analysis.text) for review in reviews], bool)
        verdicts = map(Verdict, self.classes_[chosen].tolist(), margins.tolist())
        return [verdict if is_known else None for verdict, is_known in zip(verdicts, known, strict=True)]

    def save(self, path: StrPath) -> None:
        """Write the classifier and its analyser as one data-only file."""
        check_is_fitted(self)
        check_output(path, *self.reader_.files)
        write_classifier(path, self._steps(), Learnt(self.reader_, self.terms_, self.classes_, self.weights_))

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Open a file that `save` wrote. Where it was fitted over your own files, `domain` is their stored copy."""
        steps, learnt = read_classifier(path, cls()._steps())
        classifier = cls(learnt.reader.shipped_domain or learnt.reader, **steps)
        classifier.reader_, classifier.terms_, classifier.classes_, classifier.weights_ = learnt
        return classifier

    def _steps(self) -> dict[str, Any]:
        return {name: value for name, value in self.get_params().items() if name not in ("domain", "grammar")}

    def __getstate__(self) -> dict[str, Any]:
        """Like a saved file, a pickle holds the user's files and not their paths."""
        state = super().__getstate__()
        if "reader_" in state and not self.reader_.shipped_domain:
            reader = Reader(self.reader_.analyzer, None)
            return state | {"domain": reader, "grammar": None, "reader_": reader}
        return state

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _read(self, X: Iterable[object]) -> list[Review]:
        check_is_fitted(self)
        return _reviews(self.reader_, _column(X))

    def _numbers(self, reviews: Sequence[Review]) -> tuple[Any, np.ndarray]:
        features = self._features()
        return count(map(features.terms, reviews), self.terms_), features.summaries(reviews)


def _column(X: Iterable[object]) -> list[Any]:
    if isinstance(X, str | bytes) or getattr(X, "ndim", 1) != 1:
        raise TypeError('ReviewClassifier takes one column of texts, such as ["..."] or frame["review"].')
    return list(X)


def _reviews(reader: Reader, given: list[Any]) -> list[Review]:
    """Texts, analyses and reviews, all as this reader's reviews."""
    items = [x.analysis.text if isinstance(x, Review) and x.reader is not reader else x for x in given]
    new = [item for item in items if not isinstance(item, Review)]
    fresh = reader.analyzer.pipe(_text(item) for item in new if not isinstance(item, Analysis))
    reviews = reader.reviews([item if isinstance(item, Analysis) else next(fresh) for item in new])
    return [item if isinstance(item, Review) else next(reviews) for item in items]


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
