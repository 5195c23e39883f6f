"""Finding a labelled term in its text, through spelling variation, the article and clitics."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arabsa.corpora.records import Label
from arabsa.language.text.spelling import fold
from arabsa.language.text.words import Offsets, written_words

_ARTICLE = re.compile(r"[وف]?(?:[بك]?ال|لل)(?=..)")
# Besides the standard prepositions, dialects attach ع (on) and ه (this) to the article.
_PROCLITICS = re.compile(r"[وف]?(?:[بكل]|لل|[بكفعه]?(?P<article>ال))?").fullmatch
_PRONOUNS = ("", "ه", "ها", "هم", "هما", "هن", "ك", "كم", "كما", "كن", "نا", "ي", "و", "ا")
_LONGEST_WORD = 100
MAX_TERMS_TO_FIND = 1000


class _Word(NamedTuple):
    start: int
    written: str
    folded: str


def bare(word: str) -> str:
    """A folded word without its article and the clitics before that: وبالغرفه gives غرفه."""
    article = _ARTICLE.match(word)
    return word[article.end() :] if article else word


def is_placed(text: str, label: Label) -> bool:
    """Whether the label's offsets hold its term."""
    if label.aspect is None or label.start is None or label.end is None:
        return False
    return 0 <= label.start < label.end <= len(text) and fold(text[label.start : label.end]) == fold(label.aspect)


def align(text: str, labels: Sequence[Label]) -> list[Label]:
    """Give offsets to each term that has none, or stale ones. A term that is not in the text is left without."""
    aligned = list(labels)
    taken: set[int] = set()
    waiting: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for i, label in enumerate(labels):
        if is_placed(text, label):
            taken.update(range(label.start or 0, label.end or 0))
        elif label.aspect is None:
            aligned[i] = label._replace(start=None, end=None)
        else:
            waiting[tuple(word.folded for word in _words(label.aspect))].append(i)
    if sum(map(len, waiting.values())) > MAX_TERMS_TO_FIND:
        raise ValueError(f"over {MAX_TERMS_TO_FIND:,} terms of one text have no offsets. Split the text")
    words = _words(text) if waiting else []
    # Compounds choose first, so that a word on its own is not placed inside one.
    for term in sorted(waiting, key=len, reverse=True):
        found = sorted((not taken.isdisjoint(range(*span)), loose, span) for loose, span in _occurrences(term, words))
        spans = [span for *_, span in found]
        for i, span in _share_out(spans, {i: labels[i].start for i in waiting[term]}):
            start, end = span or (None, None)
            aligned[i] = labels[i]._replace(start=start, end=end)
            taken.update(range(*span) if span else ())
    return aligned


def _share_out(spans: list[Offsets], hints: dict[int, int | None]) -> Iterator[tuple[int, Offsets | None]]:
    """A label with a stale start takes the nearest occurrence. The others take the best ones, in text order."""
    free = list(spans)
    # Labels with one start are opinions on one aspect, and stay together.
    nearest: dict[int, Offsets | None] = {}
    for i, hint in hints.items():
        if hint is not None:
            if hint not in nearest:
                nearest[hint] = min(((abs(span[0] - hint), span) for span in free or spans), default=(0, None))[1]
                free = [span for span in free if span != nearest[hint]]
            yield i, nearest[hint]
    rest = [i for i, hint in hints.items() if hint is None]
    best = sorted((free or spans)[: len(rest)])
    for k, i in enumerate(rest):
        yield i, best[min(k, len(best) - 1)] if best else None


def _words(text: str) -> list[_Word]:
    words: list[_Word] = []
    for kind, start, end in written_words(text):
        if kind in ("arabic", "latin", "number"):
            # The conjunction و is read as attached even where a space follows it.
            if words and words[-1].written == "و" and text[words[-1].start + 1 : start] in (" ", "\xa0"):
                start = words.pop().start
            words.append(_Word(start, text[start:end], fold(text[start:end])))
    return [word for word in words if word.folded]


def _occurrences(term: tuple[str, ...], words: list[_Word]) -> Iterator[tuple[bool, Offsets]]:
    """Each place of a term, and whether it is written otherwise there."""
    if not term:
        return
    clue = bare(term[0])[:-1]
    for i in range(len(words) - len(term) + 1):
        if clue not in words[i].folded:
            continue
        run = words[i : i + len(term)]
        cuts = [cut for part, word in zip(term, run, strict=True) if (cut := _cut(part, word.folded))]
        # A conjunction inside would turn خدمة الغرف (room service) into الخدمة والغرف (the service and the rooms).
        if len(cuts) < len(term) or any(
            word.folded[0] == "و" != part[0] for part, word in zip(term[1:], run[1:], strict=True)
        ):
            continue
        # Only before the article is a first letter surely a clitic: برد (cold) need not hold رد (reply).
        written = [word.folded for word in run]
        written[0] = written[0][cuts[0][0] if term[0].startswith("ال") else 0 :]
        yield tuple(written) != term, (_offset(run[0], cuts[0][0]), _offset(run[-1], cuts[-1][1]))


def _cut(part: str, word: str) -> Offsets | None:
    """Where a term's word lies in a written word, article included: غرفه lies at (1, 7) in والغرفه."""
    if part == word:
        return 0, len(word)
    for stem in (part, bare(part)):
        for pronoun in _PRONOUNS if len(stem) > 2 else ("",):
            # The feminine ending is written ت before a pronoun: غرفتنا (our room).
            for form in (stem, stem[:-1] + "ت") if pronoun and stem[-1] == "ه" else (stem,):
                before = word.removesuffix(form + pronoun)
                if before != word and (clitics := _PROCLITICS(before)):
                    return clitics.start("article") if clitics["article"] else len(before), len(before + form)
    return None


def _offset(word: _Word, letters: int) -> int:
    """The offset in the text after so many letters of the folded word, and after their diacritics."""
    if letters in (0, len(word.folded)):
        return word.start + (len(word.written) if letters else 0)
    ends = range(1, min(len(word.written), _LONGEST_WORD))
    return word.start + max((i for i in ends if fold(word.written[:i]) == word.folded[:letters]), default=letters)
