"""The report's words and figures in one language, as plain text or as HTML."""

import datetime
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup

from arabsa.errors import InputError, suggestion
from arabsa.files import DATA
from arabsa.reporting.groups import NO_GROUP
from arabsa.reporting.topics import Topic

Names = Mapping[str, Mapping[str, str]]

_PHRASES = Path(__file__).with_name("phrases")
LANGUAGES = sorted(path.stem for path in _PHRASES.glob("*.yaml"))
_LONGEST_NAME = 60
_ENOUGH_FOR_DECIMALS = 200


@cache
def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


class Phrasing:
    """Plain text. `names` are a pack's names for its topics and problems, which go before the shipped ones."""

    def __init__(self, language: str = "en", names: Names | None = None) -> None:
        if language not in LANGUAGES:
            raise InputError(f"A report cannot be written in {language!r}. {suggestion(language, LANGUAGES)}")
        self.language = language
        self._phrases: dict[str, str] = _read(_PHRASES / f"{language}.yaml")
        self._names = {**_read(DATA / "lexicons/names.yaml")["names"][language], **(names or {}).get(language, {})}

    def __call__(self, key: str, /, **fields: object) -> str:
        """A phrase with its fields filled in."""
        return self._plain(key, **fields)

    def _plain(self, key: str, /, **fields: object) -> str:
        return self._phrases[key].format(**fields)

    def joined(self, parts: Iterable[str]) -> str:
        return self("comma").join(parts)

    def name(self, topic: Topic) -> str:
        """What to call a topic: "Order never came", or "Service: الاستقبال" where the problem has no name."""
        problem, category, aspect = topic.heading
        if problem:
            return self._named(problem)
        halves = category.split("#") if category and category not in self._names else [category]
        parts = [self._named(half) for half in halves if half and half != "GENERAL"]
        return ": ".join([*parts, _short(topic.written or aspect)] if aspect else parts) or self._named("GENERAL")

    def problem(self, topic: Topic) -> str:
        """Like `name`, but a topic alone is said to be no more than that: "Service, in general"."""
        if not any(topic.heading):
            return self._plain("any_complaint")
        is_vague = topic.heading.category and not topic.heading.aspect
        return self._plain("unspecified", topic=self.name(topic)) if is_vague else self.name(topic)

    def usual_aspects(self, topic: Topic) -> str:
        """What a topic is about, where several reviewers name the same things."""
        repeated = [] if topic.heading.aspect else [_short(aspect) for aspect, count in topic.aspects() if count > 1]
        return "، ".join(repeated)

    def group(self, name: str) -> str:
        return self._plain("blank") if name == NO_GROUP else _short(name)

    def date(self, day: datetime.date, precision: str = "day") -> str:
        """A date, no finer than it is known."""
        if precision == "year":
            return str(day.year)
        if precision == "month":
            return f"{self.month(day)} {day.year}"
        whole = f"{day.day} {self.month(day)} {day.year}"
        return whole if precision == "day" else self._plain("week_of", day=whole)

    def month(self, day: datetime.date) -> str:
        return self._phrases["months"].split()[day.month - 1]

    def interval(self, topic: Topic) -> str:
        low, high = topic.star_interval or (0, 0)
        return self("interval", low=decimal(low), high=decimal(high))

    def _named(self, name: str) -> str:
        """A name that no pack translates is made readable: DESIGN_FEATURES gives "Design features"."""
        return self._names.get(name) or _short(name.replace("_", " ").replace("-", " ").capitalize())


class HtmlPhrasing(Phrasing):
    """Phrases as markup. Each field is escaped and isolated, so that an Arabic name cannot reorder an English line."""

    def __call__(self, key: str, /, **fields: object) -> str:
        isolated = {name: field if isinstance(field, Markup) else _bdi(field) for name, field in fields.items()}
        return Markup.escape(self._phrases[key]).format(**isolated)


def _bdi(field: object) -> Markup:
    return Markup("<bdi>{}</bdi>").format(field)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"


def percent(share: float | None) -> str:
    """0.123 gives 12%. A share is never rounded to nothing."""
    if share is None:
        return ""
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def share_of(topic: Topic) -> str:
    """A topic's share. Most problems are in a few reviews of a hundred, so in a large set those get a decimal."""
    if topic.share >= 0.0995 or topic.reviews < topic.share * _ENOUGH_FOR_DECIMALS:
        return percent(topic.share)
    return "<0.1%" if topic.share < 0.0005 else f"{topic.share:.1%}"


def decimal(value: float | None, places: int = 1) -> str:
    """A number with a true minus sign, or nothing."""
    return "" if value is None else f"{value:z.{places}f}".replace("-", "\u2212")


def number(count: int) -> str:
    return f"{count:,}"
