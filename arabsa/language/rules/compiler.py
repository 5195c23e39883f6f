"""A pack compiled: its lexicon, and a matcher for each pass of rules."""

from collections.abc import Callable, Iterable
from functools import partial

from arabsa.collector import collector_paused
from arabsa.errors import GrammarError, suggestion
from arabsa.language.morphology import tags
from arabsa.language.rules import senses
from arabsa.language.rules.declarations import PRIVATE, TOPICS, Declarations, Place, RuleSource, Text, scoped
from arabsa.language.rules.lexicon import Lexicon, renamed
from arabsa.language.rules.matcher import Matcher, Rule, cuts
from arabsa.language.rules.packs import Pack, Source, read_pack
from arabsa.language.rules.patterns import MAX_DEPTH, Names, Node, PatternError, node, parse
from arabsa.results import POLARITIES

MAX_POSITIONS = 100_000
MAX_CLASSES = 5_000
# A token's symbol is the bit set of its features. These come first, so that their bits are fixed.
BUILT_IN = ("ANY", "ASPECT", "likely", "line", "PREF", *tags.CATEGORIES, *tags.FEATURES, *senses.FEATURES)
BITS = {name: 1 << number for number, name in enumerate(BUILT_IN)}


class Grammar:
    """Raises GrammarError with every fault of the pack at once.

    `implicit_rules` are the polarity rules that have no aspect. `topic_of` maps finer categories to their topics, and
    `names` a language to what a report calls each topic and problem.
    """

    @collector_paused()
    def __init__(self, pack: Pack) -> None:
        self.pack, self.bits = pack, dict(BITS)
        self._faults = list(pack.faults)
        self.lexicon = Lexicon(pack.files, self._faults)
        self.whole = {name.value for file in pack.files for name in file.lists.get("whole", ())}
        self.renames = [file.renames for file in pack.files if file.is_users and file.renames]
        self.topic_of = {finer: topic for file in pack.files for finer, topic in file.topic_of.items()}
        self.names: dict[str, dict[str, str]] = {}
        for language, shown in (pair for file in pack.files for pair in file.names.items()):
            self.names.setdefault(language, {}).update(shown)
        self._name_classes()
        self._graph_sources = {
            scoped(name, file.is_users): (body, file.is_users)
            for file in pack.files
            for name, body in file.graphs.items()
        }
        self._graphs: dict[str, Node] = {}
        self._inlining: list[str] = []
        self._features: dict[tuple[int, bool], frozenset[str]] = {}
        self._positions = 0
        for name, (body, is_users) in self._graph_sources.items():
            self._compile(body, f'graph "{name}"', is_users)
        rules = [(source.section, self._rule(source, file)) for source, file in self._rule_sources()]
        if self._faults:
            raise GrammarError(*dict.fromkeys(self._faults))
        if pack.sources:
            self.lexicon.give_way()
        self.span_rules, self.polarity_rules, self.implicit_rules = (
            Matcher([rule for section, rule in rules if rule and (section, rule.anchor) == kind], BITS["line"])
            for kind in (("span_rules", "aspect"), ("polarity_rules", "aspect"), ("polarity_rules", "opinion"))
        )

    def __reduce__(self) -> tuple[Callable[..., "Grammar"], tuple[str, list[Source]]]:
        return _restored, (self.pack.domain, self.pack.sources)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.span_rules.rules + self.polarity_rules.rules + self.implicit_rules.rules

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
            compiled = parse(pattern, self._names(True))
            compiled = compiled if "aspect" in compiled.captures else node("aspect", compiled)
        except PatternError as error:
            raise GrammarError(f"pattern: {error}") from error
        return Matcher([Rule("pattern", compiled)], BITS["line"])

    def _name_classes(self) -> None:
        # The first entry of each group stands for it.
        entries = [
            entry._replace(group=scoped(entry.group, file.is_users))
            for file in self.pack.files
            for entry in reversed({entry[:2]: entry for entry in reversed(file.entries)}.values())
        ]
        for entry in entries:
            if entry.section == "words" and entry.group in BITS:
                self._faults.append(
                    f'{entry.place}: "{entry.group}" is a built-in feature. Give the class another name.'
                )
            elif entry.section == "words":
                self._class(entry.group, entry.place)
        categories = {entry.group for entry in entries if entry.section in ("aspects", "implicit")}
        categories |= {*TOPICS, *self.topic_of}
        categories |= {rule.category for file in self.pack.files for rule in file.rules if rule.category}
        categories |= {new for file in self.pack.files if not file.is_users for new in file.renames.values()}
        for name, place in (name for file in self.pack.files if file.is_users for name in file.lists.get("whole", ())):
            if name not in categories:
                self._faults.append(f'{place}: "{name}" is no category. {suggestion(name, categories)}')
        ties = {entry.group: entry.place for entry in entries if entry.section in POLARITIES and entry.group}
        classes = self.bits.keys() - BITS.keys()
        for tie, place in ties.items():
            if tie not in classes and not any(senses.covers(tie, category) for category in categories):
                advice = suggestion(tie, _public(categories | classes))
                self._faults.append(f'{place}: "{tie}" is no category or word class. {advice}')

    def _class(self, name: str, place: Place) -> int:
        if len(self.bits) > MAX_CLASSES:
            raise GrammarError(f"{place}: a grammar may have {MAX_CLASSES:,} word classes and quoted words.")
        return self.bits.setdefault(name, 1 << len(self.bits))

    def _rule_sources(self) -> Iterable[tuple[RuleSource, Declarations]]:
        rules: dict[str, tuple[RuleSource, Declarations]] = {}
        disabled: set[str] = set()
        for file in self.pack.files:
            for name, place in file.lists.get("disable", ()):
                if not rules.pop(name, None) and name not in disabled:
                    self._faults.append(f'{place}: there is no rule "{name}" to disable. {suggestion(name, rules)}')
                disabled.add(name)
            for source in file.rules:
                name, place = source.name
                if name in rules and rules[name][1].layer == file.layer:
                    self._faults.append(f'{place}: rule "{name}" already stands at {rules[name][0].name.place}.')
                rules[name] = source, file
        return rules.values()

    def _names(self, is_users: bool) -> Names:
        return Names(partial(self._feature, is_users), partial(self._graph, is_users), partial(self._literal, is_users))

    def _feature(self, is_users: bool, name: str) -> int:
        if (bit := self.bits.get(scoped(name, is_users))) is None:
            advice = suggestion(f"<{name}>", map("<{}>".format, _public(self.bits)))
            raise PatternError(f"unknown word class <{name}>. {advice}")
        return bit

    def _literal(self, is_users: bool, word: str) -> int:
        named = self.lexicon.senses_of(word.strip()) if 0 < len(word.split()) < 10 else []
        if not named:
            raise PatternError(f'"{word}" is not a word or a short phrase.')
        for sense in named:
            sense.classes |= {f'"{word}"'}
        self.lexicon.named.update(named if is_users else ())
        return self._class(f'"{word}"', Place(self.pack.files[-1].name, 1))

    def _graph(self, is_users: bool, written: str) -> Node:
        name = scoped(written, is_users)
        if name not in self._graphs:
            if name not in self._graph_sources:
                graphs = _public(self._graph_sources)
                advice = f"Did you mean <{written}>?" if name in self.bits else suggestion(written, graphs)
                raise PatternError(f"unknown sub-graph {written}. {advice}")
            if name in self._inlining:
                raise PatternError(f"sub-graphs form a cycle: {' -> '.join([*self._inlining, name])}. Remove one link.")
            if len(self._inlining) > MAX_DEPTH:
                raise PatternError(f"sub-graphs nest more than {MAX_DEPTH} deep. Flatten them.")
            self._inlining.append(name)
            body, is_users = self._graph_sources[name]
            # A faulty graph is reported once, where it stands, and then matches nothing.
            self._graphs[name] = self._compile(body, f'graph "{name}"', is_users) or Node("mask")
            self._inlining.pop()
        return self._graphs[name]

    def _compile(self, alternatives: list[Text], what: str, is_users: bool) -> Node | None:
        compiled: list[Node] = []
        sound = bool(alternatives)
        for pattern, place in alternatives:
            try:
                branch = parse(pattern, self._names(is_users))
                compiled = [node("choice", *(compiled[0].parts if _is_choice(compiled) else compiled), branch)]
            except (PatternError, RecursionError) as error:
                self._faults.append(f"{place}: {what}: {error}")
                sound = False
        return compiled[0] if sound else None

    def _rule(self, source: RuleSource, file: Declarations) -> Rule | None:
        name, place = source.name
        what = f'rule "{name}"'
        compiled = {key: self._compile(body, what, file.is_users) for key, body in source.patterns.items()}
        contexts = {key: pattern for key, pattern in compiled.items() if pattern}
        if (pattern := contexts.pop("match", None)) is None:
            return None
        anchor = "aspect" if "aspect" in pattern.captures or source.section == "span_rules" else "opinion"
        if not _always_captures(pattern, anchor):
            other = "" if source.section == "span_rules" else " Or capture no aspect, and opinion= on every path."
            cause = "every path must capture at least one token as the aspect: aspect=<ASPECT>."
            self._faults.append(f"{source.patterns['match'][0].place}: {what}: {cause}{other}")
        if (source.agree or source.disagree) and not pattern.captures >= {"aspect", "opinion"}:
            self._faults.append(f"{place}: {what}: agreement is between aspect= and opinion=. Capture both.")
        for key in (key for key, context in contexts.items() if context.nullable):
            self._faults.append(f'{place}: {what}: {key} can match no tokens, so always does. Remove a "?".')
        self._positions += sum(part.size for cut in cuts(pattern, anchor) for side in cut for part in side)
        self._positions += sum(context.size for context in contexts.values())
        if self._positions > MAX_POSITIONS:
            raise GrammarError(f"{place}: the rules expand to over {MAX_POSITIONS:,} masks. Use smaller repetitions.")
        later = [other for other in self.pack.files if other.layer >= file.layer and other is not file]
        return Rule(
            name,
            pattern,
            contexts,
            file.layer,
            source.priority,
            outcome=source.outcome,
            vote=source.vote,
            about=source.about,
            place=place,
            examples=tuple(source.examples),
            category=renamed(source.category, later) if source.category else None,
            problem=source.problem or None,
            request=source.request,
            is_users=file.is_users,
            agree=source.agree,
            disagree=source.disagree,
            anchor=anchor,
            across_lines=source.across_lines,
        )


def _restored(domain: str, sources: list[Source]) -> Grammar:
    return Grammar(read_pack(None, domain, sources))


def _is_choice(compiled: list[Node]) -> bool:
    return bool(compiled) and compiled[0].kind == "choice"


def _public(names: Iterable[str]) -> list[str]:
    return [name for name in names if not name.startswith(PRIVATE)]


def _always_captures(pattern: Node, capture: str) -> bool:
    if pattern.kind in (capture, "optional", "mask"):
        return pattern.kind == capture and not pattern.nullable
    return (all if pattern.kind == "choice" else any)(_always_captures(part, capture) for part in pattern.parts)
