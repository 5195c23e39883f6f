"""A file that `arabsa analyze` wrote, read back with the corrections that were made in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby, pairwise
from math import isfinite
from typing import Any, NamedTuple

from arabsa.corpora.alignment import align, is_placed
from arabsa.corpora.opinion_fields import field_text, has_opinion, lost_words, parse_flag, parse_opinion
from arabsa.corpora.polarities import parse_polarity
from arabsa.results import SIGNS, Analysis, Opinion, polarity_of
from arabsa.tables import Table
from arabsa.tables.cells import cell_text
from arabsa.tables.excel import MAX_CELL_LENGTH
from arabsa.tables.layout import FLAT_FIELDS, JSON_FIELDS, NUMBER_COLUMN
from arabsa.tables.sinks import unguarded
from arabsa.tables.table import Row
from arabsa.tables.writing import Result


class WrittenReview(NamedTuple):
    """A review's text, its rows, and why it cannot be used, if it cannot."""

    text: str
    rows: list[Row]
    fault: str | None


def written_reviews(table: Table, column: str) -> Iterator[WrittenReview]:
    """The rows of a table of opinions, a review at a time. They stream, unless they were sorted or added to."""
    numbers = (_number(cells) for _, cells, _ in _rows(table))
    if all(before is not None and after is not None and before <= after for before, after in pairwise(numbers)):
        groups: Iterable[Iterable[Row]] = (rows for _, rows in groupby(_rows(table), lambda row: _number(row[1])))
    else:
        groups = _gathered(list(_rows(table)), column)
    for rows in groups:
        yield from _by_text(list(rows), column)


def read_results(table: Table, column: str) -> Iterator[Result]:
    """One result for each review of a table that `is_analysed`. One whose labels cannot be read has an error."""
    if "review_polarity" in table.columns:
        for text, rows, fault in written_reviews(table, column):
            inputs = {name: _first(rows, name) for name in rows[0][1] if name not in FLAT_FIELDS}
            verdict = {"polarity": _first(rows, "review_polarity"), "score": _first(rows, "review_score")}
            opinions = [cells for _, cells, _ in rows if has_opinion(cells)]
            yield _result(table, rows[0][0], inputs | {column: text}, column, opinions, verdict, fault)
        return
    for number, cells, fault in table.rows():
        if cells or fault:
            inputs = {name: cell for name, cell in cells.items() if name == column or name not in JSON_FIELDS}
            opinions = cells.get("opinions") or []
            if not isinstance(opinions, list) or not all(isinstance(opinion, dict) for opinion in opinions):
                opinions, fault = [], '"opinions" is not a list of objects'
            yield _result(table, number, inputs, column, opinions, cells, fault or _refusal(cells, opinions))


def _rows(table: Table) -> Iterator[Row]:
    for number, cells, fault in table.rows():
        if cells or fault:
            yield number, {name: unguarded(cell) for name, cell in cells.items()}, fault


def _number(cells: Mapping[str, Any]) -> float | None:
    return _real(cells, NUMBER_COLUMN)


def _gathered(rows: list[Row], column: str) -> Iterable[list[Row]]:
    """Rows by their review's number. A row that was added with no number joins the nearest review with its text."""
    numbered = [(cell_text(cells.get(column)), _number(cells)) for _, cells, _ in rows]
    latest = {text: number for text, number in reversed(numbered) if number is not None}
    groups: dict[object, list[Row]] = defaultdict(list)
    for row, (text, number) in zip(rows, numbered, strict=True):
        if number is not None:
            latest[text] = number
        elif text.strip():
            number = latest.get(text)
        groups[(text.strip() or row[0],) if number is None else number].append(row)
    return groups.values()


def _by_text(rows: list[Row], column: str) -> Iterator[WrittenReview]:
    """Files that were joined repeat their numbers. A row with no text belongs to the long review above it."""
    texts = [cell_text(cells.get(column)) for _, cells, _ in rows]
    text = next(filter(str.strip, texts), texts[0])
    reviews: dict[str, list[Row]] = defaultdict(list)
    for row, own in zip(rows, texts, strict=True):
        text = own if own.strip() else text
        reviews[text].append(row)
    for text, own_rows in reviews.items():
        opinions = [cells for _, cells, _ in own_rows if has_opinion(cells)]
        fault = next((fault for _, _, fault in own_rows if fault), None)
        yield WrittenReview(text, own_rows, fault or _refusal(own_rows[0][1], opinions) or _cut(text, opinions))


def _cut(text: str, opinions: list[dict[str, Any]]) -> str | None:
    """Opinions past the end of a text that fills its cell must not be moved into the part that is left."""
    ends = (_real(cells, name) or 0 for cells in opinions for name in ("end", "trigger_end"))
    if len(text) >= MAX_CELL_LENGTH // 2 and any(end > len(text) for end in ends):
        return "its text was cut to fit a cell of Excel. Correct it in JSON Lines"
    return None


def _refusal(cells: Mapping[str, Any], opinions: list[Any]) -> str | None:
    """A row that was refused has no opinions because it was not analysed, unless it has been labelled since."""
    error = field_text(cells, "error")
    return f"it was not analysed ({error})" if error and not opinions else None


def _first(rows: list[Row], name: str) -> Any:
    return next((cells[name] for _, cells, _ in rows if cells.get(name) not in (None, "")), rows[0][1].get(name))


def _result(
    table: Table,
    number: int,
    inputs: dict[str, Any],
    column: str,
    fields: list[dict[str, Any]],
    verdict: Mapping[str, Any],
    fault: str | None,
) -> Result:
    text = cell_text(inputs.get(column))
    try:
        if fault or (fields and not text.strip()):
            raise ValueError(fault or "there are labels but no text. Add the text or remove the labels")
        opinions = tuple(_opinions(table, number, text, fields))
    except ValueError as error:
        table.note(f"Refused row {number}: {error}.")
        return Result(inputs, Analysis(text, (), "neutral", 0.0), f"row {number}: {error}")
    balance = sum(SIGNS[opinion.polarity] for opinion in opinions) / max(len(opinions), 1)
    polarity, score = polarity_of(balance), _real(verdict, "score")
    with suppress(ValueError):
        polarity = parse_polarity(verdict.get("polarity"))
    return Result(inputs, Analysis(text, opinions, polarity, balance if score is None else score), None)


def _opinions(table: Table, number: int, text: str, written: list[dict[str, Any]]) -> Iterator[Opinion]:
    labels = [parse_opinion(text, fields) for fields in written]
    for fields, given, label in zip(written, labels, align(text, labels), strict=True):
        if lost := lost_words(fields, label):
            table.note(f"Row {number}: {lost}.")
        if label.aspect and label.start is None:
            table.note(f"Row {number}: the aspect {label.aspect[:60]!r} is not in its text, and counts as implicit.")
        confidence, intensity = _real(fields, "confidence"), _real(fields, "intensity")
        yield Opinion(
            aspect=None if label.start is None else text[label.start : label.end],
            start=label.start,
            end=label.end,
            polarity=label.polarity,
            confidence=1.0 if confidence is None else confidence,
            intensity=1.0 if intensity is None else intensity,
            category=label.category,
            trigger=label.trigger,
            negated=parse_flag(fields, "negated"),
            rule=field_text(fields, "rule") or None,
            # Beside an aspect that was changed, the lemma is still the old one's.
            lemma=(is_placed(text, given) and field_text(fields, "lemma")) or None,
            problem=label.problem,
            request=label.request,
        )


def _real(fields: Mapping[str, Any], name: str) -> float | None:
    """A number, which Excel may have saved with a decimal comma."""
    try:
        number = float(field_text(fields, name).replace(",", ".").replace("٫", "."))
    except ValueError:
        return None
    return number if isfinite(number) else None
