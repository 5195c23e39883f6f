"""Unlisted words that lean with the polarity of the reviews that hold them, whatever the model makes of them."""

from collections import Counter, defaultdict
from math import sqrt

from arabsa.language.tokens.batch import Token

_LEAST = 3
# Standard errors by which a word must lean one way.
_SIGNIFICANT = 1.5
_GRAMMATICAL = {"def", "poss", "fem", "dual", "plural", "acc", "elative", "past", "present", "first", "second"}
_GRAMMATICAL |= {"N", "A", "V", "guessed", "line", "negated", "likely"}


class Leanings:
    """Counts, under each sign, the reviews and the words in them."""

    def __init__(self) -> None:
        self._words: dict[int, Counter[str]] = defaultdict(Counter)
        self._reviews: Counter[int] = Counter()

    def add(self, tokens: list[Token], sign: int) -> None:
        self._reviews[sign] += 1
        self._words[sign].update(_opinion_words(tokens))

    def towards(self, sign: int) -> dict[str, str]:
        """Words with a note on each, by how far their share of this side's reviews lies above the side's own share."""
        share = (self._reviews[sign] + 1) / (self._reviews[sign] + self._reviews[-sign] + 2)
        ranked = []
        for word, count in self._words[sign].items():
            total = count + self._words[-sign][word]
            score = (count - total * share) / sqrt(total * share * (1 - share))
            if count >= _LEAST and score > _SIGNIFICANT and count / total > (1 + share) / 2 - 0.1:
                ranked.append((-score, word, f"{count} of {total} reviews"))
        return {word: note for _, word, note in sorted(ranked)}


def _opinion_words(tokens: list[Token]) -> set[str]:
    """Unlisted, unnegated words that stand where opinions do: after a noun or a trigger, or before "very"."""
    found = set()
    for n, token in enumerate(tokens):
        is_unlisted = token.features <= _GRAMMATICAL and token.lemma.isalpha() and len(token.lemma) > 2
        if is_unlisted and not token.features & {"def", "poss", "negated"} and n:
            before = tokens[n - 2 if tokens[n - 1].pos == "CONJ" and n > 1 else n - 1].features
            is_predicate = before >= {"def", "N"} or before >= {"trigger", "A"} or "kaana" in before
            is_graded = n + 1 < len(tokens) and tokens[n + 1].features >= {"intensifier", "ADV"}
            if is_graded or (is_predicate and (token.pos == "A" or "guessed" in token.features)):
                found.add(token.text if token.pos == "V" else token.lemma)
    return found
