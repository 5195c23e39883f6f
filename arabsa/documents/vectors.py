"""A review as the classifier sees it: terms from its aspect windows, and a summary of the analyser's opinions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log1p
from typing import NamedTuple

import numpy as np
from nltk.stem.isri import ISRIStemmer

from arabsa.analyzer import Analyzer
from arabsa.language.text.spelling import fold, normalize
from arabsa.results import Analysis

SUMMARY_SIZE = 4
_root = lru_cache(maxsize=100_000)(ISRIStemmer().stem)


class Word(NamedTuple):
    """A word without its clitics, and what the domain pack says of it."""

    form: str
    root: str
    is_aspect: bool
    is_trigger: bool
    is_negated: bool


@dataclass(frozen=True)
class Review:
    """An analysed review. It serves every setting of a classifier whose domain and grammar are `pack`."""

    words: tuple[Word, ...]
    analysis: Analysis
    pack: object


def reviews_of(analyzer: Analyzer, analyses: Sequence[Analysis], pack: object) -> Iterator[Review]:
    """Add each text's words to its analysis. Punctuation and clitics are no words; an emoji with a polarity is one."""
    for tokens, analysis in zip(analyzer.tokens(analysis.text for analysis in analyses), analyses, strict=True):
        words = (_word(token.text, token.features) for token in tokens)
        yield Review(tuple(filter(None, words)), analysis, pack)


@lru_cache(maxsize=100_000)
def _word(text: str, features: frozenset[str]) -> Word | None:
    form, is_trigger = fold(text), "trigger" in features
    if "clitic" in features or not (is_trigger or any(map(str.isalnum, form))):
        return None
    return Word(form, _root(normalize(text)), "aspect_word" in features, is_trigger, "negated" in features)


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

    def _kept(self, words: Sequence[Word]) -> Sequence[int]:
        """The places of the words in windows. A review with no aspect word, such as ممتاز (excellent), stays whole."""
        aspects = [i for i, word in enumerate(words) if word.is_aspect]
        if self.window is None or not aspects:
            return range(len(words))
        reach = self.window // 2
        return sorted({j for i in aspects for j in range(max(i - reach, 0), min(i + reach + 1, len(words)))})

    def summaries(self, reviews: Sequence[Review]) -> np.ndarray:
        """A row of numbers for each review, all zero where `opinions` is off."""
        return np.array([_summary(review) for review in reviews]).reshape(-1, SUMMARY_SIZE) * bool(self.opinions)


def _summary(review: Review) -> list[float]:
    """The analyser's score, the balance of its opinions, and how many are positive and negative."""
    counts = Counter(opinion.polarity for opinion in review.analysis.opinions)
    positive, negative = counts["positive"], counts["negative"]
    return [review.analysis.score, (positive - negative) / (positive + negative + 1), log1p(positive), log1p(negative)]
