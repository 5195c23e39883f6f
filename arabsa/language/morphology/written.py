"""The tokens of any stretch of text, Arabic or not, with their offsets."""

import re

from arabsa.language.morphology.tags import Morphology
from arabsa.language.text.spelling import normalize
from arabsa.language.text.words import is_plain_arabic, letter_ends, written_words

_TAGS = {"latin": "N+latin", "link": "PUNC+latin", "number": "NUM+number", "emoji": "EMOJI", "mark": "PUNC"}
_MARKS = {"?": "؟", ",": "،", ";": "؛", "…": "."}
_DOUBLED = re.compile(r"([^ل])\1")
LINE_BREAK = "\n"
Placed = tuple[int, int, str, str]


def tokens_of(text: str, morphology: Morphology) -> list[Placed]:
    """Each token's start, end, lemma and tags. A line break is given too, with LINE_BREAK as its tags."""
    if is_plain_arabic(text):
        return _arabic(text, 0, morphology)
    tokens = []
    for kind, start, end in written_words(text):
        word = text[start:end]
        if kind == "arabic":
            tokens += _arabic(word, start, morphology)
        elif kind == "line":
            tokens.append((start, end, "", LINE_BREAK))
        elif kind == "mark":
            tokens.append((start, end, _MARKS.get(word[0], word[0]), "PUNC"))
        else:
            tokens.append((start, end, word[0] if kind == "emoji" and word[0] != ":" else normalize(word), _TAGS[kind]))
    return tokens


def _arabic(word: str, start: int, morphology: Morphology) -> list[Placed]:
    if not (normal := normalize(word)):
        return []
    morphemes = morphology.analyze(normal)
    if _DOUBLED.search(normal) and any("guessed" in morpheme.tags for morpheme in morphemes):
        # An unknown word may be a known one, a little stretched: كتيير.
        plain = morphology.analyze(shorter := _DOUBLED.sub(r"\1", normal))
        if not any("guessed" in morpheme.tags for morpheme in plain):
            normal, morphemes = shorter, plain
    if len(morphemes) == 1:
        return [(start, start + len(word), *morphemes[0][1:])]
    ends = None if len(normal) == len(word) and is_plain_arabic(word) else letter_ends(word, normal)
    tokens, letters, at = [], 0, start
    for length, lemma, tags in morphemes:
        letters += length
        stop = start + (ends[letters - 1] if ends else letters)
        # Two tokens that share one ligature both lie on it.
        tokens.append((at if at < stop else stop - 1, stop, lemma, tags))
        at = stop
    return tokens
