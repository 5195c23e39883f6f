"""The columns that results are written under, and read back from."""

from typing import Any

from arabsa.results import Analysis, Opinion
from arabsa.tables.headers import header_key

NUMBER_COLUMN = "review_number"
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
    "problem": str,
    "request": bool,
    "trigger_start": int,
    "trigger_end": int,
}
REVIEW_COLUMNS: dict[str, type] = {"review_polarity": str, "review_score": float, "outcome": str, "error": str}
# In a table with one row a review.
VERDICT_COLUMNS: dict[str, type] = {"polarity": str, "score": float, "outcome": str, "error": str}
FLAT_FIELDS = frozenset({NUMBER_COLUMN, *OPINION_COLUMNS, *REVIEW_COLUMNS})
JSON_FIELDS = frozenset({"text", "opinions", *VERDICT_COLUMNS})
_NO_OPINION = (None,) * len(OPINION_COLUMNS)


def as_written(headers: list[str]) -> list[str]:
    """The headers of a table of results as arabsa wrote them, should `review_polarity` have become Review Polarity."""
    keys = [header_key(name) for name in headers]
    if header_key("review_polarity") not in keys:
        return headers
    missing = {header_key(name): name for name in FLAT_FIELDS if name not in headers}
    return [missing.pop(key, name) for key, name in zip(keys, headers, strict=True)]


def opinion_rows(analysis: Analysis) -> list[tuple[Any, ...]]:
    """The cells under OPINION_COLUMNS for each opinion. A review with none keeps one empty row."""
    return [_cells(opinion) for opinion in analysis.opinions] or [_NO_OPINION]


def _cells(o: Opinion) -> tuple[Any, ...]:
    trigger, trigger_start, trigger_end = o.trigger or (None, None, None)
    # fmt: off
    return (
        o.aspect, o.lemma, o.polarity, o.category, trigger, o.negated, o.confidence, o.intensity, o.rule,
        o.start, o.end, o.problem, o.request, trigger_start, trigger_end,
    )
    # fmt: on
