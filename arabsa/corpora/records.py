"""A corpus, its examples and their labels."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NamedTuple

from arabsa.results import Polarity, Trigger


class Label(NamedTuple):
    """One labelled opinion. `aspect` is the term as labelled, so its spelling may differ from `text[start:end]`.

    An implicit aspect has no `aspect`, `start` or `end`. A term that is not in its text has no `start` or `end`.
    `trigger` holds the opinion words, where they were labelled.
    """

    aspect: str | None
    start: int | None
    end: int | None
    polarity: Polarity
    category: str | None = None
    trigger: Trigger | None = None
    problem: str | None = None
    request: bool = False


class Example(NamedTuple):
    """A text and its labels. `review` is the id to split by; `categories` are labels of the text as a whole."""

    text: str
    labels: tuple[Label, ...]
    review: str
    categories: tuple[tuple[str, Polarity], ...] = ()


@dataclass(frozen=True)
class Corpus:
    """Examples, with one message in `unaligned` for each row left out and each term not found.

    `has_offsets` says that the file itself gave the offsets, so that spans can be scored.
    """

    name: str
    examples: tuple[Example, ...] = field(repr=False)
    unaligned: tuple[str, ...] = field(default=(), repr=False)
    has_offsets: bool = True

    def split(self, share: float = 0.15, seed: int = 0) -> tuple["Corpus", "Corpus"]:
        """Cut into (train, dev), with about `share` of the reviews in dev. A review's side depends on its id alone."""
        if not 0 <= share <= 1:
            raise ValueError(f"share must lie between 0 and 1, not {share}")
        train: list[Example] = []
        dev: list[Example] = []
        for example in self.examples:
            digest = sha256(f"{seed}:{example.review}".encode(errors="surrogatepass")).digest()
            (dev if int.from_bytes(digest[:6]) < share * 2**48 else train).append(example)
        return replace(self, examples=tuple(train)), replace(self, examples=tuple(dev))
