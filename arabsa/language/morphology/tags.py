"""The tag set and the interface that every morphology back end shares."""

import re
from typing import NamedTuple, Protocol

CATEGORIES = ("N", "A", "V", "ADV", "PREP", "CONJ", "PRON", "DEM", "DET", "REL", "PART", "NUM", "PUNC", "EMOJI")
ENTITIES = ("person", "place", "organisation", "number", "time")
FEATURES = (
    *("def", "poss", "fem", "dual", "plural", "acc", "elative", "past", "present", "first", "second"),
    *("clitic", "nominal", "proper", "latin", "guessed", *ENTITIES),
)
# Writers spell the end of بطيء (slow) as بطئ, بطيئ and بطي.
_FINAL_HAMZA = re.compile("([يى]*ئ|[يى]+ء)$")


class Morpheme(NamedTuple):
    """One token of a word: والغرف is و (`CONJ+clitic`) and الغرف (lemma غرفة, `N+def+plural`).

    `length` counts letters of the normalised word, and `tags` is the category and its features, joined by "+".
    """

    length: int
    lemma: str
    tags: str


class Morphology(Protocol):
    """A back end. The lengths of a word's morphemes add up to the word's."""

    def analyze(self, word: str) -> tuple[Morpheme, ...]:
        """The likeliest reading of a normalised Arabic word."""


def join_tags(*parts: str) -> str:
    """Tags in their one standard order: the category, then the features sorted."""
    category, *features = "+".join(filter(None, parts)).split("+")
    return "+".join([category, *sorted(set(features))])


def stem_key(word: str) -> str:
    """A normalised word with every seat of hamza read alike, as stems are listed."""
    return word.replace("ئ", "ء").replace("ؤ", "ء")


def lexeme(lemma: str, tags: str) -> str:
    """What grammars and models know a word by: عمل the noun (work) is not عمل the verb (to function)."""
    if lemma[-1:] in "ئء" and tags[0] != "V":
        lemma = _FINAL_HAMZA.sub("ي", lemma)
    key = stem_key(lemma).replace("ة", "ه").replace("ى", "ي").replace("أ", "ا").replace("إ", "ا").replace("آ", "ا")
    return key + "/V" if tags[0] == "V" else key
