"""A very long text is analysed a piece at a time, so that memory grows with its opinions alone."""

import re
from collections.abc import Callable, Iterator

from arabsa.results import Analysis, Opinion, polarity_of

LONGEST_PIECE = 100_000
# The last end of a sentence, or else the last space.
_BREAKS = re.compile(r"(?s).*[.!?؟\n]\s"), re.compile(r"(?s).*\s")


def in_pieces(text: str, analyze: Callable[[str], Analysis]) -> Analysis:
    """The score is the mean of the pieces' scores, each weighed by its number of opinions."""
    opinions: list[Opinion] = []
    balance = 0.0
    for start, end in _cuts(text):
        piece = analyze(text[start:end])
        opinions += (_moved(opinion, start) for opinion in piece.opinions)
        balance += piece.score * len(piece.opinions)
    score = round(balance / max(len(opinions), 1), 3)
    return Analysis(text, tuple(opinions), polarity_of(score), score)


def _cuts(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while (limit := start + LONGEST_PIECE) < len(text):
        breaks = (pattern.match(text, limit - LONGEST_PIECE // 10, limit) for pattern in _BREAKS)
        end = next((found.end() for found in breaks if found), limit)
        yield start, end
        start = end
    yield start, len(text)


def _moved(opinion: Opinion, by: int) -> Opinion:
    if trigger := opinion.trigger:
        opinion = opinion._replace(trigger=trigger._replace(start=trigger.start + by, end=trigger.end + by))
    if opinion.start is None or opinion.end is None:
        return opinion
    return opinion._replace(start=opinion.start + by, end=opinion.end + by)
