"""The span rules: they extend and drop the tagger's aspects, and add others."""

from collections.abc import Sequence
from copy import copy

import numpy as np

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.matcher import Match
from arabsa.language.rulings.agreement import constraints_hold
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, Units
from arabsa.language.tokens.vocabulary import ENCLITIC

# An opinion in a text of so few tokens has little else to be about.
SHORT = 10


def with_likely(batch: Batch, believed: np.ndarray) -> Batch:
    """The batch with the feature `likely` on the tokens that a model half believes in, and on all of a short text."""
    marked, bit, tokens = copy(batch), BITS["likely"], believed.nonzero()[0].tolist()
    marked.symbols = symbols = batch.symbols.copy()
    for first, stop in zip(batch.first.tolist(), batch.stop.tolist(), strict=True):
        if stop - first <= SHORT:
            tokens += range(first, stop)
    for token in tokens:
        symbols[token] |= bit if symbols[token] else 0
    return marked


def span_matches(batch: Batch, units: Units) -> list[tuple[int, Match]]:
    """The rule that wins at each place, with the unit where its aspect begins. No two of their aspects overlap."""
    matcher, symbols = batch.grammar.span_rules, units.symbols
    winners: list[tuple[int, Match]] = []
    for at in matcher.openings(symbols):
        match = matcher.first(symbols, at)
        if match and (match.rule.agree or match.rule.disagree):
            matches = matcher.matches(symbols, at)
            match = next((one for one in matches if constraints_hold(batch, units, units.token_of(at), one)), None)
        if match:
            if not winners or winners[-1][1].aspect_end <= at:
                winners.append((at, match))
            elif match.rule.rank > winners[-1][1].rule.rank:
                winners[-1] = (at, match)
    return winners


def correct_spans(batch: Batch, spans: Sequence[Span]) -> list[Span]:
    """The spans once every winning rule has acted."""
    units = Units(batch, spans)
    corrected: list[Span] = []
    passed = 0
    for at, match in span_matches(batch, units):
        start, end, action = units.token_of(at), units.token_of(match.aspect_end), match.rule.outcome
        end += bool(batch.types[end].flags & ENCLITIC)
        while passed < len(spans) and spans[passed].start < start:
            corrected.append(spans[passed])
            passed += 1
        tagged = False
        while passed < len(spans) and spans[passed].start < end:
            passed, tagged = passed + 1, True
        if action != "drop" and not (corrected and corrected[-1].end > start):
            corrected.append(Span(start, end, tagged, action == "propose" and not tagged, match.rule))
    return corrected + list(spans[passed:])
