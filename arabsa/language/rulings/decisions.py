"""The polarity rules: which one wins at each aspect, and what it says."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.matcher import Match, Rule
from arabsa.language.rulings.agreement import constraints_hold
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, Units, head_sense
from arabsa.language.tokens.vocabulary import IMPLICIT
from arabsa.results import SIGNS

_ASPECT, _EMOJI, _TIED = BITS["ASPECT"], BITS["EMOJI"], BITS["tied"]


@dataclass(slots=True)
class Decision:
    """A rule's answer. Its trigger is tokens `start` up to `end`. One that is not `final` is a vote.

    `reach` is all the tokens that the rule matched.
    """

    rule: Rule
    sign: int
    start: int
    end: int
    negated: bool
    final: bool
    reach: range


Decided = tuple[Span, Decision | None]


def resolve(batch: Batch, units: Units, span: Span, match: Match) -> Decision | None:
    """What a match says, or None where its opinion word says nothing of this aspect, as طويل (long) of a price."""
    rule, token_of, negations = match.rule, units.token_of, match.negations
    if (rule.agree or rule.disagree) and not constraints_hold(batch, units, span.start, match):
        return None
    reach = range(token_of(match.start), token_of(match.end))
    if rule.outcome:
        start, end = (token_of(match.opinion[0]), token_of(match.opinion[-1] + 1)) if match.opinion else (0, 0)
        fixed = SIGNS[rule.outcome] * (-1) ** negations
        return Decision(rule, fixed, start, end, negations % 2 == 1, not rule.vote, reach)
    for start in map(token_of, match.opinion) if match.opinion else [span.start]:
        trigger = batch.types[start]
        sign = trigger.sense.sign(head_sense(batch, span)) if trigger.symbol & _TIED else trigger.sense.signs.get("")
        if sign is not None:
            negated = negations % 2 == 1 and not trigger.symbol & _EMOJI
            # The classifier never outvotes a word that the user listed.
            final = not rule.vote or trigger.sense.signs_are_users
            return Decision(rule, -sign if negated else sign, start, start + 1, negated, final, reach)
    return None


def decide(batch: Batch, units: Units, span: Span, at: int) -> Decision | None:
    """The answer of the best rule for the span that is unit `at`."""
    return batch.grammar.polarity_rules.best(units.symbols, at, partial(resolve, batch, units, span))


def decide_given(batch: Batch, spans: Sequence[Span]) -> list[Decision | None]:
    """A decision for each span. They may overlap, and come in any order."""
    layers: list[list[Span]] = []
    for start, end in sorted({(span.start, span.end) for span in spans}):
        layer = next((layer for layer in layers if layer[-1].end <= start), [])
        if not layer:
            layers.append(layer)
        layer.append(Span(start, end))
    found = {}
    for layer in layers:
        units = Units(batch, layer)
        for span, at in zip(layer, units.anchors, strict=True):
            found[span.start, span.end] = decide(batch, units, span, at)
    return [found[span.start, span.end] for span in spans]


def decide_found(batch: Batch, spans: Sequence[Span]) -> list[Decided]:
    """The spans that stand, implicit ones added, in order and each with its decision."""
    units = Units(batch, spans)
    kept = []
    for span, at in zip(spans, units.anchors, strict=True):
        decision = decide(batch, units, span, at)
        if not span.tentative or (decision and decision.final):
            kept.append((span, decision))
    kept += _implicit(batch, units, kept)
    if aspectless := decide_aspectless(batch, spans):
        kept = _contest(kept, aspectless)
    return sorted(kept, key=lambda pair: pair[0].start)


def aspectless_symbols(batch: Batch, spans: Sequence[Span]) -> list[int]:
    """What a rule with no aspect reads: every token, so that it matches wherever the aspects may lie."""
    symbols = batch.symbols.copy()
    for span in spans:
        for token in range(span.start, span.end):
            symbols[token] |= _ASPECT
    return symbols


def decide_aspectless(batch: Batch, spans: Sequence[Span]) -> list[Decision]:
    """What the rules with no aspect say, each of its captured opinion words. They may overlap."""
    matcher = batch.grammar.implicit_rules
    if not matcher.rules:
        return []
    symbols, accept = aspectless_symbols(batch, spans), partial(resolve_aspectless, batch)
    return [decision for at in matcher.openings(symbols) if (decision := matcher.best(symbols, at, accept))]


def resolve_aspectless(batch: Batch, match: Match) -> Decision | None:
    """What a match says. A shipped rule gives way to a word among its own that the user has ruled on."""
    rule, start, end = match.rule, min(match.opinion), max(match.opinion) + 1
    senses = [token.sense for token in batch.types[start:end]]
    if rule.outcome:
        sign = SIGNS[rule.outcome]
        if not rule.is_users and any(s.ignored_by_user or (s.signs_are_users and "" in s.signs) for s in senses):
            return None
    elif signs := [sense.signs[""] for sense in senses if "" in sense.signs]:
        sign = signs[0]
    else:
        return None
    negated = match.negations % 2 == 1
    return Decision(rule, -sign if negated else sign, start, end, negated, not rule.vote, range(match.start, match.end))


def _contest(decided: list[Decided], aspectless: list[Decision]) -> list[Decided]:
    """Each word carries one decision: that of the higher rank, and at equal ranks the one that has an aspect."""
    standing, claims = dict(enumerate(decided)), dict[int, list[int]]()
    for number, (span, decision) in standing.items():
        for token in {*range(span.start, span.end), *(range(decision.start, decision.end) if decision else ())}:
            claims.setdefault(token, []).append(number)
    best_first = sorted(aspectless, key=lambda one: (one.rule.rank, one.end - one.start), reverse=True)
    for number, new in enumerate(best_first, len(decided)):
        words = range(new.start, new.end)
        rivals = {rival: standing[rival] for token in words for rival in claims.get(token, ()) if rival in standing}
        if any(old and (old.rule.rank >= new.rule.rank or old.final > new.final) for _, old in rivals.values()):
            continue
        for rival, (span, old) in rivals.items():
            swallowed = new.final and span.start < new.end and new.start < span.end
            if swallowed or span.implicit or span.tentative:
                del standing[rival]
            elif old:
                standing[rival] = span, None
        standing[number] = Span(new.start, new.end, implicit=True), new
        for token in words:
            claims.setdefault(token, []).append(number)
    return list(standing.values())


def _implicit(batch: Batch, units: Units, explicit: list[Decided]) -> list[Decided]:
    """Opinions such as غالي (dear), which name no aspect: one for each category that their clause lacks."""
    candidates, clauses = batch.where(IMPLICIT), batch.clauses
    if not candidates:
        return []
    used = {span.start for span, _ in explicit}
    taken = {(bisect_right(clauses, span.start), head_sense(batch, span).category) for span, _ in explicit}
    for _, decision in explicit:
        if decision:
            used.add(decision.start)
            taken.add((bisect_right(clauses, decision.start), batch.types[decision.start].sense.implied))
    found: list[Decided] = []
    for token in candidates:
        key = bisect_right(clauses, token), batch.types[token].sense.implied
        if token not in used and key not in taken:
            span = Span(token, token + 1, implicit=True)
            decision = decide(batch, units, span, units.unit_of(token))
            if decision and decision.sign:
                found.append((span, decision))
                taken.add(key)
    return found
