"""Checks what callers pass in, and cuts a stream of it into batches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat, zip_longest
from typing import Any, NamedTuple

from arabsa.errors import InputError

MAX_TEXT_LENGTH = 2_000_000
_BATCH_CHARACTERS = 40_000
_BATCH_TEXTS = 500

Aspects = Sequence[str | tuple[int, int]]


class Job(NamedTuple):
    """Texts to analyse together and, where aspects are given, each text's own."""

    texts: list[str]
    aspects: list[Aspects] | None


def checked_text(text: object) -> str:
    """A text to analyse. A missing value (None, NaN, pd.NA) is an empty one."""
    if isinstance(text, str):
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(f"A text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}. Split it.")
        return text
    if text is None or type(text).__name__ in ("NAType", "NaTType") or (hasattr(text, "__float__") and text != text):
        return ""
    raise TypeError(f"A text must be a str, not {type(text).__name__}.")


def checked_aspects(aspects: Any) -> Aspects:
    if isinstance(aspects, str) or not isinstance(aspects, Iterable):
        raise TypeError('aspects must be a list of words or (start, end) pairs, such as ["الغرفة", (0, 6)].')
    return list(aspects)


def check_stream(texts: object) -> None:
    """Refuse what can be iterated but is not a run of texts."""
    if isinstance(texts, str | bytes):
        raise TypeError("Expected many texts, not one string. Call analyzer(text), or pass [text].")
    if isinstance(texts, Mapping) or hasattr(texts, "columns"):
        raise TypeError(f"Expected many texts, not a {type(texts).__name__}. Pass one column, or its values.")


def process_count(n_jobs: int | None) -> int:
    """The processes that `n_jobs` asks for: None is one, -1 one for each core, and -2 leaves a core free."""
    if n_jobs == 0:
        raise InputError("n_jobs cannot be 0. Give 1 or more, or -1 for every core.")
    if n_jobs == 1:
        return 1
    from joblib import effective_n_jobs

    return effective_n_jobs(n_jobs)


def jobs(texts: Iterable[object], aspects: Iterable[Aspects] | None) -> Iterator[Job]:
    """Batches in order. If the input fails, what was read before it is given first."""
    job, size = Job([], None if aspects is None else []), 0
    try:
        for text, given in zip(texts, repeat(())) if aspects is None else zip_longest(texts, aspects, fillvalue=...):
            if text is ... or given is ...:
                raise InputError("`aspects` must hold one list for each text.")
            checked = checked_text(text)
            if job.aspects is not None:
                job.aspects.append(checked_aspects(given))
            job.texts.append(checked)
            size += len(checked)
            if size >= _BATCH_CHARACTERS or len(job.texts) >= _BATCH_TEXTS:
                full, job, size = job, Job([], None if aspects is None else []), 0
                yield full
    except Exception:
        if job.texts:
            yield job
        raise
    if job.texts:
        yield job
