"""A corpus, its examples and their labels."""

from collections import Counter
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NamedTuple

from arabsa.results import SIGNS, Polarity, Trigger, polarity_of

# Labels of a whole text. A category has no polarity where the file gives none.
Categories = tuple[tuple[str, Polarity | None], ...]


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
    categories: Categories = ()

    def verdicts(self) -> dict[str, Polarity | None]:
        """The text's own category labels, or else the balance of its opinions in each category."""
        balances: Counter[str] = Counter()
        for label in self.labels:
            if label.category:
                balances[label.category] += SIGNS[label.polarity]
        return dict(self.categories) or {category: polarity_of(balance) for category, balance in balances.items()}


@dataclass(frozen=True)
class Corpus:
    """Examples, with one message in `unaligned` for each row left out and each term not found.

    `has_offsets` says that the file itself gave the offsets, so that spans can be scored.
    """

    name: str
    examples: tuple[Example, ...] = field(repr=False)
    unaligned: tuple[str, ...] = field(default=(), repr=False)
    has_offsets: bool = True

    @property
    def of_whole_reviews(self) -> bool:
        """Whether it has categories, and no label points to any words."""
        has_words = any(label.aspect or label.trigger for example in self.examples for label in example.labels)
        return not has_words and any(example.verdicts() for example in self.examples)

    @property
    def has_problems(self) -> bool:
        """Whether it is labelled so fully that a complaint with no problem has none. A file of bare terms is not."""
        return any(label.trigger or label.problem for example in self.examples for label in example.labels) and any(
            label.category or label.problem for example in self.examples for label in example.labels
        )

    @property
    def has_implicit(self) -> bool:
        """Whether an implicit opinion would have been labelled."""
        return self.has_problems or any(not label.aspect for example in self.examples for label in example.labels)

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
