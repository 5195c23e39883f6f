"""The tally of one problem, request, aspect or category: its reviews, its usual words and its best quotes."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Sized
from typing import Any, NamedTuple

from arabsa.language.text.spelling import fold
from arabsa.reporting.headings import Heading, by_subject
from arabsa.reporting.quotes import Quote, passage, quote
from arabsa.results import Opinion, Polarity

# Wordings have no end. At this many the rarer half is forgotten, so that any number of reviews can stream.
MAX_WORDINGS = 100


class Wordings(Counter[str]):
    """How often each wording was used."""

    def add(self, wording: str) -> None:
        self[wording] = self.get(wording, 0) + 1
        if len(self) > MAX_WORDINGS:
            for rare, _ in self.most_common()[MAX_WORDINGS // 2 :]:
                del self[rare]

    def merged(self, key: Callable[[str], str | None], limit: int) -> list[tuple[str, int]]:
        """The commonest, with those of one key counted under their usual spelling, and those with none left out."""
        spellings: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for wording, count in self.most_common():
            if shared := key(wording):
                counts[spellings.setdefault(shared, wording)] += count
        return counts.most_common(limit)


class Evidence(NamedTuple):
    """A review that is worth quoting. `review` is its number in the ledger, and `sentence` its quote's hash."""

    merit: float
    review: int
    passage: Quote
    sentence: int


class Topic:
    """Everything said under one heading. `positive`, `negative` and `neutral` count opinions, not reviews."""

    def __init__(self, name: str, heading: Heading, everyone: Sized, quotes_kept: int = 3) -> None:
        self.name = name
        self.heading = heading
        self.star_cost: float | None = None
        self.star_interval: tuple[float, float] | None = None
        self.review_numbers = array("I")
        self._everyone = everyone
        self._quotes_kept = quotes_kept
        self._polarities = {"positive": 0, "negative": 0, "neutral": 0}
        self._aspects = Wordings()
        self._categories = Wordings()
        self._triggers: dict[Polarity, Wordings] = defaultdict(Wordings)
        self._evidence: dict[Polarity, list[Evidence]] = {}

    def count(self, review: int) -> None:
        """Count a review once, however often it says this."""
        if not self.review_numbers or self.review_numbers[-1] != review:
            self.review_numbers.append(review)

    def add(self, review: int, text: str, opinion: Opinion, merit: float) -> None:
        """Count an opinion, and keep its passage if it is among the best so far."""
        self.count(review)
        self._polarities[opinion.polarity] += 1
        if opinion.aspect:
            self._aspects.add(opinion.aspect)
        if opinion.category:
            self._categories.add(opinion.category)
        if opinion.trigger and opinion.trigger.text != opinion.aspect:
            self._triggers[opinion.polarity].add(opinion.trigger.text)
        kept = self._evidence.setdefault(opinion.polarity, [])
        if len(kept) < self._quotes_kept or merit > kept[-1].merit:
            sentence = hash(quote(text, opinion).text)
            if all(old.review != review and old.sentence != sentence for old in kept):
                kept.append(Evidence(merit, review, passage(text, opinion), sentence))
                kept.sort(key=lambda evidence: -evidence.merit)
                del kept[self._quotes_kept :]

    @property
    def reviews(self) -> int:
        return len(self.review_numbers)

    @property
    def share(self) -> float:
        """The share of the Arabic reviews that have it: 0 to 1."""
        return self.reviews / max(len(self._everyone), 1)

    @property
    def positive(self) -> int:
        return self._polarities["positive"]

    @property
    def negative(self) -> int:
        return self._polarities["negative"]

    @property
    def neutral(self) -> int:
        return self._polarities["neutral"]

    @property
    def total(self) -> int:
        return sum(self._polarities.values())

    @property
    def net(self) -> float:
        """Praise less complaints, as a share of all opinions: -1 to 1."""
        return (self.positive - self.negative) / max(self.total, 1)

    @property
    def written(self) -> str | None:
        """The aspect as reviewers write it, such as الغرف for the lemma غرفة; with the article, where that is usual."""
        counts = self._aspects
        return max(counts, key=lambda form: counts[form] * (5 if " ال" in f" {form}" else 1), default=None)

    @property
    def category(self) -> str | None:
        """The commonest category."""
        return max(self._categories, key=self._categories.__getitem__, default=None)

    def aspects(self, limit: int = 3) -> list[tuple[str, int]]:
        """The usual aspects as written, with counts, leaving out such as الخدمة (the service) that add nothing."""
        return self._aspects.merged(lambda written: by_subject(self.heading.category, written).aspect, limit)

    def triggers(self, polarity: Polarity, limit: int = 5) -> list[tuple[str, int]]:
        """The usual opinion words as written, each in its commonest spelling, with counts."""
        return self._triggers[polarity].merged(lambda words: fold(words) or words, limit)

    def evidence(self, polarity: Polarity | None = None) -> list[Evidence]:
        """The reviews kept for quoting, the best first. The default polarity is the topic's commonest."""
        return self._evidence.get(polarity or ("positive" if self.net > 0 else "negative"), [])

    def quotes(self, polarity: Polarity | None = None, limit: int = 3) -> list[Quote]:
        """Different quotes from different reviews, the best first."""
        return [quote(*evidence.passage) for evidence in self.evidence(polarity)[:limit]]

    def to_dict(self) -> dict[str, Any]:
        """The topic in plain JSON types."""
        names = "name written category reviews share star_cost positive negative neutral net"
        fields = {name: getattr(self, name) for name in names.split()}
        sides: dict[str, Polarity] = {"praise": "positive", "complaint": "negative"}
        for side, polarity in sides.items():
            fields[f"{side}_words"] = [words for words, _ in self.triggers(polarity)]
            fields[f"{side}_quotes"] = [kept.text for kept in self.quotes(polarity)]
        return fields

    def __repr__(self) -> str:
        return f"<Topic {self.name!r} in {self.reviews:,}: +{self.positive} -{self.negative} ={self.neutral}>"


class Topics:
    """One topic for each heading that has been met. At `most` of them the rarer half is forgotten."""

    def __init__(self, everyone: Sized, most: int, quotes_kept: int = 3) -> None:
        self._most = most
        self._everyone = everyone
        self._quotes_kept = quotes_kept
        self._topics: dict[Heading, Topic] = {}

    def add(self, heading: Heading, review: int, text: str, opinion: Opinion, merit: float) -> None:
        """Count an opinion under its heading."""
        if heading not in self._topics:
            if len(self._topics) >= self._most:
                self._forget(review)
            parts = heading.problem, heading.category, heading.aspect and (opinion.lemma or opinion.aspect)
            self._topics[heading] = Topic(": ".join(filter(None, parts)), heading, self._everyone, self._quotes_kept)
        self._topics[heading].add(review, text, opinion, merit)

    def _forget(self, review: int) -> None:
        """Named problems stay. The rest go by how often they have recurred since first met, so a late one can grow."""

        def claim(topic: Topic) -> tuple[bool, float]:
            return bool(topic.heading.problem), (topic.reviews - 1) / (review - topic.review_numbers[0] + 1)

        kept = sorted(self._topics.values(), key=claim, reverse=True)[: self._most // 2]
        self._topics = {topic.heading: topic for topic in kept}

    def ranked(self) -> list[Topic]:
        """Those in the most reviews first; of equals, the named problem and then the costlier."""
        return sorted(
            self._topics.values(),
            key=lambda topic: (-topic.reviews, not topic.heading.problem, -(topic.star_cost or 0), topic.name),
        )
