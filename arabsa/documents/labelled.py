"""Whole reviews with their polarity, from a labelled or star-rated table, or from a folder for each class."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arabsa.analyzer import MAX_TEXT_LENGTH
from arabsa.corpora.polarities import parse_polarity
from arabsa.errors import CorpusError
from arabsa.files import StrPath
from arabsa.language.text.decoding import decode
from arabsa.results import Polarity
from arabsa.tables import Table, read_reviews
from arabsa.tables.cells import cell_text

_LABELS = ("label", "polarity", "sentiment", "sentence sentiment", "class", "التصنيف", "القطبية")
_STARS = ("stars", "rating", "rate", "التقييم", "النجوم")
_STAR_UNIT = re.compile(r"(?:(?:/|من|out of|of)\s*[5٥])?\s*(?:stars?|نجوم|نجمة|نجمات|[★⭐]\ufe0f?)?\Z", re.IGNORECASE)
_PLACES_SHOWN = 10


class LabelledReviews(NamedTuple):
    """Texts and their polarities. `notes` tell the user how labels were read and which reviews were left out."""

    texts: list[str]
    labels: list[Polarity]
    notes: list[str]


class _Entry(NamedTuple):
    place: str
    text: str
    label: str


def read_labelled_reviews(
    path: StrPath,
    *,
    column: str | None = None,
    label: str | None = None,
    stars: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> LabelledReviews:
    """Read a table or a folder. `column`, and either `label` or `stars`, name columns that are not evident."""
    if Path(path).is_dir():
        return _read_folder(Path(path), encoding)
    table, column = read_reviews(path, column, encoding, sheet)
    name, is_stars = _label_column(table, column, label, stars)
    entries = [_Entry(f"row {n}", cell_text(row.get(column)), cell_text(row.get(name))) for n, row in table]
    notes = [*table.notes, f"Read the texts from {column!r} and the {'stars' if is_stars else 'labels'} from {name!r}."]
    if is_stars:
        return _labelled(path, entries, _parse_stars, notes)
    if {_number(entry.label) for entry in entries if entry.label.strip()} == {0, 1}:
        notes.append("The only labels are 0 and 1, so 0 is read as negative.")
        return _labelled(path, entries, lambda label: "positive" if _number(label) else "negative", notes)
    return _labelled(path, entries, _parse_label, notes)


def _read_folder(folder: Path, encoding: str | None) -> LabelledReviews:
    files = [file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file()]
    # Names with a dot or two underscores in front are what file managers and archivers leave behind.
    files = [file for file in files if not any(part.startswith((".", "__")) for part in file.parts)]
    texts = [file for file in files if len(file.parts) > 1 and file.suffix.lower() in (".txt", "")]
    if not texts:
        raise CorpusError(f"{folder} holds no reviews. Put a .txt file for each in the folders positive and negative.")
    entries = [_Entry(file.as_posix(), decode(folder / file, encoding), file.parts[0]) for file in texts]
    others = sorted(file.as_posix() for file in {*files} - {*texts})
    return _labelled(folder, entries, _parse_folder, _left_out(others, "not a .txt file in the folder of a class"))


def _label_column(table: Table, column: str, label: str | None, stars: str | None) -> tuple[str, bool]:
    if label and stars:
        raise CorpusError("Name a column of labels or a column of stars, not both.")
    if given := label or stars:
        return table.column(given), bool(stars)
    for names in _LABELS, _STARS:
        if (found := table.find(*names)) and found != column:
            return found, names is _STARS
    columns = ", ".join(repr(name[:40]) for name in table.columns[:20])
    raise CorpusError(f"{table.path}: name the column of labels with --label or --stars. Its columns: {columns}.")


def _labelled(
    path: StrPath, entries: list[_Entry], parse: Callable[[str], Polarity], notes: list[str]
) -> LabelledReviews:
    reviews = LabelledReviews([], [], notes)
    notes += _left_out([entry.place for entry in entries if not entry.text.strip()], "no text")
    entries = [entry for entry in entries if entry.text.strip()]
    notes += _left_out([entry.place for entry in entries if not entry.label.strip()], "no label")
    for place, text, label in entries:
        if len(text) > MAX_TEXT_LENGTH:
            raise CorpusError(f"{path}, {place}: the text has over {MAX_TEXT_LENGTH:,} characters. Split it.")
        if label.strip():
            try:
                reviews.labels.append(parse(label.strip()))
            except ValueError as error:
                raise CorpusError(f"{path}, {place}: {error}.") from error
            reviews.texts.append(text)
    return reviews


def _left_out(places: list[str], reason: str) -> list[str]:
    more = ", ..." if len(places) > _PLACES_SHOWN else "."
    return [f"Left out {len(places):,} ({reason}): {', '.join(places[:_PLACES_SHOWN])}{more}"] if places else []


def _number(label: str) -> float | None:
    try:
        return float(label.replace(",", ".").replace("٫", "."))
    except ValueError:
        return None


def _parse_folder(name: str) -> Polarity:
    # A folder 0 or 1 would be a guess: 0 is neutral beside -1, and 1 may be one star.
    if _number(name) is None:
        with suppress(ValueError):
            return parse_polarity(name)
    raise ValueError(f"the class {name[:40]!r} is unknown. Name its folder positive, negative or neutral")


def _parse_label(label: str) -> Polarity:
    if (_number(label) or 0) > 1:
        raise ValueError(f"the label {label[:40]!r} is unknown. Write 1, -1 or 0, or read ratings with --stars")
    return parse_polarity(label)


def _parse_stars(label: str) -> Polarity:
    drawn = re.fullmatch(r"([★⭐]+)☆*", label.replace("\ufe0f", ""))
    stars = len(drawn[1]) if drawn else _number(_STAR_UNIT.sub("", label[:40]))
    if stars is None or not 1 <= stars <= 5:
        raise ValueError(f"the rating {label[:40]!r} is not a number from 1 to 5. Convert it, or use --label")
    return "positive" if stars >= 3.5 else "negative" if stars <= 2.5 else "neutral"
