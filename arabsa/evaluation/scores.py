"""The measures of one evaluation."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any


def _measure(title: str) -> Any:
    return field(default=None, metadata={"title": title})


@dataclass(frozen=True)
class ClassScores:
    """Precision, recall and their harmonic mean, as percentages."""

    precision: float
    recall: float
    f1: float

    def __format__(self, spec: str) -> str:
        return f"{self.f1:{spec}}  (precision {self.precision:.1f}, recall {self.recall:.1f})"


@dataclass(frozen=True)
class CategoryScores:
    """How many texts are labelled with a category, how well it is found, and how well with its polarity."""

    texts: int
    precision: float
    recall: float
    f1: float
    polarity_f1: float | None

    def __str__(self) -> str:
        signed = "" if self.polarity_f1 is None else f"{self.polarity_f1:15.1f}"
        return f"{self.texts:6,}{self.precision:11.1f}{self.recall:8.1f}{self.f1:7.1f}{signed:15}"


@dataclass(frozen=True)
class Scores:
    """Every measure as a percentage, or None where the corpus or the analyser cannot give it."""

    corpus: str
    texts: int
    span_f1: float | None = _measure("Span F1")
    span_precision: float | None = _measure("Span precision")
    span_recall: float | None = _measure("Span recall")
    word_f1: float | None = _measure("Word F1")
    pair_f1: float | None = _measure("Pair F1")
    term_pair_f1: float | None = _measure("Term pair F1")
    polarity_accuracy: float | None = _measure("Polarity accuracy")
    polarity_macro_f1: float | None = _measure("Polarity macro-F1")
    majority_baseline: float | None = _measure("Majority baseline")
    category_f1: float | None = _measure("Category F1")
    category_polarity_accuracy: float | None = _measure("Category polarity accuracy")
    calibration_error: float | None = _measure("Calibration error")
    rule_coverage: float | None = _measure("Rule coverage")
    rule_precision: float | None = _measure("Rule precision")
    token_f1: float | None = _measure("Token F, N/B/E")
    two_class_token_f1: float | None = _measure("Token F, two classes")
    positive: ClassScores | None = _measure("Positive class F")
    negative: ClassScores | None = _measure("Negative class F")
    category_polarity_f1: float | None = _measure("Category with polarity F1")
    topic_f1: float | None = _measure("Topic F1")
    complaint_f1: float | None = _measure("Complaint F1")
    problem_f1: float | None = _measure("Problem F1")
    request_f1: float | None = _measure("Request F1")
    aspect_f1: float | None = _measure("Aspect F1")
    opinion_f1: float | None = _measure("Opinion F1")
    categories: dict[str, CategoryScores] | None = field(default=None, hash=False)
    # What a reader must know to make sense of the scores.
    notes: tuple[str, ...] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The scores in plain JSON types."""
        return asdict(self)

    def __str__(self) -> str:
        measures = [(f.metadata["title"], getattr(self, f.name)) for f in fields(self) if f.metadata]
        lines = [f"{title:<28}{value:5.1f}" for title, value in measures if value is not None]
        if self.categories:
            # The name stands last, where Arabic does not upset the columns.
            lines += ["", " Texts  Precision  Recall     F1  With polarity  Category"]
            lines += [f"{scores}  {name}" for name, scores in self.categories.items()]
        lines += ["", *self.notes] if self.notes else []
        return "\n".join([f"{self.corpus}: {self.texts:,} text{'s' * (self.texts != 1)}", *lines])
