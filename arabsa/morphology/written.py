"""The tokens of any stretch of text, Arabic or not, with their offsets."""

from collections.abc import Iterator

from arabsa.morphology.tags import Morphology
from arabsa.text.spelling import normalize
from arabsa.text.words import is_plain_arabic, letter_ends, written_words

_TAGS = {"latin": "N+latin", "link": "PUNC+latin", "number": "NUM+number", "emoji": "EMOJI", "mark": "PUNC"}
_MARKS = {"?": "؟", ",": "،", ";": "؛", "…": "."}
LINE_BREAK = "\n"


def tokens_of(text: str, morphology: Morphology) -> Iterator[tuple[int, int, str, str]]:
    """Each token's start, end, lemma and tags. A line break is given too, with LINE_BREAK as its tags."""
    for kind, start, end in [("arabic", 0, len(text))] if is_plain_arabic(text) else written_words(text):
        word = text[start:end]
        if kind == "arabic":
            if normal := normalize(word):
                ends = None if len(normal) == len(word) and is_plain_arabic(word) else letter_ends(word, normal)
                letters, at = 0, start
                for length, lemma, tags in morphology.analyze(normal):
                    letters += length
                    stop = start + (ends[letters - 1] if ends else letters)
                    # Two tokens that share one ligature both lie on it.
                    yield min(at, stop - 1), stop, lemma, tags
                    at = stop
        elif kind == "line":
            yield start, end, "", LINE_BREAK
        elif kind == "mark":
            yield start, end, _MARKS.get(word[0], word[0]), "PUNC"
        else:
            yield start, end, word[0] if kind == "emoji" and word[0] != ":" else normalize(word), _TAGS[kind]
