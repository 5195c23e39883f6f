"""Collecting the examples of one file, whatever its format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from arabsa.corpora.alignment import align, is_placed
from arabsa.corpora.records import Corpus, Example, Label
from arabsa.errors import CorpusError
from arabsa.results import Polarity


class Builder:
    """Aligns each example as it is added, and keeps a message for whatever cannot be used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._examples: list[Example] = []
        self._unaligned: list[str] = []
        self._terms = self._placed = 0

    def add(
        self,
        text: str,
        labels: Sequence[tuple[str, Label]],
        review: str | None = None,
        categories: Sequence[tuple[str, Polarity | None]] = (),
    ) -> None:
        """Add a text with its (place, label) pairs. With no review id, equal texts count as one review."""
        if not text.strip():
            if labels or categories:
                raise ValueError("there are labels but no text. Add the text or remove the labels")
            return
        aligned = align(text, [label for _, label in labels])
        for (place, given), label in zip(labels, aligned, strict=True):
            self._terms += given.aspect is not None
            self._placed += is_placed(text, given)
            if label.aspect is not None and label.start is None:
                self.note(place, f"the term {label.aspect[:60]!r} is not in its text. Spell it as the text does")
        self._examples.append(
            Example(text, tuple(dict.fromkeys(aligned)), review or text, tuple(dict.fromkeys(categories)))
        )

    @contextmanager
    def required(self, place: str) -> Iterator[None]:
        """A fault in this block refuses the file."""
        try:
            yield
        except ValueError as error:
            raise CorpusError(f"{self.path}, {place}: {error}.") from error

    @contextmanager
    def optional(self, place: str) -> Iterator[None]:
        """A fault in this block leaves that part out and names it."""
        try:
            yield
        except ValueError as error:
            self.note(place, f"left out, since {error}")

    def corpus(self) -> Corpus:
        """The finished corpus. A file that holds no label at all is refused."""
        if not any(example.labels or example.categories for example in self._examples):
            cause = f"The first fault: {self._unaligned[0]}" if self._unaligned else "Label at least one aspect."
            raise CorpusError(f"{self.path} holds no labelled text. {cause}")
        return Corpus(self.path.name, tuple(self._examples), tuple(self._unaligned), self._placed * 2 > self._terms)

    def note(self, place: str, message: str) -> None:
        """Keep a message about something that cannot be used."""
        self._unaligned.append(f"{self.path.name}, {place}: {message}.")


def parse_label(term: object, start: object, end: object, polarity: Polarity, category: object) -> Label:
    """A label from a file's fields. An empty or NULL term is an implicit aspect; offsets are checked later."""
    aspect = _text(term)
    return Label(None if aspect == "NULL" else aspect, _offset(start), _offset(end), polarity, _text(category))


def _text(value: object) -> str | None:
    return None if value is None else str(value).strip() or None


def _offset(value: object) -> int | None:
    digits = str(value).strip().removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) < 12 else None
