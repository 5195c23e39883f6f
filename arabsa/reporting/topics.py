"""The tally of one aspect or category: its counts, its usual triggers and its best quotes."""

import re
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from arabsa.language.text.spelling import fold
from arabsa.results import Analysis, Opinion, Polarity

QUOTES_KEPT = 3
_CONTEXT = 60
# Room for a negator between an aspect and its trigger, in characters.
_NEAR = 6
_LONGEST_SPAN = 200
_SENTENCE_END = re.compile(r"[!?؟\n\r]|\.(?!\d)")


class Quote(NamedTuple):
    """The words around an opinion. The opinion's offsets are into this `text`."""

    text: str
    opinion: Opinion


def quote(text: str, opinion: Opinion) -> Quote:
    """Cut an opinion's sentence out of its review, and shorten a long one at a space."""
    trigger = opinion.trigger
    edges = [edge for edge in (opinion.start, opinion.end) if edge is not None]
    if trigger and (not edges or abs(trigger.start - edges[0]) < _LONGEST_SPAN):
        edges += [trigger.start, trigger.end]
    else:
        trigger = None
    first, last = min(edges, default=0), max(edges, default=0)
    before, after = text[max(0, first - _CONTEXT) : first], text[last : last + _CONTEXT]
    lead, tail = _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]
    lead = "… " + lead.split(" ", 1)[-1] if len(lead) == _CONTEXT < first else lead.lstrip()
    tail = tail.rsplit(" ", 1)[0] + " …" if len(tail) == _CONTEXT < len(text) - last else tail.rstrip()
    shift = len(lead) - first
    if trigger:
        trigger = trigger._replace(start=trigger.start + shift, end=trigger.end + shift)
    if opinion.start is not None and opinion.end is not None:
        opinion = opinion._replace(start=opinion.start + shift, end=opinion.end + shift)
    return Quote(lead + text[first:last] + tail, opinion._replace(trigger=trigger))


def clarity_of(opinion: Opinion, analysis: Analysis) -> float:
    """How well an opinion would serve as a quote. One that agrees with a short review is seldom a misreading."""
    clarity = opinion.confidence + (opinion.polarity == analysis.polarity) / 2 - min(len(analysis.text), 500) / 2000
    if opinion.trigger and opinion.start is not None and opinion.end is not None:
        gap = max(opinion.trigger.start - opinion.end, opinion.start - opinion.trigger.end)
        clarity += 1 + (gap <= _NEAR)
    return clarity + bool(opinion.aspect)


class Topic:
    """Everything said of one aspect or category. `name` is the lemma or the category."""

    __slots__ = ("name", "_tally", "_quotes")

    def __init__(self, name: str) -> None:
        self.name = name
        # One count for each way of saying it: (polarity, aspect as written, category, trigger).
        self._tally: dict[tuple[Polarity, str | None, str | None, str | None], int] = {}
        self._quotes: dict[Polarity, list[tuple[float, Quote, int]]] = defaultdict(list)

    def add(self, text: str, opinion: Opinion, clarity: float) -> None:
        """Count an opinion, and quote it if it is among the clearest so far."""
        trigger = opinion.trigger and ("not " * opinion.negated + opinion.trigger.text)
        key = (opinion.polarity, opinion.aspect, opinion.category, None if trigger == opinion.aspect else trigger)
        self._tally[key] = self._tally.get(key, 0) + 1
        kept = self._quotes[opinion.polarity]
        if len(kept) < QUOTES_KEPT or clarity > kept[-1][0]:
            new = quote(text, opinion)
            # One quote a review, and none twice.
            if all(new.text != old.text and hash(text) != source for _, old, source in kept):
                kept[:] = sorted([*kept, (clarity, new, hash(text))], key=lambda entry: -entry[0])[:QUOTES_KEPT]

    @property
    def positive(self) -> int:
        return self._counts(0)["positive"]

    @property
    def negative(self) -> int:
        return self._counts(0)["negative"]

    @property
    def neutral(self) -> int:
        return self._counts(0)["neutral"]

    @property
    def total(self) -> int:
        return sum(self._tally.values())

    @property
    def net(self) -> float:
        """Praise less complaints, as a share of all opinions: -1 to 1."""
        return (self.positive - self.negative) / self.total

    @property
    def written(self) -> str | None:
        """The aspect as reviewers write it, such as الغرف for the lemma غرفة; with the article, where that is usual."""
        counts = self._counts(1)
        return max(counts, key=lambda form: counts[form] * (5 if " ال" in f" {form}" else 1), default=None)

    @property
    def category(self) -> str | None:
        """The commonest category."""
        return max(counts := self._counts(2), key=counts.__getitem__, default=None)

    def triggers(self, polarity: Polarity, limit: int = 5) -> list[tuple[str, int]]:
        """The usual opinion words, each in its commonest spelling, with counts. A negated one starts with "not "."""
        spellings: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for word, count in self._counts(3, polarity).most_common():
            counts[spellings.setdefault(fold(word), word)] += count
        return counts.most_common(limit)

    def quotes(self, polarity: Polarity) -> list[Quote]:
        """Up to three different quotes, the clearest first."""
        return [kept for _, kept, _ in self._quotes.get(polarity, ())]

    def to_dict(self) -> dict[str, Any]:
        """The topic in plain JSON types."""
        names = ("name", "written", "category", "positive", "negative", "neutral", "net")
        fields = {name: getattr(self, name) for name in names}
        sides: dict[str, Polarity] = {"praise": "positive", "complaint": "negative"}
        for side, polarity in sides.items():
            fields[f"{side}_words"] = [word for word, _ in self.triggers(polarity)]
            fields[f"{side}_quotes"] = [kept.text for kept in self.quotes(polarity)]
        return fields

    def _counts(self, part: int, polarity: Polarity | None = None) -> Counter[str]:
        counts: Counter[str] = Counter()
        for key, count in self._tally.items():
            if (value := key[part]) and polarity in (None, key[0]):
                counts[value] += count
        return counts

    def __repr__(self) -> str:
        return f"<Topic {self.name!r} +{self.positive} -{self.negative} ={self.neutral}>"
