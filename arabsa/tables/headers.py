"""Finding the header row below a title, and the column that holds the reviews."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from arabsa.text.spelling import fold

# fmt: off
TEXT_HEADERS = (
    "text", "review", "reviews", "review_text", "comment", "comments", "feedback", "body", "content", "sentence",
    "tweet", "النص", "نص", "المراجعة", "مراجعة", "المراجعات", "التعليق", "تعليق", "التعليقات", "الرأي", "الآراء",
    "الملاحظات", "ملاحظات",
)
# fmt: on
ARABIC_WORD = re.compile(r"[\u0621-\u063a\u0641-\u064a\u0671-\u06d3\ufb50-\ufdfb\ufe70-\ufefc]\S*")
_LONGEST_TITLE = 30


def header_key(name: object) -> str:
    """The form in which headers are compared: no case, spaces, underscores or diacritics."""
    return fold(re.sub(r"[\s_-]", "", str(name)[:200]))


def is_blank(cell: object) -> bool:
    """Whether a cell holds nothing but space."""
    return cell is None or (isinstance(cell, str) and not cell.strip())


def locate_header(head: Sequence[Sequence[Any] | str], names: Iterable[str]) -> tuple[tuple[int, int], int] | None:
    """How well these first records make a table, and which of them is its header; None if all are blank."""
    wanted = {header_key(name) for name in names}
    rows = [(at, row) for at, row in enumerate(head) if not isinstance(row, str) and not all(map(is_blank, row))]
    ranked = []
    for place, (at, row) in enumerate(rows[:_LONGEST_TITLE]):
        cells = [cell for cell in row if not is_blank(cell)]
        found = len(wanted.intersection(map(header_key, cells)))
        below = [_width(row) for _, row in rows[place + 1 :]]
        # A title is narrower than most of the rows below it.
        covers = sum(width <= _width(row) for width in below) >= len(below) / 2
        spans = len(cells) > 1 and covers and (not below or sum(width > 1 for width in below) >= len(below) / 2)
        labels = all(isinstance(cell, str) and any(map(str.isalpha, cell)) for cell in cells)
        ranked.append(((found, 2 * spans + covers), labels and spans, -at))
    if not ranked:
        return None
    fit = max(ranked)[0]
    return fit, min(-at for rank, _, at in ranked if rank == fit)


def _width(row: Sequence[Any]) -> int:
    return max(at for at, cell in enumerate(row, 1) if not is_blank(cell))


def distinct(names: Iterable[object], width: int) -> list[str]:
    """`width` names that all differ: a blank header becomes column_3, and a second `text` becomes text_2."""
    given = ["" if name is None else str(name).strip() for name in names][:width]
    given = [name or f"column_{at}" for at, name in enumerate(given + [""] * (width - len(given)), 1)]
    seen: Counter[str] = Counter()
    for at, name in enumerate(given):
        seen[name] += 1
        while seen[name] > 1 and given[at] in given[:at] + given[at + 1 :]:
            given[at] = f"{given[at]}_{seen[name]}"
    return given


def evident_column(columns: Sequence[str], sample: Sequence[dict[str, Any]]) -> str | None:
    """The column of reviews, where its header or its share of the Arabic words leaves no doubt."""
    known = {header_key(name) for name in TEXT_HEADERS}
    words = {name: sum(len(ARABIC_WORD.findall(str(row.get(name))[:2000])) for row in sample) for name in columns}
    named = [name for name in columns if header_key(re.sub(r"_\d+$", "", name)) in known]
    total = sum(words.values())
    if len(filled := [name for name in named if words[name] >= total / 10]) == 1:
        return filled[0]
    for name in columns:
        # An unknown Arabic header may be the first review of a file that has no header.
        parts = name.split()
        is_header = not ARABIC_WORD.search(name) or (len(parts) <= 3 and known.intersection(map(header_key, parts)))
        if is_header and words[name] > 0.75 * total:
            return name
    return named[0] if len(named) == 1 and not total else None
