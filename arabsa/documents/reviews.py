"""A review as the classifier reads it: its words without their clitics, and the analyser's opinions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

from nltk.stem.isri import ISRIStemmer

from arabsa.analyzer import Analyzer, load
from arabsa.analyzer.origins import analyzer_files
from arabsa.files import StrPath
from arabsa.language.rules.packs import shipped_domains
from arabsa.language.text.spelling import fold, normalize
from arabsa.language.text.words import Offsets
from arabsa.results import Analysis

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
    """An analysed review, which serves every setting of a classifier. `spans` say where its `words` lie."""

    words: tuple[Word, ...]
    spans: tuple[Offsets, ...]
    analysis: Analysis
    reader: "Reader"


@dataclass(frozen=True, eq=False)
class Reader:
    """An analyser, and the `domain` and `grammar` that named it. One read from a file may have no `names`."""

    analyzer: Analyzer
    names: tuple[StrPath, StrPath | None] | None

    @property
    def shipped_domain(self) -> str | None:
        """The domain's name, unless the analyser stands on files of the user's."""
        return str(self.names[0]) if self.names and _is_shipped(*self.names) else None

    @property
    def files(self) -> list[StrPath]:
        """The files that it was made from."""
        return analyzer_files(self.analyzer, self.names[0]) if self.names else []

    def reviews(self, analyses: Sequence[Analysis]) -> Iterator[Review]:
        """Add each text's words. Punctuation and clitics are no words; an emoji with a polarity is one."""
        for tokens, analysis in zip(self.analyzer.tokens(x.text for x in analyses), analyses, strict=True):
            words = [((x.start, x.end), word) for x in tokens if (word := _word(x.text, x.features))]
            yield Review(tuple(word for _, word in words), tuple(span for span, _ in words), analysis, self)

    def __deepcopy__(self, memo: object) -> Self:
        """It never changes, so scikit-learn's clones share it."""
        return self

    def __repr__(self) -> str:
        return repr(self.analyzer)


def reader_of(domain: StrPath, grammar: StrPath | None) -> Reader:
    """A user's files are read afresh, so that an edit takes effect."""
    return (
        _shipped(str(domain))
        if _is_shipped(domain, grammar)
        else Reader(load(domain, grammar=grammar), (domain, grammar))
    )


def _is_shipped(domain: StrPath, grammar: StrPath | None) -> bool:
    return grammar is None and isinstance(domain, str) and domain.lower() in shipped_domains()


@cache
def _shipped(domain: str) -> Reader:
    return Reader(load(domain), (domain, None))


@lru_cache(maxsize=100_000)
def _word(text: str, features: frozenset[str]) -> Word | None:
    form, is_trigger = fold(text), "trigger" in features
    if "clitic" in features or not (is_trigger or any(map(str.isalnum, form))):
        return None
    return Word(form, _root(normalize(text)), "aspect_word" in features, is_trigger, "negated" in features)
