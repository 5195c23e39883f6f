"""The analyser: a model and a grammar, and the stages run in order over batches of texts."""

from arabsa.analyzer.batching import MAX_TEXT_LENGTH
from arabsa.analyzer.interface import Analyzer
from arabsa.analyzer.loading import analyze, load

__all__ = ["MAX_TEXT_LENGTH", "Analyzer", "analyze", "load"]
