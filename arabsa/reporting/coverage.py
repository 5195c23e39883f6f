"""What became of each review."""

from arabsa.language.text.script import has_arabic
from arabsa.results import Analysis


class Coverage:
    """Accounts for every review: each is counted under exactly one outcome."""

    def __init__(self) -> None:
        self.outcomes = dict.fromkeys(("with opinions", "with no opinion", "with no Arabic", "empty", "refused"), 0)
        self.opinions = 0

    @property
    def reviews(self) -> int:
        return sum(self.outcomes.values())

    def add(self, analysis: Analysis, *, refused: bool = False) -> bool:
        """Count a review, and say whether it was analysed."""
        analysed = not refused and has_arabic(analysis.text)
        if analysed:
            self.opinions += len(analysis.opinions)
            self.outcomes["with opinions" if analysis.opinions else "with no opinion"] += 1
        else:
            self.outcomes["refused" if refused else "with no Arabic" if analysis.text.strip() else "empty"] += 1
        return analysed

    def __str__(self) -> str:
        parts = ", ".join(f"{count:,} {outcome}" for outcome, count in self.outcomes.items() if count)
        return f"{counted(self.opinions, 'opinion')} in {counted(self.reviews, 'review')}{parts and ': '}{parts}."


def counted(count: int, noun: str) -> str:
    """A number with its noun: 1 review, 2,000 reviews."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
