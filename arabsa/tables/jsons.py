"""The records of JSON Lines, and of JSON as scrapers and pandas save it."""

import json
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from arabsa.errors import InputError
from arabsa.files import StrPath
from arabsa.language.text.decoding import MAX_LINE_LENGTH
from arabsa.language.text.script import has_arabic
from arabsa.tables.cells import cell_text
from arabsa.tables.headers import TEXT_HEADERS, header_key, is_text_header
from arabsa.tables.table import TOO_LONG, Row, listed

_parse = json.JSONDecoder(strict=False).decode


def parsed_line(line: str) -> dict[str, Any] | None:
    """The object that a line holds, if it holds one. A blank line is an empty object."""
    try:
        record = _parse(line) if line.strip() else {}
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def json_lines(lines: Iterable[str]) -> Iterator[Row]:
    """One object a line."""
    for number, line in enumerate(lines, 1):
        if len(line) >= MAX_LINE_LENGTH - 1:
            yield number, {}, TOO_LONG
        elif (record := parsed_line(line)) is None:
            yield number, {}, 'not a JSON object; write one {"text": ...} on each line'
        else:
            yield number, record, None


def json_document(path: StrPath, text: str, names: Iterable[str], sheet: str | None) -> list[Row]:
    """The rows of a file that is one JSON value. `names` may head the reviews; `sheet` names one of its lists."""
    wanted = set(map(header_key, [*names, *TEXT_HEADERS]))
    try:
        document = _parse(text)
        items = document if isinstance(document, list) else _items(path, document, wanted, sheet)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON ({error}). Mend it, or export it again.") from error
    records = ({"text": item} if item is None or isinstance(item, str) else item for item in items)
    fault = 'not a JSON object; write each review as {"text": ...}'
    return [(n, record, None) if isinstance(record, dict) else (n, {}, fault) for n, record in enumerate(records, 1)]


def _items(path: StrPath, document: Any, wanted: Collection[str], sheet: str | None) -> list[Any]:
    """The reviews in an object: a table as pandas saves it, the object itself, or the one list in it."""
    if not isinstance(document, dict):
        return [document]
    if (saved := _pandas_table(document, wanted)) is not None:
        return saved
    fields = flattened(document)
    texts = [name for name, value in fields.items() if isinstance(value, str) and has_arabic(value)]
    if any(header_key(name) in wanted for name in texts):
        return [document]
    lists = [name for name, value in fields.items() if isinstance(value, list) and has_arabic(cell_text(value))]
    chosen = [name for name in lists if (name == sheet if sheet else is_text_header(name))] or lists
    if len(chosen) > 1:
        raise InputError(f"{path} holds several lists: {listed(lists)}. Name that of the reviews with --sheet.")
    # Beside a text, a list of plain words is that text's tags.
    if not chosen or (texts and not is_text_header(chosen[0]) and not isinstance(fields[chosen[0]][0], dict)):
        return [document]
    return fields[chosen[0]]


def _pandas_table(document: dict[str, Any], wanted: Collection[str]) -> list[Any] | None:
    """The rows of `to_json` in its forms split, columns and index, of a series, and of `to_dict("list")`."""
    values = list(document.values())
    if all(isinstance(value, list) for value in values):
        if {"columns", "data"} <= document.keys() and all(isinstance(row, list) for row in document["data"]):
            return [dict(zip(map(str, document["columns"]), row, strict=True)) for row in document["data"]]
        is_plain = not any(isinstance(cell, dict) for value in values for cell in value)
        if is_plain and len(set(map(len, values))) == 1:
            return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if all(isinstance(value, dict) for value in values) and values:
        keys = list({key: None for value in values for key in value})
        are_alike = len(values) > 1 and all(len(value) == len(keys) for value in values)
        if keys and (all(map(str.isdigit, keys)) or (are_alike and any(header_key(n) in wanted for n in document))):
            return _indexed({key: {name: column.get(key) for name, column in document.items()} for key in keys})
        if are_alike or (len(values) > 1 and all(any(header_key(key) in wanted for key in row) for row in values)):
            return _indexed(document)
    return _indexed(document) if all(map(str.isdigit, document)) else None


def _indexed(rows: dict[str, Any]) -> list[Any]:
    """Rows under their keys. Keys that do more than count become the column `index`."""
    if list(rows) == [str(number) for number in range(len(rows))]:
        return list(rows.values())
    return [{"index": key} | (row if isinstance(row, dict) else {"text": row}) for key, row in rows.items()]


def flattened(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """An object with its inner objects opened: {"review": {"text": ...}} gives {"review.text": ...}."""
    fields: dict[str, Any] = {}
    for name, value in record.items():
        fields |= flattened(value, f"{prefix}{name}.") if isinstance(value, dict) else {f"{prefix}{name}": value}
    return fields


def unnested(rows: Iterable[Row]) -> Iterator[Row]:
    """Rows with their objects opened. One that holds a list of reviews, as a place may, gives a row for each."""
    for number, cells, fault in rows:
        fields = flattened(cells)
        reviews = next((name for name, cell in fields.items() if isinstance(cell, list) and is_text_header(name)), None)
        if reviews is None:
            yield number, fields, fault
            continue
        shared = {name: cell for name, cell in fields.items() if not isinstance(cell, list)}
        for review in fields[reviews] or [{}]:
            yield number, shared | flattened({reviews: review}), fault
