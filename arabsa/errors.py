"""The errors that a user can cause. Each message names the cause, the place and the remedy."""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType


class ArabsaError(Exception):
    """Base of every error that a user can cause, wrong argument types aside."""


class GrammarError(ArabsaError):
    """A grammar cannot be used. `faults` holds each fault as `file:line: cause`."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)


class ModelError(ArabsaError):
    """A model cannot be found, opened or saved."""


class CorpusError(ArabsaError):
    """Labelled data cannot be read or learnt from."""


class InputError(ArabsaError):
    """A text, a given aspect or a file of reviews cannot be analysed."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The remedy for a mistyped name: the nearest valid one, or else the valid ones."""
    from difflib import get_close_matches

    known = sorted(choices)
    if close := [name for name in known if name.lower() == word.lower()] or get_close_matches(word[:100], known, 1):
        return f"Did you mean {close[0]}?"
    return f"Choose from: {', '.join(known[:30])}{', ...' if len(known) > 30 else ''}."


def require(module: str, extra: str) -> ModuleType:
    """Import a module that an extra brings, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise ArabsaError(f'{module} is not installed. In the arabsa folder, run: pip install ".[{extra}]"') from error
