"""Classified reviews as a file: every input row once, with its polarity and score."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import tanh
from typing import Any

from arabsa.documents.classifier import ReviewClassifier
from arabsa.files import StrPath
from arabsa.results import SIGNS
from arabsa.tables import Table
from arabsa.tables.writing import Result, write_results

NO_EVIDENCE = "empty, or no word that the classifier knows"
_BATCH = 5000


def classified(classifier: ReviewClassifier, results: Iterable[Result]) -> Iterator[Result]:
    """Put the classifier's polarity and score in place of the analyser's. A row that gets none has an error."""
    stream = iter(results)
    while batch := list(islice(stream, _BATCH)):
        verdicts = classifier.classify("" if result.error else result.analysis for result in batch)
        for (cells, analysis, error), verdict in zip(batch, verdicts, strict=True):
            said: dict[str, Any] = {"polarity": None, "score": None}
            if verdict:
                label = str(verdict.label)
                said = {"polarity": label, "score": round(SIGNS.get(label, 1) * tanh(verdict.margin), 3)}
            yield Result(cells, analysis._replace(**said), None if verdict else error or NO_EVIDENCE)


def write_classified(path: StrPath, results: Iterable[Result], table: Table, column: str) -> list[str]:
    """`write_results`, but with one row a review in CSV, Excel and Parquet too."""
    return write_results(path, results, table, column, opinions=False)
