"""Scoring an analyser against a labelled corpus."""

from arabsa.evaluation.scores import ClassScores, Scores
from arabsa.evaluation.scoring import evaluate

__all__ = ["ClassScores", "Scores", "evaluate"]
