"""The polarity rules: which one wins at each aspect, and what it says."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.matcher import Match, Rule
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, Units, head_sense
from arabsa.language.tokens.vocabulary import IMPLICIT
from arabsa.results import SIGNS

_EMOJI, _TIED = BITS["EMOJI"], BITS["tied"]


@dataclass(slots=True)
class Decision:
    """A rule's answer. Its trigger is tokens `start` up to `end`. One that is not `final` is a vote."""

    rule: Rule
    sign: int
    start: int
    end: int
    negated: bool
    final: bool


def resolve(batch: Batch, units: Units, span: Span, match: Match) -> Decision | None:
    """What a match says, or None where its opinion word says nothing of this aspect, as طويل (long) of a price."""
    rule, token_of, negations = match.rule, units.token_of, match.negations
    if rule.outcome:
        start, end = (token_of(match.opinion[0]), token_of(match.opinion[-1] + 1)) if match.opinion else (0, 0)
        return Decision(rule, SIGNS[rule.outcome] * (-1) ** negations, start, end, negations % 2 == 1, not rule.vote)
    for start in map(token_of, match.opinion) if match.opinion else [span.start]:
        trigger = batch.types[start]
        sign = trigger.sense.sign(head_sense(batch, span)) if trigger.symbol & _TIED else trigger.sense.signs.get("")
        if sign is not None:
            negated = negations % 2 == 1 and not trigger.symbol & _EMOJI
            # The classifier never outvotes a word that the user listed.
            final = not rule.vote or trigger.sense.signs_layer >= batch.grammar.first_user_layer
            return Decision(rule, -sign if negated else sign, start, start + 1, negated, final)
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


def decide_found(batch: Batch, spans: Sequence[Span]) -> list[tuple[Span, Decision | None]]:
    """The spans that stand, implicit ones added, in order and each with its decision."""
    units = Units(batch, spans)
    kept = []
    for span, at in zip(spans, units.anchors, strict=True):
        decision = decide(batch, units, span, at)
        if not span.tentative or (decision and decision.final):
            kept.append((span, decision))
    if implicit := _implicit(batch, units, kept):
        kept = sorted(kept + implicit, key=lambda pair: pair[0].start)
    return kept


def _implicit(
    batch: Batch, units: Units, explicit: list[tuple[Span, Decision | None]]
) -> list[tuple[Span, Decision | None]]:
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
    found: list[tuple[Span, Decision | None]] = []
    for token in candidates:
        key = bisect_right(clauses, token), batch.types[token].sense.implied
        if token not in used and key not in taken:
            span = Span(token, token + 1, implicit=True)
            decision = decide(batch, units, span, units.unit_of(token))
            if decision and decision.sign:
                found.append((span, decision))
                taken.add(key)
    return found
