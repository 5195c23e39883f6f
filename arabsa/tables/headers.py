"""Finding the header row below a title, and the column that holds the reviews."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from statistics import fmean
from typing import Any

from arabsa.language.text.script import has_arabic
from arabsa.language.text.spelling import fold
from arabsa.tables.cells import ARABIC_WORD, is_blank

# fmt: off
# These head reviews and nothing else. The other usual headers may also stand over notes or the owner's replies.
_SURE_HEADERS = (
    "text", "review", "reviews", "review_text", "sentence", "sentences", "tweet", "النص", "نص", "المراجعة", "مراجعة",
)
TEXT_HEADERS = (
    *_SURE_HEADERS, "comment", "comments", "feedback", "body", "content",
    "المراجعات", "التعليق", "تعليق", "التعليقات", "الرأي", "الآراء", "الملاحظات", "ملاحظات",
)
# fmt: on
# Names of people, branches and cities are Arabic too, but seldom longer than this.
_WORDS_IN_A_NAME = 3
_LONGEST_TITLE = 30


def header_key(name: object) -> str:
    """The form in which headers are compared: no case, spaces, underscores or diacritics."""
    return fold(re.sub(r"[\s_-]", "", str(name)[:200]))


def locate_header(head: Sequence[Sequence[Any]], names: Iterable[str]) -> tuple[tuple[int, ...], int] | None:
    """How well these first records make a table, and which of them is its header; None if all are blank."""
    wanted = {header_key(name) for name in names}
    rows = {at: row for at, row in enumerate(head) if not all(map(is_blank, row))}
    widths = [_width(row) for row in rows.values()]
    fits = {}
    for place, at in enumerate(islice(rows, _LONGEST_TITLE)):
        cells = [str(cell) for cell in rows[at] if not is_blank(cell)]
        found = len(wanted.intersection(map(header_key, cells)))
        below = widths[place + 1 :]
        # A title is narrower than the rows below it, and commas inside reviews split only some of them.
        covers = 2 * sum(width <= widths[place] for width in below) >= len(below)
        spans = covers and len(cells) > 1 and 2 * sum(width > 1 for width in below) >= len(below)
        # A title may itself be a wanted name, such as "Reviews"; the labels right below it then win.
        regular = set(below) == {widths[place]} and set(widths[:place]) <= {1}
        labels = spans and regular and not has_arabic("".join(cells))
        fits[at] = (found > 0 or labels, found > 1, spans, found, covers, not any(c[0] == " " for c in cells))
    if not fits:
        return None
    best = max(fits, key=lambda at: fits[at][:-1])
    return fits[best], best


def _width(row: Sequence[Any]) -> int:
    return max(at for at, cell in enumerate(row, 1) if not is_blank(cell))


def distinct(header: Sequence[object], width: int) -> list[str]:
    """`width` names that all differ: a blank header becomes column_3, and a second `text` becomes text_2."""
    cells = [*header, *[None] * (width - len(header))][:width]
    given = [f"column_{at}" if is_blank(cell) else str(cell).strip() for at, cell in enumerate(cells, 1)]
    taken, last_copy, names = set(given), dict.fromkeys(given, 0), []
    for base in given:
        last_copy[base] += 1
        name = base
        while last_copy[base] > 1 and (name := f"{base}_{last_copy[base]}") in taken:
            last_copy[base] += 1
        taken.add(name)
        names.append(name)
    return names


def is_text_header(name: str, usual: tuple[str, ...] = TEXT_HEADERS) -> bool:
    """Whether a header is a usual one for reviews. So are its copy `text_2`, and the nested `review.text`."""
    return header_key(re.sub(r"_\d+$", "", name.rpartition(".")[2])) in _keys(usual)


@cache
def _keys(names: tuple[str, ...]) -> set[str]:
    return set(map(header_key, names))


def prose_columns(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> list[str]:
    """The columns of Arabic sentences: their cells are longer than names, or say about as much as any column does."""
    lengths = {name: _lengths(name, sample) for name in columns}
    most = max(map(sum, lengths.values()), default=0)
    return [
        name
        for name, words in lengths.items()
        if _has_phrases(words) and (fmean(words) > _WORDS_IN_A_NAME or 2 * sum(words) > most)
    ]


def sure_column(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> str | None:
    """The column whose header says that it holds the reviews, if no other has both a usual header and phrases."""
    filled = _filled(columns, sample)
    return filled[0] if len(filled) == 1 and is_text_header(filled[0], _SURE_HEADERS) else None


def evident_column(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> str | None:
    """The column of reviews: the one with a sure header, or else the only one with a usual header or with prose."""
    if sure := sure_column(columns, sample):
        return sure
    usual = _filled(columns, sample) or list(filter(is_text_header, columns))
    candidates = {*usual, *prose_columns(columns, sample)} if len(columns) != 1 else set(columns)
    if len(candidates) != 1:
        return None
    (found,) = candidates
    # An unknown Arabic header, or a number among the headers, may be the first row of a file that has no header.
    words = found.split()
    is_label = not has_arabic(found) or (len(words) <= _WORDS_IN_A_NAME and any(map(is_text_header, words)))
    has_header = is_label and not any(map(str.isdigit, columns))
    return found if found in usual or (has_header and _lengths(found, sample)) else None


def _filled(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> list[str]:
    return [name for name in columns if is_text_header(name) and _has_phrases(_lengths(name, sample))]


def _lengths(column: str, sample: Sequence[dict[str, Any]]) -> list[int]:
    """The number of Arabic words in each different text of a column that has any."""
    texts = {cell[:2000] for row in sample if isinstance(cell := row.get(column), str)}
    return [words for text in texts if (words := len(ARABIC_WORD.findall(text)))]


def _has_phrases(lengths: list[int]) -> bool:
    return max(lengths, default=0) > 1
