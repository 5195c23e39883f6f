"""The keys of a grammar file, and what each may hold."""

import re

from arabsa.errors import GrammarError, suggestion
from arabsa.language.morphology.tags import CATEGORIES, FEATURES, join_tags
from arabsa.language.rules.declarations import TOPICS, Correction, Declarations, Entry, Example, RuleSource, Text
from arabsa.language.rules.matcher import CONTEXTS
from arabsa.language.rules.nodes import Item, Reader, compose
from arabsa.results import POLARITIES

FORMAT = 2
MAX_PHRASE_WORDS = 10
ACTIONS = ("mark", "propose", "drop")
AGREEMENTS = ("gender", "number", "definiteness", "strict")
_SETTINGS = ("format", "extends", "model", "about")
_LISTS = ("include", "disable", "whole")
_GROUPED = ("words", "aspects", "implicit", "problems", "synonyms")
_RULES = ("span_rules", "polarity_rules")
_OTHERS = ("ignore", "categories", "finer", "names", "dictionary", "graphs")
_KEYS = (*_SETTINGS, *_LISTS, *_GROUPED, *POLARITIES, *_RULES, *_OTHERS)
_RULE_KEYS = (
    "about",
    "match",
    "priority",
    "examples",
    "counter_examples",
    "agree",
    "disagree",
    "across_lines",
    *CONTEXTS,
)
_POLARITY_RULE_KEYS = ("polarity", "vote", "category", "problem", "request")
_DICTIONARY_KEYS = ("word", "lemma", "pos", "split", "forms")
_COMMAS = re.compile("[،,؛;]")
# After a letter, a slash or a closing full stop parts entries too.
_PARTING = re.compile(r"[،,؛;]|(?<=[ء-ي])(?:\s*/|\.$)")


def read_declarations(text: str, name: str, faults: list[str]) -> Declarations:
    """Read one file, adding what is wrong with it to `faults`."""
    root, reader, found = compose(text, name), _Schema(faults), Declarations(name)
    for key, item in Reader([]).pairs(root, "a grammar"):
        if key.value.lower() == "format" and reader.number(item, "format") > FORMAT:
            raise GrammarError(f"{key.place}: has format {item.value}; this release reads {FORMAT}. Upgrade arabsa.")
    for (section, _), item in reader.pairs(root, "a grammar", _KEYS):
        if section in _SETTINGS:
            found.settings[section] = reader.text(item, section)
        elif section in _LISTS:
            found.lists[section] = reader.listed(item, section)
        elif section in _GROUPED:
            for group, words in reader.pairs(item, section):
                found.entries += reader.entries(section, group.value, words)
        elif section in POLARITIES or section == "ignore":
            found.entries += reader.triggers(section, item)
        elif section == "categories":
            found.renames = reader.table(item, section)
        elif section == "finer":
            found.topic_of = reader.finer(item)
        elif section == "names":
            found.names = reader.names(item)
        elif section == "dictionary":
            found.corrections = [one for entry in reader.items(item) for one in reader.corrections(entry)]
        elif section == "graphs":
            found.graphs = {
                graph.value: reader.patterns(body, "a graph") for graph, body in reader.pairs(item, section)
            }
        else:
            found.rules += [reader.rule(section, rule, body) for rule, body in reader.pairs(item, section)]
    return found


class _Schema(Reader):
    def listed(self, item: Item, what: str) -> list[Text]:
        """Names, parted by list items and commas."""
        return [Text(part.strip(), at) for line, at in self.texts(item, what) for part in _COMMAS.split(line)]

    def table(self, item: Item, what: str) -> dict[str, str]:
        return {key.value: self.text(value, what).value for key, value in self.pairs(item, what)}

    def finer(self, item: Item) -> dict[str, str]:
        """The topic of each finer category."""
        topic_of: dict[str, str] = {}
        for (topic, place), categories in self.pairs(item, "finer"):
            if topic not in TOPICS:
                self.fault(place, f'"{topic}" is no topic. {suggestion(topic, TOPICS)}')
            topic_of |= {category.value: topic for category in self.listed(categories, "finer")}
        return topic_of

    def names(self, item: Item) -> dict[str, dict[str, str]]:
        """What each language calls the categories and problems."""
        names = {}
        for (language, place), shown in self.pairs(item, "names"):
            if len(language) != 2:
                self.fault(place, f'"{language}" is no language code. Put the names under en or ar.')
            names[language.lower()] = self.table(shown, "names")
        return names

    def switch(self, item: Item, what: str) -> bool:
        return self.choice(item, what, ("true", "false", "yes", "no")) in ("true", "yes")

    def agreements(self, item: Item, what: str) -> tuple[str, ...]:
        names = [name for text in self.listed(item, what) for name in text.value.lower().split()]
        for name in (name for name in names if name not in AGREEMENTS):
            self.fault(item.place, f'{what} cannot hold "{name}". {suggestion(name, AGREEMENTS)}')
        return tuple(names)

    def words(self, item: Item, what: str, spaces_part: bool = False) -> list[Text]:
        """Entries, parted by list items and commas. Only a word class on one line is parted by spaces."""
        words = []
        for line, place in self.texts(item, what):
            parts = [part.strip() for part in _PARTING.split(line) if part.strip()]
            if item.kind == "scalar" and not _PARTING.search(line) and len(line.split()) > 1:
                if not spaces_part:
                    self.fault(place, f'"{line}" may be one phrase or several words. Start each entry with "- ".')
                parts = line.split()
            for part in parts:
                if len(part.split()) > MAX_PHRASE_WORDS or len(part) > 200:
                    self.fault(place, f"an entry has over {MAX_PHRASE_WORDS} words. Part the entries with commas.")
                elif " - " in part or (part.startswith("-") and part[1:2].isalpha()):
                    self.fault(place, f'"{part}" holds a stray dash. Line the dashes up, each followed by a space.')
                else:
                    words.append(Text(part, place))
        return words

    def entries(self, section: str, group: str, item: Item) -> list[Entry]:
        if section == "words" and not (group.isascii() and group.isidentifier()):
            self.fault(item.place, f'word class "{group}" cannot stand in a mask. Use Latin letters, digits and _.')
        words = self.words(item, f"an entry of {group or section}", section == "words")
        return [Entry(section, group, word, place) for word, place in words]

    def triggers(self, section: str, item: Item) -> list[Entry]:
        """Plain entries, and mappings from a category or word class to the entries tied to it."""
        if item.kind == "scalar" or section == "ignore":
            return self.entries(section, "", item)
        plain = item._replace(kind="list", children=[child for child in self.items(item) if child.kind != "mapping"])
        ties = [pair for child in self.items(item) if child.kind == "mapping" for pair in self.pairs(child, section)]
        for tie, _ in (pair for pair in ties if not self.items(pair[1])):
            self.fault(tie.place, f'"{tie.value}" has no words. Indent them under it.')
        tied = [entry for tie, words in ties for entry in self.entries(section, tie.value, words)]
        return self.entries(section, "", plain) + tied

    def corrections(self, item: Item) -> list[Correction]:
        fields = {key.value: value for key, value in self.pairs(item, "dictionary", _DICTIONARY_KEYS)}
        lemma, tags = (self.text(fields[key], key).value if key in fields else None for key in ("lemma", "pos"))
        if tags is not None:
            category, *features = tags.replace(" ", "").split("+")
            for name, valid in [(category, CATEGORIES), *((feature, FEATURES) for feature in features)]:
                if name not in valid:
                    self.fault(fields["pos"].place, f'unknown tag "{name}". {suggestion(name, valid)}')
                    return []
            tags = join_tags(category, *features)
        words = self.words(fields["word"], "word", spaces_part=True) if "word" in fields else []
        if "forms" in fields:
            entries = [(text.value.split(), text.place) for text in self.listed(fields["forms"], "forms")]
            if not tags or any(len(entry) < 2 for entry, _ in entries):
                self.fault(item.place, "`forms` needs `pos`, and in each entry a lemma and then its forms.")
                return []
            return [Correction((form,), entry[0], tags, at, True) for entry, at in entries for form in entry[1:]]
        if "split" in fields:
            splits = self.listed(fields["split"], "split")
            found = [Correction(tuple(map(str.strip, split.split("+"))), lemma, tags, at) for split, at in splits]
            if any(word.value != "".join(one.pieces) for word in words for one in found):
                self.fault(item.place, "the pieces of `split` do not spell the word. Keep its letters as written.")
            return found
        if not (words and (lemma or tags)) and item.kind == "mapping":
            self.fault(item.place, "a dictionary entry needs `split`, or `word` with `lemma` or `pos`.")
        return [Correction((word,), lemma, tags, place) for word, place in words]

    def patterns(self, item: Item, what: str) -> list[Text]:
        patterns = self.texts(item, what)
        if not self.items(item):
            self.fault(item.place, f"{what} has no pattern. Give one, or remove it.")
        return patterns

    def rule(self, section: str, name: Text, item: Item) -> RuleSource:
        rule, what = RuleSource(section, name), f'rule "{name.value}"'
        own_keys = ("action",) if section == "span_rules" else _POLARITY_RULE_KEYS
        for (key, _), value in self.pairs(item, what, _RULE_KEYS + own_keys):
            if key == "match" or key in CONTEXTS:
                rule.patterns[key] = self.patterns(value, f"{key} of {what}")
            elif key in ("about", "category", "problem"):
                setattr(rule, key, self.text(value, key).value)
            elif key in ("agree", "disagree"):
                setattr(rule, key, self.agreements(value, key))
            elif key == "priority":
                rule.priority = self.number(value, key)
            elif key in ("vote", "request", "across_lines"):
                setattr(rule, key, self.switch(value, key))
            elif key in own_keys:
                rule.outcome = self.choice(value, key, ACTIONS if key == "action" else POLARITIES)
            else:
                rule.examples += [self.example(one, section, key != "examples") for one in self.items(value)]
        if "match" not in rule.patterns:
            self.fault(name.place, f"{what} has no `match`. Give it a pattern.")
        if section == "span_rules":
            rule.outcome = rule.outcome or "mark"
        elif rule.problem or rule.request:
            if rule.outcome not in (None, "negative"):
                self.fault(name.place, f"{what} names a problem or a request, so is negative. Remove its polarity.")
            rule.outcome = "negative"
        return rule

    def example(self, item: Item, section: str, counter: bool) -> Example:
        outcomes = ("aspect", "dropped") if section == "span_rules" else POLARITIES
        fields = {key.value: value for key, value in self.pairs(item, "an example", ("text", "tagged", *outcomes))}
        words = {key: [text.value for text in self.texts(value, key)] for key, value in fields.items()}
        expected = tuple((key, word) for key in outcomes for word in words.get(key, ()))
        if item.kind == "mapping" and not (words.get("text") and (expected or counter)):
            self.fault(item.place, f"an example needs `text` and one of: {', '.join(outcomes)}.")
        return Example(" ".join(words.get("text", ())), tuple(words.get("tagged", ())), expected, counter, item.place)
