"""Arabic aspect-based sentiment analysis: what a review praises or blames, in which words, and why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from arabsa.errors import ArabsaError
from arabsa.results import Analysis, Opinion, Trigger

if TYPE_CHECKING:
    from arabsa.analyzer import Analyzer, analyze, load
    from arabsa.corpora import read_corpus
    from arabsa.evaluation import evaluate
    from arabsa.integrations.pandas import opinions_frame
    from arabsa.reporting.saving import write_report
    from arabsa.reporting.summary import summarize
    from arabsa.training.pipeline import train

__version__ = "0.2.0"
__all__ = [
    "Analysis",
    "Analyzer",
    "ArabsaError",
    "Opinion",
    "Trigger",
    "analyze",
    "evaluate",
    "load",
    "opinions_frame",
    "read_corpus",
    "summarize",
    "train",
    "write_report",
]
# Imported on first use, so that analysis starts quickly and loads no training code.
_HOMES = {
    "Analyzer": "analyzer",
    "analyze": "analyzer",
    "load": "analyzer",
    "read_corpus": "corpora",
    "evaluate": "evaluation",
    "opinions_frame": "integrations.pandas",
    "write_report": "reporting.saving",
    "summarize": "reporting.summary",
    "train": "training.pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
