"""A pandas column in, a tidy frame of opinions out."""

from collections.abc import Iterable
from typing import Any

import arabsa
from arabsa.analyzer import Analyzer
from arabsa.errors import require
from arabsa.files import StrPath
from arabsa.tables.cells import cell_text
from arabsa.tables.layout import OPINION_COLUMNS, opinion_rows

LONG_WORK = 2000
_DTYPES = {str: "string", bool: "boolean", float: "float64", int: "Int64"}


def opinions_frame(
    texts: Iterable[object],
    domain: Analyzer | StrPath = "general",
    *,
    n_jobs: int | None = 1,
    progress: bool | None = None,
) -> Any:
    """A frame with one row for each opinion, under the index of its text. A text with none keeps one empty row.

    `domain` is a domain's name, a model's path or an analyser. By default, long work shows a progress bar.
    """
    pandas = require("pandas", "pandas")
    if isinstance(texts, str | pandas.DataFrame):
        raise TypeError('opinions_frame takes one column of texts, such as frame["review"].')
    column = texts if isinstance(texts, pandas.Series) else pandas.Series(list(texts), dtype=object)
    analyzer = domain if isinstance(domain, Analyzer) else arabsa.load(domain)
    progress = len(column) >= LONG_WORK if progress is None else progress
    analyses = analyzer.pipe([cell_text(cell) for cell in column.tolist()], n_jobs=n_jobs, progress=progress)
    rows, positions = [], []
    for position, analysis in enumerate(analyses):
        rows += (found := opinion_rows(analysis))
        positions += [position] * len(found)
    frame = pandas.DataFrame(rows, columns=list(OPINION_COLUMNS), index=column.index.take(positions))
    return frame.astype({name: _DTYPES[kind] for name, kind in OPINION_COLUMNS.items()})
