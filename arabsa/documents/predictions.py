"""A classifier's verdicts in the place of the analyser's, for the rows of a file."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import tanh
from typing import Any

from arabsa.documents.classifier import ReviewClassifier
from arabsa.results import SIGNS
from arabsa.tables.writing import Result

NO_EVIDENCE = "no word that the classifier knows"
_BATCH = 5000


def classified(classifier: ReviewClassifier, results: Iterable[Result]) -> Iterator[Result]:
    """A row that gets no verdict has no polarity or score, and its `outcome` or `error` says why."""
    stream = iter(results)
    while batch := list(islice(stream, _BATCH)):
        verdicts = classifier.classify("" if result.error else result.analysis for result in batch)
        for result, verdict in zip(batch, verdicts, strict=True):
            said: dict[str, Any] = {"polarity": None, "score": None}
            if verdict:
                label = str(verdict.label)
                said = {"polarity": label, "score": round(SIGNS.get(label, 1) * tanh(verdict.margin), 3)}
            error = NO_EVIDENCE if result.outcome == "analysed" and not verdict else result.error
            yield Result(result.cells, result.analysis._replace(**said), error)
