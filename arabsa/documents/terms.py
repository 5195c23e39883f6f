"""From a review to numbers: terms from its aspect windows, and a summary of the analyser's opinions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log1p

import numpy as np

from arabsa.documents.contacts import HIDDEN, redacted
from arabsa.documents.reviews import Review, Word

# What the SVM's weights depend on, beside its steps and its analyser. A file stores this, and opens where it agrees.
READS = {
    "word": ["form", "root", "is_aspect", "is_trigger", "is_negated"],
    "stemmer": "ISRI",
    "summary": ["score", "balance", "log positives", "log negatives"],
}


@dataclass(frozen=True)
class Features:
    """The steps that turn a review into numbers. `ReviewClassifier` describes each."""

    window: int | None
    lexicon: bool
    stem: bool
    bigrams: bool
    negation: bool
    opinions: bool

    def terms(self, review: Review) -> list[str]:
        """The review's terms, with repeats. A bigram never joins two separate windows."""
        names = [word.root if self.stem else word.form for word in review.words]
        if self.negation:
            names = [f"¬{name}" if word.is_negated else name for name, word in zip(names, review.words, strict=True)]
        kept = self._kept(review.words)
        terms = [names[i] for i in kept]
        if self.bigrams:
            terms += [f"{names[i]} {names[j]}" for i, j in pairwise(kept) if j == i + 1]
        if self.lexicon:
            terms += [name for name, word in zip(names, review.words, strict=True) if word.is_trigger]
        if self.opinions:
            terms += [f"{o.lemma or o.category}:{o.polarity}" for o in review.analysis.opinions]
        return terms

    def public_terms(self, review: Review) -> list[str]:
        """The terms that a classifier may keep: those with no part of an address or a long number."""
        return [term for term in self.terms(redacted(review)) if HIDDEN not in term]

    def _kept(self, words: Sequence[Word]) -> Sequence[int]:
        """The places of the words in windows. A review with no aspect word, such as ممتاز (excellent), stays whole."""
        aspects = [i for i, word in enumerate(words) if word.is_aspect]
        if self.window is None or not aspects:
            return range(len(words))
        reach = self.window // 2
        return sorted({j for i in aspects for j in range(max(i - reach, 0), min(i + reach + 1, len(words)))})

    def summaries(self, reviews: Sequence[Review]) -> np.ndarray:
        """A row of numbers for each review, all zero where `opinions` is off."""
        rows = np.array([_summary(review) for review in reviews]).reshape(-1, len(READS["summary"]))
        return rows * bool(self.opinions)


def _summary(review: Review) -> list[float]:
    """The analyser's score, the balance of its opinions, and how many are positive and negative."""
    counts = Counter(opinion.polarity for opinion in review.analysis.opinions)
    positive, negative = counts["positive"], counts["negative"]
    return [review.analysis.score, (positive - negative) / (positive + negative + 1), log1p(positive), log1p(negative)]
