"""What a grammar says of one word, and how each kind of entry changes that."""

from dataclasses import dataclass, field

from arabsa.language.rules.declarations import Declarations
from arabsa.results import POLARITIES, SIGNS

FEATURES = ("trigger", "positive", "negative", "neutral", "tied", "aspect_word", "implicit", "phrase", "ignored", "own")
# Switching a word off puts it in these classes, and listing it as an aspect takes it out.
_NEVER_ASPECT = frozenset(["not_aspect", "ignored"])


@dataclass(eq=False, slots=True)
class Sense:
    """One word's entry. `signs` maps what a polarity is tied to ("" for nothing) to 1, -1 or 0.

    A synonym has its head word's `lemma`. A category is firm if a user's file or a shipped pack's own file set it,
    and not just a shared list.
    """

    signs: dict[str, int] = field(default_factory=dict)
    category: str | None = None
    implied: str | None = None
    problem: str | None = None
    lemma: str | None = None
    classes: frozenset[str] = frozenset()
    is_adjective: bool = False
    signs_are_users: bool = False
    category_is_users: bool = False
    category_is_firm: bool = False
    implied_is_users: bool = False
    problem_is_users: bool = False
    ignored_by_user: bool = False
    # The packs that last set the first two.
    signs_layer: int = -1
    category_layer: int = -1

    def features(self) -> list[str]:
        own = {"trigger": self.signs, "aspect_word": self.category, "implicit": self.implied}
        names = [name for name, value in own.items() if value] + ["tied"] * any(self.signs)
        return [*names, *(p for p in POLARITIES if self.signs.get("") == SIGNS[p]), *self.classes]

    def sign(self, aspect: "Sense") -> int | None:
        """The polarity that this trigger gives an aspect: مرتفع (high) praises quality and blames a price."""
        for tie in reversed(self.signs):
            if tie and (tie in aspect.classes or (aspect.category and covers(tie, aspect.category))):
                return self.signs[tie]
        return self.signs.get("")


NO_SENSE = Sense()


def covers(part: str, category: str) -> bool:
    """Whether `part` is a category, or its ENTITY or ATTRIBUTE."""
    return part == category or part in category.split("#")


def apply_entry(sense: Sense, section: str, group: str, file: Declarations) -> None:
    """A pack's own entry replaces what its base says of the word. An included list replaces only its own kind.

    A tied entry replaces only that tie.
    """
    if section == "words":
        sense.classes |= {group}
    elif section == "implicit":
        sense.implied, sense.implied_is_users = group, file.is_users
    elif section == "ignore":
        _forget_signs(sense)
        _set_category(sense, None, file)
        sense.implied, sense.implied_is_users = None, False
        sense.classes, sense.ignored_by_user = _NEVER_ASPECT, file.is_users
    elif section == "aspects":
        _set_category(sense, group, file)
        sense.classes = sense.classes - _NEVER_ASPECT | ({"own"} if file.is_users else set())
        sense.ignored_by_user = False
        if not file.included and sense.signs_layer < file.layer:
            _forget_signs(sense)
    elif section == "problems":
        _set_sign(sense, "", -1, file)
        sense.problem, sense.problem_is_users = group, file.is_users
    else:
        _set_sign(sense, group, SIGNS[section], file)


def _set_category(sense: Sense, category: str | None, file: Declarations) -> None:
    sense.category, sense.category_layer = category, file.layer
    sense.category_is_users = bool(category) and file.is_users
    sense.category_is_firm = bool(category) and (file.is_users or not file.included)


def _forget_signs(sense: Sense) -> None:
    sense.signs, sense.signs_are_users = {}, False
    sense.problem, sense.problem_is_users = None, False


def _set_sign(sense: Sense, tie: str, sign: int, file: Declarations) -> None:
    if not tie and sense.signs_layer < file.layer:
        sense.signs = {}
    if not tie and sign >= 0:
        sense.problem, sense.problem_is_users = None, False
    if not tie and not file.included and sense.category_layer < file.layer:
        sense.category, sense.category_is_users, sense.category_is_firm = None, False, False
    sense.classes = sense.classes - {"ignored"} | ({"own"} if file.is_users and not sense.category else set())
    sense.signs[tie], sense.signs_layer = sign, file.layer
    sense.signs_are_users, sense.ignored_by_user = file.is_users, False
