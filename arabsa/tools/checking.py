"""Checks a grammar: its faults, its rules' examples, and rules that can never fire."""

from collections.abc import Iterator
from dataclasses import dataclass

from arabsa.analyzer.given import given_spans
from arabsa.analyzer.loading import model_and_pack
from arabsa.errors import GrammarError, InputError
from arabsa.files import StrPath
from arabsa.language.morphology.tags import CATEGORIES
from arabsa.language.rules.compiler import BITS, Grammar
from arabsa.language.rules.declarations import Entry, Example
from arabsa.language.rules.matcher import CONTEXTS, Rule
from arabsa.language.rules.packs import shipped_domains
from arabsa.language.rules.patterns import Node
from arabsa.language.rulings.correction import span_matches, with_likely
from arabsa.language.rulings.decisions import decide_found, decide_given
from arabsa.language.text.spelling import fold
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, Units
from arabsa.language.tokens.vocabulary import ENCLITIC, Vocabulary
from arabsa.results import POLARITIES, polarity_of

_CATEGORIES = sum(BITS[name] for name in CATEGORIES)


@dataclass(frozen=True)
class Check:
    """Each fault reads `file:line: cause`. `examples` counts those that were run."""

    faults: tuple[str, ...]
    examples: int = 0

    @property
    def ok(self) -> bool:
        return not self.faults

    def __str__(self) -> str:
        return "\n".join([*self.faults, f"Faults: {len(self.faults)}. Examples run: {self.examples}."])


def check(grammar: StrPath, domain: StrPath = "general") -> Check:
    """Check a user's pack, with the examples of its own rules, or a shipped domain, with all of them.

    `domain` is what `arabsa.load` will be given beside the pack, such as a trained model.
    """
    is_shipped = grammar in shipped_domains()
    try:
        compiled = Grammar(model_and_pack(grammar, None)[1] if is_shipped else model_and_pack(domain, grammar)[1])
    except GrammarError as error:
        return Check(error.faults)
    vocabulary = Vocabulary(compiled, compiled.lexicon.morphology, {})
    faults, count = list(_contradictions(compiled)), 0
    for matcher in (compiled.span_rules, compiled.polarity_rules, compiled.implicit_rules):
        for rule in (rule for rule in matcher.rules if is_shipped or rule.is_users):
            if cause := _never_fires(compiled, rule, matcher.rules):
                faults.append(f'{rule.place}: rule "{rule.name}" can never fire: {cause}.')
            run = _run_span_example if matcher is compiled.span_rules else _run_polarity_example
            run = _run_aspectless_example if matcher is compiled.implicit_rules else run
            for example in rule.examples:
                try:
                    causes = list(run(Batch(vocabulary, [example.text]), rule, example))
                except InputError as error:
                    causes = [str(error)]
                faults += [f'{example.place}: rule "{rule.name}": {cause}' for cause in causes]
            count += len(rule.examples)
    return Check(tuple(faults), count)


def _contradictions(grammar: Grammar) -> Iterator[str]:
    """Words of which one file says two things, so that only the later counts."""
    for file in (file for file in grammar.pack.files if file.is_users):
        said: dict[tuple[str, str], Entry] = {}
        for entry in (entry for entry in file.entries if entry.section not in ("words", "synonyms")):
            topic = f"polarity {entry.group}" if entry.section in POLARITIES else entry.section
            for about in ("aspects", "polarity ") if topic == "ignore" else (topic,):
                earlier = said.setdefault((fold(entry.word), about), entry)
                if earlier[:2] != entry[:2]:
                    where = f"{earlier.group or earlier.section} on line {earlier.place.line}"
                    yield f'{entry.place}: "{entry.word}" already stands under {where}. Keep one.'


def _spans(batch: Batch, words: list[str]) -> list[Span]:
    return [span for span, _, _ in given_spans(batch, 0, words)]


def _run_polarity_example(batch: Batch, rule: Rule, example: Example) -> Iterator[str]:
    words = [word for _, word in example.expected]
    words += [word for word in example.tagged if word not in words]
    decisions = decide_given(batch, _spans(batch, words))
    if example.counter and not words:
        yield "a counter-example needs `tagged`, the aspect at which the rule must not win."
    if example.counter and any(decision and decision.rule is rule for decision in decisions):
        yield "wins on its counter-example. Narrow it."
    for (polarity, word), decision in zip(example.expected, decisions, strict=False):
        if decision is None:
            yield f"no rule decides {word}. See why with `arabsa grammar explain`."
        elif polarity_of(decision.sign) != polarity:
            yield f'rule "{decision.rule.name}" makes {word} {polarity_of(decision.sign)}, not {polarity}.'
    rivals = [decision.rule.name for decision in decisions if decision]
    if not example.counter and rivals and rule.name not in rivals:
        yield f'rule "{rivals[0]}" wins on its example. Raise the priority, or change the example.'


def _run_aspectless_example(batch: Batch, rule: Rule, example: Example) -> Iterator[str]:
    decided = decide_found(with_likely(batch, batch.flags >= 0), _tagged(batch, example))
    if example.counter:
        yield from ["wins on its counter-example. Narrow it."] * any(d.rule is rule for _, d in decided if d)
        return
    for polarity, word in example.expected:
        [span] = _spans(batch, [word])
        decision = next((d for _, d in decided if d and d.start < span.end and span.start < d.end), None)
        if decision is None:
            yield f"no rule takes {word} as opinion words. See why with `arabsa grammar explain`."
        elif decision.rule is not rule:
            yield f'rule "{decision.rule.name}" wins on {word}. Raise the priority, or change the example.'
        elif polarity_of(decision.sign) != polarity:
            yield f"makes {word} {polarity_of(decision.sign)}, not {polarity}."


def _tagged(batch: Batch, example: Example) -> list[Span]:
    by_start = {span.start: span for span in _spans(batch, list(example.tagged))}
    return [by_start[start] for start in sorted(by_start)]


def _run_span_example(batch: Batch, rule: Rule, example: Example) -> Iterator[str]:
    batch = with_likely(batch, batch.flags >= 0)
    units = Units(batch, _tagged(batch, example))
    winners = {}
    for at, match in span_matches(batch, units):
        end = units.token_of(match.aspect_end)
        winners[units.token_of(at), end + bool(batch.types[end].flags & ENCLITIC)] = match.rule
    if example.counter:
        yield from ["wins on its counter-example. Narrow it."] * (rule in winners.values())
        return
    for outcome, word in example.expected:
        [span] = _spans(batch, [word])
        winner = winners.get((span.start, span.end))
        if winner is None:
            yield f"no span rule matches exactly {word}. See why with `arabsa grammar explain`."
        elif winner is not rule:
            yield f'rule "{winner.name}" wins on {word}. Raise the priority, or change the example.'
        elif (outcome == "dropped") != (rule.outcome == "drop"):
            yield f"has action {rule.outcome}, but its example expects `{outcome}`."


def _never_fires(grammar: Grammar, rule: Rule, rules: tuple[Rule, ...]) -> str | None:
    listed = {grammar.symbol(sense.features()) for _, sense in grammar.lexicon.all_senses()}
    of_words = grammar.symbol(grammar.bits.keys() - BITS.keys()) | grammar.symbol(["trigger", "positive", "negative"])

    def satisfiable(pattern: Node) -> bool:
        if pattern.kind == "mask":
            tests = (test for test in pattern.tests if (test[0] & _CATEGORIES).bit_count() < 2)
            return any(_fits(needed & of_words, barred & of_words, listed) for needed, barred in tests)
        return pattern.nullable or (any if pattern.kind == "choice" else all)(map(satisfiable, pattern.parts))

    needed = [rule.pattern, *(context for key, context in rule.contexts.items() if CONTEXTS[key][1])]
    if not all(map(satisfiable, needed)):
        return "no word has all the features of one of its masks"
    if any(context == rule.contexts.get(f"not_{key}") for key, context in rule.contexts.items()):
        return "it both asks for and rules out one context"
    for other in sorted(rules, key=lambda rule: (-rule.layer, -rule.priority)):
        if other is rule:
            break
        covering = other.pattern == rule.pattern and other.contexts.items() <= rule.contexts.items()
        covering &= not (other.agree or other.disagree)
        if covering and (other.outcome or not rule.outcome):
            return f'rule "{other.name}" has the same pattern and always wins'
    return None


def _fits(needed: int, barred: int, symbols: set[int]) -> bool:
    return not needed or any(symbol & needed == needed and not symbol & barred for symbol in symbols)
