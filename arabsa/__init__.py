"""Arabic aspect-based sentiment analysis."""

from arabsa.errors import ArabsaError
from arabsa.results import Analysis, Opinion, Trigger

__version__ = "0.1.0"
__all__ = ["Analysis", "ArabsaError", "Opinion", "Trigger"]
