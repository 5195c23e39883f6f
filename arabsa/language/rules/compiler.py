"""A pack compiled: its lexicon, and a matcher for each pass of rules."""

from collections.abc import Callable, Iterable

from arabsa.errors import GrammarError, suggestion
from arabsa.language.morphology import tags
from arabsa.language.rules import lexicon
from arabsa.language.rules.declarations import Place, RuleSource, Text
from arabsa.language.rules.lexicon import Lexicon, covers
from arabsa.language.rules.matcher import Matcher, Rule, cuts
from arabsa.language.rules.packs import Pack, Source, read_pack
from arabsa.language.rules.patterns import MAX_DEPTH, Names, Node, PatternError, node, parse
from arabsa.results import POLARITIES

MAX_POSITIONS = 100_000
MAX_CLASSES = 5_000
# A token's symbol is the bit set of its features. These come first, so that their bits are fixed.
BUILT_IN = ("ANY", "ASPECT", "likely", "line", "PREF", *tags.CATEGORIES, *tags.FEATURES, *lexicon.FEATURES)
BITS = {name: 1 << number for number, name in enumerate(BUILT_IN)}


class Grammar:
    """Raises GrammarError with every fault of the pack at once."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.bits = pack, dict(BITS)
        self._faults = list(pack.faults)
        self.lexicon = Lexicon(pack.files, self._faults)
        self.whole = {name.value for file in pack.files for name in file.lists.get("whole", ())}
        self.first_user_layer = pack.sources[0].layer if pack.sources else len(pack.files)
        self.renames = [file.renames for file in pack.files if file.is_users and file.renames]
        self._name_classes()
        self._graph_sources = {name: body for file in pack.files for name, body in file.graphs.items()}
        self._graphs: dict[str, Node] = {}
        self._inlining: list[str] = []
        self._features: dict[tuple[int, bool], frozenset[str]] = {}
        self._positions = 0
        for name, body in self._graph_sources.items():
            self._compile(body, f'graph "{name}"')
        rules = [(source.section, self._rule(source, layer)) for source, layer in self._rule_sources()]
        if self._faults:
            raise GrammarError(*dict.fromkeys(self._faults))
        self.span_rules, self.polarity_rules = (
            Matcher([rule for kind, rule in rules if rule and kind == section])
            for section in ("span_rules", "polarity_rules")
        )

    def __reduce__(self) -> tuple[Callable[..., "Grammar"], tuple[str, list[Source]]]:
        return _restored, (self.pack.domain, self.pack.sources)

    def renamed(self, category: str) -> str:
        """A category, listed or learnt, under the names that the user's packs give it or its halves."""
        for renames in self.renames:
            category = renames.get(category) or "#".join(renames.get(half, half) for half in category.split("#"))
        return category

    def symbol(self, features: Iterable[str]) -> int:
        """The bit set of some features. One that no file names is left out."""
        symbol = 0
        for name in features:
            symbol |= self.bits.get(name, 0)
        return symbol

    def features(self, symbol: int, negated: bool = False) -> frozenset[str]:
        """The names of a symbol's features, with "negated" if asked."""
        if (symbol, negated) not in self._features:
            names = [name for name, bit in self.bits.items() if symbol & bit and name != "ANY"]
            self._features[symbol, negated] = frozenset(names + ["negated"] * negated)
        return self._features[symbol, negated]

    def search(self, pattern: str) -> Matcher:
        """A matcher for one pattern, whose whole match stands as the aspect unless it captures one.

        Call it before any text is read with this grammar, since a quoted word becomes a word class.
        """
        try:
            compiled = parse(pattern, self._names)
            compiled = compiled if "aspect" in compiled.captures else node("aspect", compiled)
        except PatternError as error:
            raise GrammarError(f"pattern: {error}") from error
        return Matcher([Rule("pattern", compiled)])

    def _name_classes(self) -> None:
        entries = [entry for file in self.pack.files for entry in file.entries]
        for entry in entries:
            if entry.section == "words" and entry.group in BITS:
                self._faults.append(
                    f'{entry.place}: "{entry.group}" is a built-in feature. Give the class another name.'
                )
            elif entry.section == "words":
                self._class(entry.group, entry.place)
        categories = {entry.group for entry in entries if entry.section in ("aspects", "implicit")}
        categories |= {new for file in self.pack.files if not file.is_users for new in file.renames.values()}
        for name, place in (name for file in self.pack.files if file.is_users for name in file.lists.get("whole", ())):
            if name not in categories:
                self._faults.append(f'{place}: "{name}" is no category. {suggestion(name, categories)}')
        ties = {entry.group: entry.place for entry in entries if entry.section in POLARITIES and entry.group}
        classes = self.bits.keys() - BITS.keys()
        for tie, place in ties.items():
            if tie not in classes and not any(covers(tie, category) for category in categories):
                self._faults.append(
                    f'{place}: "{tie}" is no category or word class. {suggestion(tie, categories | classes)}'
                )

    def _class(self, name: str, place: Place) -> int:
        if len(self.bits) > MAX_CLASSES:
            raise GrammarError(f"{place}: a grammar may have {MAX_CLASSES:,} word classes and quoted words.")
        return self.bits.setdefault(name, 1 << len(self.bits))

    def _rule_sources(self) -> Iterable[tuple[RuleSource, int]]:
        rules: dict[str, tuple[RuleSource, int]] = {}
        disabled: set[str] = set()
        for file in self.pack.files:
            for name, place in file.lists.get("disable", ()):
                if not rules.pop(name, None) and name not in disabled:
                    self._faults.append(f'{place}: there is no rule "{name}" to disable. {suggestion(name, rules)}')
                disabled.add(name)
            for source in file.rules:
                name, place = source.name
                if name in rules and rules[name][1] == file.layer:
                    self._faults.append(f'{place}: rule "{name}" already stands at {rules[name][0].name.place}.')
                rules[name] = source, file.layer
        return rules.values()

    @property
    def _names(self) -> Names:
        return Names(self._feature, self._graph, self._literal)

    def _feature(self, name: str) -> int:
        if name not in self.bits:
            raise PatternError(f"unknown word class <{name}>. {suggestion(f'<{name}>', map('<{}>'.format, self.bits))}")
        return self.bits[name]

    def _literal(self, word: str) -> int:
        senses = self.lexicon.senses_of(word.strip()) if 0 < len(word.split()) < 10 else []
        if not senses:
            raise PatternError(f'"{word}" is not a word or a short phrase.')
        for sense in senses:
            sense.classes |= {f'"{word}"'}
        return self._class(f'"{word}"', Place(self.pack.files[-1].name, 1))

    def _graph(self, name: str) -> Node:
        if name not in self._graphs:
            if name not in self._graph_sources:
                advice = f"Did you mean <{name}>?" if name in self.bits else suggestion(name, self._graph_sources)
                raise PatternError(f"unknown sub-graph {name}. {advice}")
            if name in self._inlining:
                raise PatternError(f"sub-graphs form a cycle: {' -> '.join([*self._inlining, name])}. Remove one link.")
            if len(self._inlining) > MAX_DEPTH:
                raise PatternError(f"sub-graphs nest more than {MAX_DEPTH} deep. Flatten them.")
            self._inlining.append(name)
            # A faulty graph is reported once, where it stands, and then matches nothing.
            self._graphs[name] = self._compile(self._graph_sources[name], f'graph "{name}"') or Node("mask")
            self._inlining.pop()
        return self._graphs[name]

    def _compile(self, alternatives: list[Text], what: str, needs_aspect: bool = False) -> Node | None:
        compiled: list[Node] = []
        sound = bool(alternatives)
        for pattern, place in alternatives:
            try:
                branch = parse(pattern, self._names)
                if needs_aspect and not _always_has_aspect(branch):
                    raise PatternError("every path must capture at least one token as the aspect: aspect=<ASPECT>.")
                compiled = [node("choice", *(compiled[0].parts if _is_choice(compiled) else compiled), branch)]
            except (PatternError, RecursionError) as error:
                self._faults.append(f"{place}: {what}: {error}")
                sound = False
        return compiled[0] if sound else None

    def _rule(self, source: RuleSource, layer: int) -> Rule | None:
        name, place = source.name
        compiled = {key: self._compile(body, f'rule "{name}"', key == "match") for key, body in source.patterns.items()}
        contexts = {key: pattern for key, pattern in compiled.items() if pattern}
        if (pattern := contexts.pop("match", None)) is None:
            return None
        for key in (key for key, context in contexts.items() if context.nullable):
            self._faults.append(f'{place}: rule "{name}": {key} can match no tokens, so always does. Remove a "?".')
        self._positions += sum(part.size for cut in cuts(pattern) for side in cut for part in side)
        self._positions += sum(context.size for context in contexts.values())
        if self._positions > MAX_POSITIONS:
            raise GrammarError(f"{place}: the rules expand to over {MAX_POSITIONS:,} masks. Use smaller repetitions.")
        settings = (source.priority, source.outcome, source.vote, source.about, place, tuple(source.examples))
        return Rule(name, pattern, contexts, layer, *settings)


def _restored(domain: str, sources: list[Source]) -> Grammar:
    return Grammar(read_pack(None, domain, sources))


def _is_choice(compiled: list[Node]) -> bool:
    return bool(compiled) and compiled[0].kind == "choice"


def _always_has_aspect(pattern: Node) -> bool:
    if pattern.kind in ("aspect", "optional", "mask"):
        return pattern.kind == "aspect" and not pattern.nullable
    return (all if pattern.kind == "choice" else any)(map(_always_has_aspect, pattern.parts))
