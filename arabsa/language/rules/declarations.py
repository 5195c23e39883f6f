"""What grammar files declare, with the place of each thing, before anything is compiled."""

from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

TOPICS = (
    *("GENERAL", "SERVICE", "WAITING", "DELIVERY", "PRICES", "PAYMENT", "FOOD", "DRINKS", "QUALITY", "CHOICE"),
    *("AMBIENCE", "CLEANLINESS", "LOCATION", "FACILITIES", "ROOMS", "SOFTWARE", "CONTENT"),
)
# No pattern can hold this sign, so a name that starts with it is out of a user's reach.
PRIVATE = "~"


def scoped(name: str, is_users: bool) -> str:
    """A word class or graph as the grammar knows it. In shipped files a leading underscore makes it private."""
    return PRIVATE + name[1:] if name.startswith("_") and not is_users else name


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def short(self) -> str:
        return f"{PurePath(self.file).name}:{self.line}"


class Text(NamedTuple):
    """A scalar of a grammar file."""

    value: str
    place: Place


class Entry(NamedTuple):
    """A word or phrase under `section`.

    `group` is its word class, category, problem or head word, or what its polarity is tied to.
    """

    section: str
    group: str
    word: str
    place: Place


class Correction(NamedTuple):
    """A dictionary entry. `pieces` are the word's clitics and stem, or the whole word alone.

    One that `is_form` holds for that written form, and not for its inflections.
    """

    pieces: tuple[str, ...]
    lemma: str | None
    tags: str | None
    place: Place
    is_form: bool = False


class Example(NamedTuple):
    """A sentence on which a rule must win or, if `counter`, must not.

    `tagged` stands in for the tagger. `expected` pairs "aspect", "dropped" or a polarity with words of the text.
    """

    text: str
    tagged: tuple[str, ...]
    expected: tuple[tuple[str, str], ...]
    counter: bool
    place: Place


@dataclass
class RuleSource:
    """A rule as written. `patterns` holds `match` and the contexts, each a list of alternatives."""

    section: str
    name: Text
    patterns: dict[str, list[Text]] = field(default_factory=dict)
    about: str = ""
    priority: int = 0
    outcome: str | None = None
    vote: bool = False
    category: str | None = None
    problem: str | None = None
    request: bool = False
    across_lines: bool = False
    agree: tuple[str, ...] = ()
    disagree: tuple[str, ...] = ()
    examples: list[Example] = field(default_factory=list)


@dataclass
class Declarations:
    """One file. `layer` counts the packs below its own, and `included` says that a pack took it in.

    One that `is_stored` came out of a model or a pickle, where nobody can mend it.
    """

    name: str
    layer: int = 0
    included: bool = False
    is_users: bool = False
    is_stored: bool = False
    settings: dict[str, Text] = field(default_factory=dict)
    lists: dict[str, list[Text]] = field(default_factory=dict)
    renames: dict[str, str] = field(default_factory=dict)
    topic_of: dict[str, str] = field(default_factory=dict)
    names: dict[str, dict[str, str]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    graphs: dict[str, list[Text]] = field(default_factory=dict)
    rules: list[RuleSource] = field(default_factory=list)
