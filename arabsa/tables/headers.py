"""Finding the header row below a title, and the column that holds the reviews."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from arabsa.language.text.spelling import fold
from arabsa.tables.cells import ARABIC_WORD, is_blank

# fmt: off
TEXT_HEADERS = (
    "text", "review", "reviews", "review_text", "comment", "comments", "feedback", "body", "content", "sentence",
    "tweet", "النص", "نص", "المراجعة", "مراجعة", "المراجعات", "التعليق", "تعليق", "التعليقات", "الرأي", "الآراء",
    "الملاحظات", "ملاحظات",
)
# fmt: on
_LONGEST_TITLE = 30


def header_key(name: object) -> str:
    """The form in which headers are compared: no case, spaces, underscores or diacritics."""
    return fold(re.sub(r"[\s_-]", "", str(name)[:200]))


def locate_header(head: Sequence[Sequence[Any] | str], names: Iterable[str]) -> tuple[tuple[int, ...], int] | None:
    """How well these first records make a table, and which of them is its header; None if all are blank."""
    wanted = {header_key(name) for name in names}
    rows = {at: row for at, row in enumerate(head) if not isinstance(row, str) and not all(map(is_blank, row))}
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
        labels = spans and regular and not ARABIC_WORD.search("".join(cells))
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


def evident_column(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> str | None:
    """The column of reviews, where its header or its share of the Arabic words leaves no doubt."""
    known = {header_key(name) for name in TEXT_HEADERS}
    counts = {name: [len(ARABIC_WORD.findall(str(row.get(name))[:2000])) for row in sample] for name in columns}
    words = {name: sum(counts[name]) for name in columns}
    total = sum(words.values())
    named = [name for name in columns if header_key(re.sub(r"_\d+$", "", name)) in known]
    if len(filled := [name for name in named if words[name] >= total / 10]) == 1:
        return filled[0]
    richest = max(columns, key=words.__getitem__)
    # Names of branches and cities are Arabic too, but they are not sentences.
    is_prose = len(columns) == 1 or max(counts[richest], default=0) > (2 if named else 1)
    if not is_prose or not total:
        return named[0] if len(named) == 1 else None
    # An unknown Arabic header, or a number among the headers, may be the first row of a file that has no header.
    parts = richest.split()
    is_label = not ARABIC_WORD.search(richest) or (len(parts) <= 3 and known.intersection(map(header_key, parts)))
    is_alone = words[richest] > 0.75 * total and (richest in named or not any(words[name] for name in named))
    return richest if is_label and is_alone and not any(map(str.isdigit, columns)) else None
