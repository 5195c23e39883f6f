"""The arithmetic behind the measures. Every result is a percentage."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set
from statistics import mean

from arabsa.evaluation.scores import ClassScores

Answers = Sequence[tuple[str, str]]
"""Pairs of (gold class, predicted class)."""

BINS = 10


def share(outcomes: Iterable[bool]) -> float | None:
    """How many of the outcomes are true, or None where there are none."""
    counts = Counter(outcomes)
    return 100 * counts[True] / counts.total() if counts else None


def micro(pairs: Iterable[tuple[Set[Hashable], Set[Hashable]]]) -> ClassScores:
    """Micro-averaged scores over each text's (gold set, predicted set)."""
    right = gold = found = 0
    for expected, predicted in pairs:
        right, gold, found = right + len(expected & predicted), gold + len(expected), found + len(predicted)
    return class_scores(right, gold, found)


def by_class(answers: Answers) -> dict[str, ClassScores]:
    """The scores of each class that the gold holds."""
    gold, found = Counter(g for g, _ in answers), Counter(p for _, p in answers)
    right = Counter(g for g, p in answers if g == p)
    return {name: class_scores(right[name], count, found[name]) for name, count in gold.items()}


def polarity_measures(answers: Answers) -> dict[str, float]:
    """Accuracy, macro-F1, and the accuracy of always giving the commonest class. Nothing where nothing is labelled."""
    if not answers:
        return {}
    return {
        "polarity_accuracy": 100 * sum(gold == found for gold, found in answers) / len(answers),
        "polarity_macro_f1": mean(scores.f1 for scores in by_class(answers).values()),
        "majority_baseline": 100 * max(Counter(gold for gold, _ in answers).values()) / len(answers),
    }


def weighted_f1(answers: Answers) -> float:
    """The classes' F1, weighted by their size in the gold."""
    sizes = Counter(gold for gold, _ in answers)
    return sum(scores.f1 * sizes[name] for name, scores in by_class(answers).items()) / len(answers)


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float | None:
    """The mean gap between confidence and accuracy, over equal bins of (confidence, was right)."""
    gaps = [0.0] * BINS
    for confidence, right in outcomes:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
    return 100 * sum(map(abs, gaps)) / len(outcomes) if outcomes else None


def class_scores(right: int, gold: int, found: int) -> ClassScores:
    return ClassScores(100 * right / (found or 1), 100 * right / (gold or 1), 200 * right / (gold + found or 1))
