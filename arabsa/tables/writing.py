"""Results as JSON Lines, one line a review, or as CSV, Excel or Parquet, one row an opinion."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from arabsa.files import StrPath
from arabsa.language.text.script import has_arabic
from arabsa.results import Analysis
from arabsa.tables.cells import kind_of, plain
from arabsa.tables.layout import (
    JSON_FIELDS,
    NUMBER_COLUMN,
    OPINION_COLUMNS,
    REVIEW_COLUMNS,
    VERDICT_COLUMNS,
    opinion_rows,
)
from arabsa.tables.sinks import JSON_SUFFIXES, table_suffix, write_json_lines, write_table
from arabsa.tables.table import Table

# A longer cell stands only on its review's first row. On every row, the output would grow with its square.
MAX_REPEATED_LENGTH = 1000


class Result(NamedTuple):
    """An input row and its analysis, which is empty if `error` says why the row was refused."""

    cells: dict[str, Any]
    analysis: Analysis
    error: str | None

    @property
    def outcome(self) -> str:
        """What became of the row: analysed, no Arabic, empty or refused."""
        if self.error:
            return "refused"
        if has_arabic(self.analysis.text):
            return "analysed"
        return "no Arabic" if self.analysis.text.strip() else "empty"


def write_results(
    path: StrPath, results: Iterable[Result], table: Table, column: str, *, opinions: bool = True
) -> list[str]:
    """Write the format that the file's name asks for, and return notes for the user.

    Without `opinions`, a table has one row a review, with its polarity and score.
    """
    if table_suffix(path) in JSON_SUFFIXES:
        write_json_lines(path, _records(results, table, column))
        return []
    inputs = column_types(table)
    before = {NUMBER_COLUMN: int} if opinions else {}
    after = OPINION_COLUMNS | REVIEW_COLUMNS if opinions else VERDICT_COLUMNS
    names = named_apart(list(inputs), [*before, *after])
    columns = before | {names[name]: kind for name, kind in inputs.items()} | after
    return write_table(path, columns, (_opinion_rows if opinions else _review_rows)(results, list(inputs)))


def _records(results: Iterable[Result], table: Table, column: str) -> Iterator[dict[str, Any]]:
    """Each row's other columns, then its `Analysis.to_dict()`."""
    names: dict[str, str] = {}
    for result in results:
        if not result.cells.keys() <= names.keys():
            names = named_apart(list({*table.columns, *result.cells} - {column}), JSON_FIELDS) | {column: column}
        record = {names[name]: cell for name, cell in result.cells.items() if name != column}
        record |= result.analysis.to_dict()
        record["outcome"] = result.outcome
        if result.error:
            record["error"] = result.error
        yield record


def _opinion_rows(results: Iterable[Result], inputs: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    for number, result in enumerate(results, 1):
        given, verdict = [plain(result.cells.get(name)) for name in inputs], _verdict(result)
        first, *later = opinion_rows(result.analysis)
        yield (number, *given, *first, *verdict)
        if later:
            given = [None if isinstance(cell, str) and len(cell) > MAX_REPEATED_LENGTH else cell for cell in given]
        for opinion in later:
            yield (number, *given, *opinion, *verdict)


def _review_rows(results: Iterable[Result], inputs: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    return ((*(plain(result.cells.get(name)) for name in inputs), *_verdict(result)) for result in results)


def _verdict(result: Result) -> tuple[Any, ...]:
    polarity, score = (None, None) if result.error else (result.analysis.polarity, result.analysis.score)
    return polarity, score, result.outcome, result.error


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
