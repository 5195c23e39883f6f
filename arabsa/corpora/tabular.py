"""CSV and Excel files: lists of terms and polarities in one row, or one opinion a row."""

import re
from collections import defaultdict
from typing import NamedTuple

from arabsa.corpora.builder import Builder, parse_label
from arabsa.corpora.polarities import parse_polarity
from arabsa.corpora.records import Label
from arabsa.errors import CorpusError
from arabsa.tables import read_table
from arabsa.tables.cells import cell_text
from arabsa.tables.headers import TEXT_HEADERS, evident_column
from arabsa.tables.writing import OPINION_COLUMNS

_TEXTS = (*TEXT_HEADERS, "sentences", "الجملة")
_TERMS = ("aspect", "aspects", "term", "terms", "aspect term", "aspect terms", "target", "الجانب", "الجوانب")
_POLARITIES = (
    *("aspects sentiment", "aspect sentiment", "aspect polarity"),
    *("polarity", "polarities", "sentiment", "sentiments", "label", "labels", "القطبية", "المشاعر"),
)
_CATEGORIES = ("category", "categories", "aspect category", "aspect categories", "الفئة")
_SAMPLE_ROWS = 200
_LIST = re.compile(r"[،,;؛|\n]")


class _Row(NamedTuple):
    place: str
    text: str
    term: str
    polarity: str
    category: str
    start: str
    end: str


def read_tabular(encoding: str | None, builder: Builder) -> None:
    """Add each row, or each group of rows with one text."""
    rows = _rows(encoding, builder)
    if any(len(_items(row.polarity)) > 1 and len(_items(row.term)) > 1 for row in rows):
        for row in rows:
            with builder.optional(row.place):
                builder.add(row.text, _listed(row))
        return
    groups: dict[str, list[_Row]] = defaultdict(list)
    for row in rows:
        groups[row.text if row.text.strip() else row.place].append(row)
    for group in groups.values():
        # One faulty row takes its whole text out: the term would otherwise be learnt as no aspect.
        with builder.optional(" and ".join(row.place for row in group)):
            builder.add(group[0].text, [_single(row) for row in group if (row.term + row.polarity).strip()])


def _rows(encoding: str | None, builder: Builder) -> list[_Row]:
    table = read_table(builder.path, columns=(*_TEXTS, *_TERMS, *_POLARITIES), encoding=encoding)
    records = list(table)
    # The output of `arabsa analyze` keeps the input's columns, which may hold older labels.
    polarity = table.find("polarity") if table.find("review_polarity") else table.find(*_POLARITIES)
    term, category = table.find(*_TERMS), table.find(*_CATEGORIES)
    others = [name for name in table.columns if name not in (term, polarity, category, *OPINION_COLUMNS)]
    sample = [record for _, record in records[:_SAMPLE_ROWS]]
    text = (evident_column(others, sample) if others else None) or table.find(*_TEXTS)
    columns = {"text": text, "aspect": term, "polarity": polarity}
    if missing := [name for name, column in columns.items() if column is None]:
        raise CorpusError(
            f"{builder.path} has no {' or '.join(missing)} column. Name the columns text, aspect and polarity; "
            f"now they are {', '.join(repr(name[:40]) for name in table.columns[:20])}."
        )
    names = (*columns.values(), category, table.find("start"), table.find("end"))
    return [_Row(f"row {number}", *(cell_text(row.get(name or "")) for name in names)) for number, row in records]


def _items(cell: str) -> list[str]:
    return [item for part in _LIST.split(cell) if (item := part.strip(" \t\r[]'\""))]


def _single(row: _Row) -> tuple[str, Label]:
    return row.place, parse_label(row.term, row.start, row.end, parse_polarity(row.polarity), row.category)


def _listed(row: _Row) -> list[tuple[str, Label]]:
    terms, polarities, categories = _items(row.term), _items(row.polarity), _items(row.category)
    for kind, items in (("polarities", polarities), ("categories", categories or terms)):
        if len(items) != len(terms):
            raise ValueError(f"it lists {len(terms)} terms and {len(items)} {kind}. Give one for each term")
    return [
        (row.place, parse_label(term, None, None, parse_polarity(polarity), category))
        for term, polarity, category in zip(terms, polarities, categories or [""] * len(terms), strict=True)
    ]
