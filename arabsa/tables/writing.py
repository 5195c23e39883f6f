"""Results as JSON Lines, one line a review, or as CSV, Excel or Parquet, one row an opinion."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from arabsa.errors import InputError
from arabsa.files import StrPath
from arabsa.results import Analysis, Opinion
from arabsa.tables import sinks
from arabsa.tables.cells import kind_of, plain
from arabsa.tables.output import output_file
from arabsa.tables.reading import Table

OPINION_COLUMNS: dict[str, type] = {
    "aspect": str,
    "lemma": str,
    "polarity": str,
    "category": str,
    "trigger": str,
    "negated": bool,
    "confidence": float,
    "intensity": float,
    "rule": str,
    "start": int,
    "end": int,
}
_REVIEW_COLUMNS: dict[str, type] = {"review_polarity": str, "review_score": float, "error": str}
_NUMBER_COLUMN = "review_number"
_JSON_FIELDS = ("text", "polarity", "score", "opinions", "error")
SINKS = {".csv": sinks.write_csv, ".xlsx": sinks.write_excel, ".parquet": sinks.write_parquet}
# JSON allows these unescaped, but a terminal obeys them and some readers end a line at them.
_RAW_CONTROL = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False, default=str).encode


class Result(NamedTuple):
    """An input row and its analysis, which is empty if `error` says why the row was refused."""

    cells: dict[str, Any]
    analysis: Analysis
    error: str | None


def opinion_rows(analysis: Analysis) -> list[tuple[Any, ...]]:
    """The cells under OPINION_COLUMNS for each opinion. A review with none keeps one empty row."""
    return [_cells(opinion) for opinion in analysis.opinions] or [(None,) * len(OPINION_COLUMNS)]


def _cells(o: Opinion) -> tuple[Any, ...]:
    words = (o.aspect, o.lemma, o.polarity, o.category, o.trigger and o.trigger.text)
    return (*words, o.negated, o.confidence, o.intensity, o.rule, o.start, o.end)


def write_results(path: StrPath, results: Iterable[Result], table: Table, column: str) -> list[str]:
    """Write the format that the file's name asks for, and return notes for the user."""
    suffix = Path(path).suffix.lower()
    if suffix not in (*SINKS, ".jsonl", ".ndjson", ""):
        raise InputError(f"Cannot write {path}: end its name with .jsonl, .csv, .xlsx or .parquet.")
    with output_file(path) as file:
        if suffix not in SINKS:
            _write_json_lines(file, results, table, column)
            return []
        inputs = column_types(table)
        outputs = OPINION_COLUMNS | _REVIEW_COLUMNS
        names = named_apart(list(inputs), [_NUMBER_COLUMN, *outputs])
        columns = {_NUMBER_COLUMN: int} | {names[name]: kind for name, kind in inputs.items()} | outputs
        return SINKS[suffix](file, columns, _flat_rows(results, list(inputs)))


def _write_json_lines(file: BinaryIO, results: Iterable[Result], table: Table, column: str) -> None:
    """Each row's other columns, then its `Analysis.to_dict()`."""
    names: dict[str, str] = {}
    for cells, analysis, error in results:
        if not cells.keys() <= names.keys():
            names = named_apart(list({*table.columns, *cells} - {column}), _JSON_FIELDS) | {column: column}
        record = {names[name]: cell for name, cell in cells.items() if name != column} | analysis.to_dict()
        if error:
            record["error"] = error
        try:
            line = _encode(record)
        except ValueError:  # JSON has no NaN or infinity.
            line = _encode(json.loads(json.dumps(record, default=str), parse_constant=lambda _: None))
        if not line.isprintable():
            line = _RAW_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        file.write(line.encode(errors="backslashreplace") + b"\n")


def named_apart(inputs: Sequence[str], outputs: Iterable[str]) -> dict[str, str]:
    """A name for each input column that no output field has: polarity becomes input_polarity."""
    reserved = set(outputs)
    taken = reserved | {name.lower() for name in inputs}
    names = {}
    for name in sorted(inputs):
        names[name] = name
        while name.lower() in reserved and names[name].lower() in taken:
            names[name] = f"input_{names[name]}"
        taken.add(names[name].lower())
    return names


def column_types(table: Table) -> dict[str, type]:
    """Every column with the one type that holds all its cells. It takes a pass, as the last row may add to either."""
    kinds: dict[str, set[type]] = {name: set() for name in table.columns}
    for _, cells, _ in table.rows() if table.rereadable else ():
        for name, cell in cells.items():
            if kind := kind_of(cell):
                kinds.setdefault(name, set()).add(kind)
    return {name: _common(found) for name, found in kinds.items()}


def _common(kinds: set[type]) -> type:
    if kinds == {int, float}:
        return float
    return kinds.pop() if len(kinds) == 1 else str


def _flat_rows(results: Iterable[Result], inputs: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    for number, (cells, analysis, error) in enumerate(results, 1):
        given = [plain(cells.get(name)) for name in inputs]
        whole = (None, None, error) if error else (analysis.polarity, analysis.score, None)
        for opinion in opinion_rows(analysis):
            yield (number, *given, *opinion, *whole)
