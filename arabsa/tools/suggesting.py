"""Triggers and aspect words that a user's reviews hold and the pack lacks."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import tee
from math import sqrt

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import check_stream
from arabsa.errors import InputError
from arabsa.language.tokens.batch import Token
from arabsa.results import SIGNS, Analysis

_LEAST = 3
_NEW_CATEGORY = "NEW"
# Standard errors by which a word must lean one way.
_SIGNIFICANT = 1.5
_GRAMMATICAL = {"def", "poss", "fem", "dual", "plural", "acc", "elative", "past", "present", "first", "second"}
_GRAMMATICAL |= {"N", "A", "V", "guessed", "line", "negated"}


@dataclass(frozen=True)
class Suggestions:
    """Words with a note on each, best first. `str` gives YAML to paste into a pack and prune."""

    positive: Mapping[str, str] = field(default_factory=dict)
    negative: Mapping[str, str] = field(default_factory=dict)
    aspects: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def __str__(self) -> str:
        lines = ["aspects:"] * bool(self.aspects)
        for category, words in self.aspects.items():
            lines += [f"  {json.dumps(category, ensure_ascii=False)}:", *_entries(words, "    ")]
        for name, words in (("positive", self.positive), ("negative", self.negative)):
            lines += [f"{name}:", *_entries(words, "  ")] * bool(words)
        return "\n".join(lines or ["# Nothing to suggest."])

    __repr__ = __str__


def _entries(words: Mapping[str, str], indent: str) -> Iterator[str]:
    for word, note in words.items():
        yield f"{indent}- {word}  # {note}"


def suggest(
    analyzer: Analyzer, texts: Iterable[str | None], polarities: Iterable[str | None] | None = None, limit: int = 30
) -> Suggestions:
    """Unlisted words that lean with the reviews' polarities, and unlisted nouns that opinions are attached to.

    Where `polarities`, one for each text, are not given, each text's own analysis stands in.
    """
    check_stream(texts)
    first, second = tee(texts)
    labels = None if polarities is None else iter(polarities)
    leanings: dict[int, Counter[str]] = defaultdict(Counter)
    reviews: Counter[int] = Counter()
    nouns: Counter[str] = Counter()
    for tokens, analysis in zip(analyzer.tokens(first), analyzer.pipe(second), strict=True):
        polarity = analysis.polarity if labels is None else next(labels, "") or "neutral"
        if polarity not in SIGNS:
            raise InputError(f"A polarity must be positive, negative or neutral, not {polarity!r}.")
        reviews[SIGNS[polarity]] += 1
        leanings[SIGNS[polarity]].update(_opinion_words(tokens))
        nouns.update(_aspect_words(tokens, analysis))
    sides = [_leaning(leanings[sign], leanings[-sign], reviews[sign], reviews[-sign], nouns, limit) for sign in (1, -1)]
    aspects = {word: f"{count} opinions" for word, count in nouns.most_common(limit) if count >= _LEAST - 1}
    return Suggestions(sides[0], sides[1], {_NEW_CATEGORY: aspects} if aspects else {})


def _is_unlisted(token: Token) -> bool:
    return token.features <= _GRAMMATICAL and token.lemma.isalpha() and len(token.lemma) > 2


def _opinion_words(tokens: list[Token]) -> set[str]:
    """Unlisted, unnegated words that stand where opinions do: after a noun or a trigger, or before "very"."""
    found = set()
    for n, token in enumerate(tokens):
        if _is_unlisted(token) and not token.features & {"def", "poss", "negated"} and n:
            before = tokens[n - 2 if tokens[n - 1].pos == "CONJ" and n > 1 else n - 1].features
            is_predicate = before >= {"def", "N"} or before >= {"trigger", "A"} or "kaana" in before
            is_graded = n + 1 < len(tokens) and tokens[n + 1].features >= {"intensifier", "ADV"}
            if is_graded or (is_predicate and (token.pos == "A" or "guessed" in token.features)):
                found.add(token.text if token.pos == "V" else token.lemma)
    return found


def _aspect_words(tokens: list[Token], analysis: Analysis) -> list[str]:
    starts = {opinion.start for opinion in analysis.opinions if opinion.trigger}
    return [token.lemma for token in tokens if token.start in starts and token.pos == "N" and _is_unlisted(token)]


def _leaning(
    own: Counter[str], other: Counter[str], reviews: int, others: int, nouns: Counter[str], limit: int
) -> dict[str, str]:
    """Words ranked by how far their share of this side's reviews lies above the side's own share."""
    share = (reviews + 1) / (reviews + others + 2)
    ranked = []
    for word, count in own.items():
        total = count + other[word]
        score = (count - total * share) / sqrt(total * share * (1 - share))
        if count >= _LEAST and count > nouns[word] and score > _SIGNIFICANT and count / total > (1 + share) / 2 - 0.1:
            ranked.append((-score, word, f"{count} of {total} reviews"))
    return {word: note for _, word, note in sorted(ranked)[:limit]}
