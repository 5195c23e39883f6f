"""CSV and Excel files: lists of terms and polarities in one row, or one opinion a row."""

from collections import defaultdict
from typing import NamedTuple

from arabsa.corpora.analysed import written_reviews
from arabsa.corpora.builder import Builder
from arabsa.corpora.opinion_fields import has_opinion, lost_words, parse_opinion, split_items
from arabsa.corpora.whole_reviews import Layout, add_reviews, listed_layout, object_layout, wide_layout
from arabsa.errors import CorpusError
from arabsa.language.text.script import has_arabic
from arabsa.tables import Table, read_table
from arabsa.tables.cells import cell_text
from arabsa.tables.headers import TEXT_HEADERS, evident_column
from arabsa.tables.layout import OPINION_COLUMNS
from arabsa.tables.reading import analysed_column

_TEXTS = (*TEXT_HEADERS, "الجملة")
# Each field of an opinion, and the headers that it may stand under.
_HEADERS = {
    "aspect": ("aspect", "aspects", "term", "terms", "aspect term", "aspect terms", "target", "الجانب", "الجوانب"),
    "polarity": (
        *("aspects sentiment", "aspect sentiment", "aspect polarity"),
        *("polarity", "polarities", "sentiment", "sentiments", "label", "labels", "القطبية", "المشاعر"),
    ),
    "category": ("category", "categories", "aspect category", "aspect categories", "الفئة", "الفئات"),
    **{name: (name,) for name in ("start", "end", "trigger", "trigger_start", "trigger_end", "problem", "request")},
}
_PLACES_NAMED = 8
_TERMS_TRIED = 20


class _Row(NamedTuple):
    place: str
    text: str
    fields: dict[str, str]


def read_tabular(encoding: str | None, builder: Builder) -> None:
    """Add each row, or each group of rows with one text."""
    hints = (*_TEXTS, *_HEADERS["aspect"], *_HEADERS["polarity"], *_HEADERS["category"])
    table = read_table(builder.path, columns=hints, encoding=encoding)
    if "review_polarity" in table.columns and table.is_analysed:
        _read_analysed(table, builder)
        return
    columns = {field: column for field, headers in _HEADERS.items() if (column := table.find(*headers))}
    others = [name for name in table.columns if name not in (*columns.values(), *OPINION_COLUMNS)]
    text = evident_column(others, table.sample()) or table.find(*_TEXTS)
    if text and (layout := _of_whole_reviews(table, text, columns, others)):
        add_reviews(table, text, layout, builder)
        return
    rows = _rows(table, text, columns)
    if any(len(_items(row, "polarity")) > 1 and len(_items(row, "aspect")) > 1 for row in rows):
        for row in rows:
            with builder.optional(row.place):
                _add(row.text, _listed(row), builder)
        return
    groups: dict[str, list[_Row]] = defaultdict(list)
    for row in rows:
        groups[row.text if row.text.strip() else row.place].append(row)
    for group in groups.values():
        # One faulty row takes its whole text out: the term would otherwise be learnt as no aspect.
        with builder.optional(_places(group)):
            _add(group[0].text, group, builder)


def _read_analysed(table: Table, builder: Builder) -> None:
    """The output of `arabsa analyze` keeps the input's columns, which may hold older labels."""
    if (column := analysed_column(table)) is None:
        raise CorpusError(f"{table.path}: cannot tell which column holds the reviews. Name it text.")
    for text, rows, fault in written_reviews(table, column):
        group = [
            _Row(f"row {n}", text, {name: cell_text(cells.get(name)) for name in _HEADERS}) for n, cells, _ in rows
        ]
        with builder.optional(_places(group)):
            if fault:
                raise ValueError(fault)
            _add(text, group, builder)


def _of_whole_reviews(table: Table, text: str, columns: dict[str, str], others: list[str]) -> Layout | None:
    """How the table gives each review its categories, if it names no terms."""
    rows = [cells for _, cells in table]
    terms = [(term, row) for row in rows for term in split_items(cell_text(row.get(columns.get("aspect", ""))))]
    # An `aspect` column of a few Latin names that the Arabic never holds is a column of categories.
    are_names = not any(has_arabic(term) or term in cell_text(row.get(text)) for term, row in terms[:_TERMS_TRIED])
    has_words = "trigger" in columns or (terms and not are_names)
    if not (has_words and "polarity" in columns) and (layout := object_layout(table, rows)):
        return layout
    if has_words:
        return None
    names = columns.get("category") or (columns["aspect"] if terms else None)
    wide = wide_layout((name for name in others if name != text), rows)
    return listed_layout(names, columns.get("polarity")) if names and ("polarity" in columns or not wide) else wide


def _rows(table: Table, text: str | None, columns: dict[str, str]) -> list[_Row]:
    missing = [name for name in ("aspect", "polarity") if name not in columns]
    if text is None or missing:
        raise CorpusError(
            f"{table.path} has no {' or '.join(['text'] * (text is None) + missing)} column. Name the columns text, "
            "aspect and polarity, or text and category; "
            f"now they are {', '.join(repr(name[:40]) for name in table.columns[:20])}."
        )
    return [
        _Row(f"row {number}", cell_text(cells.get(text)), {f: cell_text(cells.get(c)) for f, c in columns.items()})
        for number, cells in table
    ]


def _add(text: str, rows: list[_Row], builder: Builder) -> None:
    opinions = [row for row in rows if has_opinion(row.fields)]
    labels = [parse_opinion(text, row.fields) for row in opinions]
    builder.add(text, [(row.place, label) for row, label in zip(opinions, labels, strict=True)])
    for row, label in zip(opinions, labels, strict=True):
        if lost := lost_words(row.fields, label):
            builder.note(row.place, lost)


def _places(rows: list[_Row]) -> str:
    more = f" and {len(rows) - _PLACES_NAMED:,} more" if len(rows) > _PLACES_NAMED else ""
    return " and ".join(row.place for row in rows[:_PLACES_NAMED]) + more


def _items(row: _Row, field: str) -> list[str]:
    return split_items(row.fields.get(field, ""))


def _listed(row: _Row) -> list[_Row]:
    """A row for each opinion in a row of lists."""
    terms, polarities, categories = _items(row, "aspect"), _items(row, "polarity"), _items(row, "category")
    for kind, items in (("polarities", polarities), ("categories", categories or terms)):
        if len(items) != len(terms):
            raise ValueError(f"it lists {len(terms)} terms and {len(items)} {kind}. Give one for each term")
    return [
        row._replace(fields={"aspect": term, "polarity": polarity, "category": category})
        for term, polarity, category in zip(terms, polarities, categories or [""] * len(terms), strict=True)
    ]
