"""Words to add to a pack, as YAML."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

# Words, best first, with a note on each.
Noted = Mapping[str, str]


@dataclass(frozen=True)
class Suggestions:
    """Each field is a key of a pack. `str` gives YAML to paste and prune."""

    positive: Noted = field(default_factory=dict)
    negative: Noted = field(default_factory=dict)
    aspects: Mapping[str, Noted] = field(default_factory=dict)
    problems: Mapping[str, Noted] = field(default_factory=dict)
    synonyms: Mapping[str, Noted] = field(default_factory=dict)

    def __str__(self) -> str:
        lines = [
            *_groups("aspects", self.aspects),
            *_groups("synonyms", self.synonyms),
            *_entries("positive", self.positive),
            *_entries("negative", self.negative),
            *_groups("problems", self.problems),
        ]
        return "\n".join(lines or ["# Nothing to suggest."])

    __repr__ = __str__


def _groups(key: str, groups: Mapping[str, Noted]) -> Iterator[str]:
    if groups:
        yield f"{key}:"
    for name, words in groups.items():
        is_plain = name[:1].isalpha() and all(letter.isalnum() or letter in " _-" for letter in name)
        yield from (f"  {line}" for line in _entries(name if is_plain else json.dumps(name, ensure_ascii=False), words))


def _entries(key: str, words: Noted) -> Iterator[str]:
    if words:
        yield f"{key}:"
    yield from (f"  - {word}  # {note}" for word, note in words.items())
