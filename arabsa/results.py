"""What an analysis returns: immutable values with offsets into the caller's own string."""

from typing import Any, Literal, NamedTuple

Polarity = Literal["positive", "negative", "neutral"]
POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
SIGNS: dict[str, int] = {"positive": 1, "negative": -1, "neutral": 0}


def polarity_of(balance: float) -> Polarity:
    """The polarity that the sign of a number stands for."""
    return "positive" if balance > 0 else "negative" if balance < 0 else "neutral"


class Trigger(NamedTuple):
    """The words that carry an opinion, such as جيدا (good)."""

    text: str
    start: int
    end: int


class Opinion(NamedTuple):
    """One aspect and what is said of it. An implicit aspect has no `aspect`, `start`, `end` or `lemma`."""

    aspect: str | None
    start: int | None
    end: int | None
    polarity: Polarity
    confidence: float
    intensity: float
    category: str | None
    trigger: Trigger | None
    negated: bool
    rule: str | None
    lemma: str | None
    problem: str | None = None
    request: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The opinion in plain JSON types."""
        fields: dict[str, Any] = dict(zip(self._fields, self, strict=True))
        if self.trigger:
            fields["trigger"] = self.trigger._asdict()
        return fields


class Analysis(NamedTuple):
    """A text, its opinions in text order, and its overall polarity and score (-1 to 1)."""

    text: str
    opinions: tuple[Opinion, ...]
    polarity: Polarity
    score: float

    @property
    def categories(self) -> dict[str, Polarity]:
        """The polarity of each category that the text speaks of: its opinions, weighed by confidence."""
        balances: dict[str, float] = {}
        for opinion in self.opinions:
            if opinion.category:
                weight = SIGNS[opinion.polarity] * opinion.confidence
                balances[opinion.category] = balances.get(opinion.category, 0.0) + weight
        return {category: polarity_of(balance) for category, balance in balances.items()}

    def to_dict(self) -> dict[str, Any]:
        """The analysis in plain JSON types."""
        opinions = [opinion.to_dict() for opinion in self.opinions]
        return {"text": self.text, "polarity": self.polarity, "score": self.score, "opinions": opinions}

    def __repr__(self) -> str:
        shown = [f"{o.aspect or o.category!r}: {o.polarity}" for o in self.opinions[:3]]
        if len(self.opinions) > 3:
            shown.append(f"{len(self.opinions) - 3} more")
        return f"<Analysis {self.polarity} {self.score:+.2f} [{', '.join(shown)}]>"

    def _repr_html_(self) -> str:
        from arabsa.display.highlight import MARKS, highlighted, table_html

        aspects = [(o.start, o.end, o.polarity) for o in self.opinions if o.start is not None and o.end is not None]
        triggers = [(o.trigger.start, o.trigger.end, o.negated) for o in self.opinions if o.trigger]
        header = ("aspect", "polarity", "trigger", "negation", "category", "problem", "rule", "confidence")
        rows = [
            (
                o.aspect or "(implicit)",
                f"{MARKS[o.polarity]} {'request' if o.request else o.polarity}",
                o.trigger.text if o.trigger else "",
                "negated" if o.negated else "",
                o.category or "",
                o.problem or "",
                o.rule or "(model)",
                f"{o.confidence:.2f}",
            )
            for o in self.opinions
        ]
        return (
            f'<div style="display:inline-block;max-width:100%">{highlighted(self.text, aspects, triggers)}'
            f"{table_html(header, rows)}<p>Whole text: {self.polarity} ({self.score:+.2f})</p></div>"
        )
