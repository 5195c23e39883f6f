"""The baseline: a plain CRF tagger and a logistic regression, with no morphology, rules or categories.

Run as a script, it prints its scores on the hotels test set and outside hotels.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from statistics import mean
from typing import NamedTuple

import regex
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn_crfsuite import CRF

from arabsa.corpora import Example
from arabsa.evaluation import evaluate
from arabsa.evaluation.comparison import spans
from arabsa.results import SIGNS
from benchmarks import datasets

Span = tuple[int, int]
Piece = tuple[int, int, str]

_WRITTEN = regex.compile(r"[\p{L}\p{M}\p{N}]+|\S")
_DIACRITICS = regex.compile(r"[\p{M}\u0640]")
_PLAIN_LETTERS = str.maketrans({"أ": "ا", "إ": "ا", "آ": "ا", "ى": "ي", "ة": "ه"})
_ENDINGS = ("ات", "ون", "ين", "ها", "هم", "نا", "ه", "ا")
_NEGATORS = {"لا", "لم", "لن", "ليس", "ليست", "غير", "عدم", "مش", "بدون", "دون"}
_REACH = 3
# An aspect is worth guessing well before it is the likeliest tag.
_MIN_ASPECT_PROBABILITY = 0.35


class Finding(NamedTuple):
    """The part of an `Opinion` that the recipe can give."""

    aspect: str
    start: int
    end: int
    polarity: str
    rule: None = None


class Answer(NamedTuple):
    """The part of an `Analysis` that the recipe can give."""

    opinions: list[Finding]
    polarity: str


class Recipe:
    """Trains on the examples, and is then called as an analyser is."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._frequency = Counter(_plain(word) for example in examples for word in _WRITTEN.findall(example.text))
        labelled = [(self._pieces(example.text), spans(example.labels)) for example in examples]
        self._tagger = CRF(c1=0.1, c2=1.0, max_iterations=100).fit(
            [_tagging_features(pieces) for pieces, _ in labelled], [_tags(pieces, gold) for pieces, gold in labelled]
        )
        self._judge = make_pipeline(DictVectorizer(), LogisticRegression(C=2, max_iter=300)).fit(
            [_polarity_features(pieces, span) for pieces, gold in labelled for span in gold],
            [polarity for _, gold in labelled for polarity in gold.values()],
        )

    def __call__(self, text: str) -> Answer:
        return next(self.pipe([text]))

    def pipe(self, texts: Iterable[str], aspects: Iterable[Sequence[Span]] | None = None) -> Iterator[Answer]:
        """Tag each text, then judge all the aspects in one call."""
        cut = [(text, self._pieces(text)) for text in texts]
        places = [self._find(pieces) for _, pieces in cut] if aspects is None else list(aspects)
        rows = [_polarity_features(pieces, s) for (_, pieces), found in zip(cut, places, strict=True) for s in found]
        verdicts = iter(self._judge.predict(rows) if rows else ())
        for (text, _), found in zip(cut, places, strict=True):
            findings = [Finding(text[start:end], start, end, next(verdicts)) for start, end in found]
            yield Answer(findings, "positive" if sum(SIGNS[f.polarity] for f in findings) >= 0 else "negative")

    def _pieces(self, text: str) -> list[Piece]:
        """Words, with a conjunction and then a preposition cut off where the training counts suggest one."""
        pieces = []
        for match in _WRITTEN.finditer(text):
            start, word = match.start(), _plain(match[0])
            if word[:1] in "وف" and self._has_conjunction(word):
                pieces.append((start, start + 1, f"{word[0]}+"))
                start, word = start + 1, word[1:]
            if word[:1] in "بلك" and self._has_preposition(word):
                pieces.append((start, start + 1, f"{word[0]}+"))
                start, word = start + 1, word[1:]
            pieces.append((start, match.end(), word))
        return pieces

    def _has_conjunction(self, word: str) -> bool:
        rest, seen = word[1:], self._frequency[word]
        if len(rest) < 2:
            return False
        if (rest.startswith("ال") and len(rest) > 4) or self._frequency[rest] >= max(1, seen / 2):
            return True
        return word[0] == "و" and seen <= 2 and f"ال{word}" not in self._frequency

    def _has_preposition(self, word: str) -> bool:
        rest = word[1:]
        if len(rest) < 3:
            return False
        if rest.startswith("ال") and word[0] != "ل":
            return True
        return self._frequency[rest] >= max(2, self._frequency[word]) and f"ال{word}" not in self._frequency

    def _find(self, pieces: list[Piece]) -> list[Span]:
        found: list[Span] = []
        is_open = False
        marginals = self._tagger.predict_marginals_single(_tagging_features(pieces)) if pieces else []
        for (start, end, _), chance in zip(pieces, marginals, strict=True):
            is_aspect = 1 - chance["N"] >= _MIN_ASPECT_PROBABILITY
            if is_aspect:
                found.append((found.pop()[0] if is_open and chance["E"] >= chance["B"] else start, end))
            is_open = is_aspect
        return found


def _plain(word: str) -> str:
    return _DIACRITICS.sub("", word).translate(_PLAIN_LETTERS).lower()


def _light_stem(word: str) -> str:
    stem = word[2:] if len(word) > 4 and word[:2] in ("ال", "لل") else word
    for ending in _ENDINGS:
        if stem.endswith(ending) and len(stem) > len(ending) + 2:
            return stem.removesuffix(ending)
    return stem


def _inside(pieces: list[Piece], span: Span) -> list[int]:
    start, end = span
    return [i for i, piece in enumerate(pieces) if piece[0] < end and start < piece[1]]


def _tags(pieces: list[Piece], gold: Iterable[Span]) -> list[str]:
    marked = {i: "E" if k else "B" for span in gold for k, i in enumerate(_inside(pieces, span))}
    return [marked.get(i, "N") for i in range(len(pieces))]


def _tagging_features(pieces: list[Piece]) -> list[list[str]]:
    """Each piece's spelling, stem, edges and place, its neighbours' stems, and its two bigrams."""
    words = list(chain(["<s>"] * _REACH, (word for _, _, word in pieces), ["</s>"] * _REACH))
    stems = [_light_stem(word) for word in words]
    rows = []
    earlier: set[str] = set()
    for place, (_, _, word) in enumerate(pieces):
        at = place + _REACH
        stem = stems[at]
        row = ["1", f"w:{word}", f"s:{stem}", f"h2:{word[:2]}", f"h3:{word[:3]}"]
        row += [f"t1:{word[-1:]}", f"t2:{word[-2:]}", f"t3:{word[-3:]}", f"again:{stem in earlier}"]
        row += [f"at:{min(place, 5)}", f"of:{min(len(pieces) // 8, 5)}"]
        row += [f"<:{words[at - 1]} {stem}", f">:{stem} {stems[at + 1]}"]
        row += [f"s{step}:{stems[at + step]}" for step in (-3, -2, -1, 1, 2, 3)]
        for step in (-1, 1):
            near = words[at + step]
            row += [f"w{step}:{near}", f"h@{step}:{near[:2]}", f"t@{step}:{near[-1:]}"]
        rows.append(row)
        earlier.add(stem)
    return rows


def _polarity_features(pieces: list[Piece], span: Span) -> dict[str, float]:
    """Stems, marked after a negator and weighted by their nearness to the aspect, and the bigrams close to it."""
    inside = _inside(pieces, span) or [0]
    features: dict[str, float] = {}
    previous, negated = "", 0
    for i, (_, _, word) in enumerate(pieces):
        stem = "!" + _light_stem(word) if negated > 0 else _light_stem(word)
        gap = max(inside[0] - i, i - inside[-1], 0)
        name = "near:" + stem if gap else "term:" + stem
        features["any:" + stem], features[name] = 0.5, max(features.get(name, 0.0), 4 / (4 + gap))
        if i and gap <= 5:
            features[f"two:{previous} {stem}"] = 0.5
        previous, negated = stem, _REACH if word in _NEGATORS else 0 if word in ".،,!" else negated - 1
    return features


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    hotels = datasets.hotels_train(data).examples
    print(evaluate(Recipe(hotels), datasets.hotels_test(data)))
    general = Recipe(hotels + datasets.amazon_egypt(data, "train").examples)
    unseen = mean(evaluate(general, corpus).term_pair_f1 or 0 for corpus in datasets.unseen_domains(data).values())
    amazon = evaluate(general, datasets.amazon_egypt(data, "dev")).term_pair_f1
    print(f"\nTerm pair F1, trained on hotels and amazon-egypt: unseen domains {unseen:.1f}, amazon-egypt {amazon:.1f}")


if __name__ == "__main__":
    main()
