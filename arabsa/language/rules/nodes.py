"""YAML read as strings, lists and mappings with line numbers, so that `no` stays a word and no key is lost."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import yaml

from arabsa.errors import GrammarError, suggestion
from arabsa.language.rules.declarations import Place, Text

MAX_NESTING = 20
MAX_NODES = 500_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCK_ADVICE = (
    "Here or on the line above, indent with spaces, put a plain space after : and -, and put single quotes around a "
    "pattern that starts with a quoted word."
)
_FLOW_ADVICE = "Inside [ ] or { }, quote each pattern, or give each a line that starts with a dash."


class Item(NamedTuple):
    """A scalar, or a collection: a mapping's `children` are its keys and values in turn."""

    kind: str
    value: str
    children: list["Item"]
    place: Place
    size: list[int]


def compose(text: str, name: str) -> Item:
    """Build the tree from parser events, which lets nesting and alias bombs be refused as they unfold."""
    stack = [Item("list", "", [], Place(name, 1), [0])]
    anchors: dict[str, Item] = {}
    try:
        for event in yaml.parse(text, _LOADER):
            place = Place(name, event.start_mark.line + 1 if event.start_mark else 1)
            if isinstance(event, yaml.ScalarEvent):
                item = anchors[event.anchor or ""] = Item(
                    "scalar", event.value, [], place, [1 + len(event.value) // 20]
                )
            elif isinstance(event, yaml.CollectionStartEvent):
                kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
                stack.append(Item(kind, event.anchor or "", [], place, [1]))
                if len(stack) > MAX_NESTING:
                    raise GrammarError(f"{place}: is nested more than {MAX_NESTING} deep, which no grammar needs.")
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                item = stack.pop()
                anchors[item.value] = item
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise GrammarError(f"{place}: alias *{event.anchor} names nothing that is complete above it.")
                item = anchors[event.anchor]
            else:
                continue
            stack[-1].children.append(item)
            stack[-1].size[0] += item.size[0]
            if stack[-1].size[0] > MAX_NODES:
                raise GrammarError(f"{place}: holds over {MAX_NODES:,} values once aliases are expanded. Use fewer.")
    except (yaml.YAMLError, UnicodeError) as error:
        raise GrammarError(_syntax_fault(error, name)) from error
    documents = stack[0].children
    if len(documents) > 1:
        raise GrammarError(f"{documents[1].place}: starts a second YAML document. Remove the --- line.")
    return documents[0] if documents else Item("scalar", "", [], Place(name, 1), [0])


def _syntax_fault(error: Exception, name: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return f"{name}:1: holds a character that YAML does not allow. Save it as plain UTF-8 text."
    advice = _FLOW_ADVICE if "flow" in (error.context or "") else _BLOCK_ADVICE
    return f"{name}:{error.problem_mark.line + 1}: is not valid YAML ({error.problem}). {advice}"


class Reader:
    """Takes items apart. What has the wrong shape is noted in `faults` and skipped, so that all faults show at once."""

    def __init__(self, faults: list[str]) -> None:
        self.faults = faults

    def fault(self, place: Place, message: str) -> None:
        self.faults.append(f"{place}: {message}")

    def pairs(self, item: Item, what: str, keys: Collection[str] = ()) -> Iterator[tuple[Text, Item]]:
        """A mapping's keys and values. Where `keys` are given, others are faults, and case does not matter."""
        if item.kind != "mapping":
            if item.kind == "list" or item.value:
                self.fault(item.place, f"{what} must be lines of the form `name: value`.")
            return
        seen: dict[str, int] = {}
        for key, value in zip(item.children[::2], item.children[1::2], strict=True):
            name = self.text(key, f"a key of {what}").value
            name = name.lower() if keys else name
            if name in seen:
                self.fault(key.place, f'"{name}" already stands on line {seen[name]}. Merge the two.')
            elif keys and name not in keys:
                self.fault(key.place, f'unknown key "{name}" in {what}. {suggestion(name, keys)}')
            else:
                seen[name] = key.place.line
                yield Text(name, key.place), value

    def items(self, item: Item) -> list[Item]:
        """A list's items. One value stands for a list of it, and no value for an empty list."""
        children = item.children if item.kind == "list" else [item]
        return [child for child in children if child.kind != "scalar" or child.value.strip()]

    def text(self, item: Item, what: str) -> Text:
        if item.kind != "scalar":
            self.fault(item.place, f"{what} must be one plain value. {_FLOW_ADVICE}")
            return Text("", item.place)
        return Text(item.value.strip(), item.place)

    def texts(self, item: Item, what: str) -> list[Text]:
        return [text for child in self.items(item) if (text := self.text(child, what)).value]

    def choice(self, item: Item, what: str, choices: Collection[str]) -> str | None:
        value = self.text(item, what).value.lower()
        if value not in choices:
            self.fault(item.place, f'{what} cannot be "{value}". {suggestion(value, choices)}')
            return None
        return value

    def number(self, item: Item, what: str) -> int:
        value = self.text(item, what).value
        if value.removeprefix("-").isdecimal() and len(value) < 10:
            return int(value)
        self.fault(item.place, f'{what} must be a whole number, not "{value}".')
        return 0
