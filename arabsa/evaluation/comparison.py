"""The units in which gold and predicted opinions are compared: spans, whole words, tags and terms."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from arabsa.corpora import Label
from arabsa.corpora.alignment import bare
from arabsa.language.text.spelling import fold
from arabsa.language.text.words import Offsets, written_words
from arabsa.results import Opinion, Polarity


def spans(opinions: Iterable[Label | Opinion]) -> dict[Offsets, Polarity]:
    """The polarity of each distinct span. Of a span that is labelled twice, the first label counts."""
    polarities: dict[Offsets, Polarity] = {}
    for opinion in opinions:
        if opinion.start is not None and opinion.end is not None:
            polarities.setdefault((opinion.start, opinion.end), opinion.polarity)
    return polarities


def term_key(term: str) -> str:
    """A term folded, with each word stripped of its article: وبالغرفة and غرفه are the same term."""
    return " ".join(bare(fold(word)) for word in term.split())


def term_pairs(opinions: Iterable[Label | Opinion]) -> set[tuple[str, Polarity]]:
    """The distinct (term, polarity) pairs, implicit aspects left out."""
    return {(term_key(o.aspect), o.polarity) for o in opinions if o.aspect}


class Words:
    """The written words and punctuation marks of a text."""

    def __init__(self, text: str) -> None:
        words = [(start, end) for kind, start, end in written_words(text) if kind != "line"]
        self._starts, self._ends = [start for start, _ in words], [end for _, end in words]

    def covered(self, span: Offsets) -> range:
        """The indices of the words that a span touches."""
        return range(bisect_right(self._ends, span[0]), bisect_left(self._starts, span[1]))

    def widen(self, span: Offsets) -> Offsets:
        """A span grown to whole written words: غرفة in والغرفة becomes all of it."""
        covered = self.covered(span)
        return (min(span[0], self._starts[covered[0]]), max(span[1], self._ends[covered[-1]])) if covered else span

    def tags(self, marked: Iterable[Offsets]) -> list[str]:
        """A tag for each word: B begins an aspect, E extends it, and N is outside."""
        tags = ["N"] * len(self._starts)
        for span in sorted(marked):
            for k, i in enumerate(self.covered(span)):
                tags[i] = "E" if k else "B"
        return tags
