"""Why a sentence got its opinions."""

from dataclasses import dataclass
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import checked_text
from arabsa.analyzer.stages import Trace, analyses
from arabsa.display.escaping import printable
from arabsa.language.rules.matcher import Match
from arabsa.language.rulings.correction import correct_spans, span_matches
from arabsa.language.rulings.decisions import resolve
from arabsa.language.tokens.batch import Batch, Token
from arabsa.language.tokens.units import Units
from arabsa.results import POLARITIES, Analysis, polarity_of


class Step(NamedTuple):
    """A rule that matched at an aspect, what it said, and why it won or lost."""

    aspect: str
    rule: str
    place: str
    says: str
    verdict: str


@dataclass(frozen=True)
class Explanation:
    """`tags` holds the tagger's N, B or E for each token, with its belief that the token is in an aspect."""

    analysis: Analysis
    tokens: tuple[Token, ...]
    tags: tuple[tuple[str, float], ...]
    span_steps: tuple[Step, ...]
    polarity_steps: tuple[Step, ...]

    def __str__(self) -> str:
        # Arabic stands last on each line, so that terminals do not reorder the columns.
        lines = ["Tokens"]
        for token, (tag, belief) in zip(self.tokens, self.tags, strict=True):
            features = "+".join([token.pos, *sorted(token.features - {token.pos, "negated"})])
            lines.append(f"  {tag} {belief:.2f}  {features:<48}  {token.text} ({token.lemma})")
        for title, steps in (("Span rules", self.span_steps), ("Polarity rules", self.polarity_steps)):
            lines.append(title if steps else f"{title}: none matched")
            lines += [f"  {s.rule} ({s.place}) says {s.says}; {s.verdict}: {s.aspect}" for s in steps]
        lines.append("Opinions" if self.analysis.opinions else "Opinions: none")
        for o in self.analysis.opinions:
            lines.append(f"  {o.polarity} {o.category} by {o.rule or 'the classifier'}: {o.aspect or '(implicit)'}")
        return "\n".join(map(printable, lines))

    __repr__ = __str__


def explain(analyzer: Analyzer, text: str) -> Explanation:
    """The tokens, their tags, every rule that matched, and why one won."""
    traced = analyzer.trace([checked_text(text)])
    batch = traced.batch
    tags = ["N"] * len(batch)
    for span in traced.tagged:
        tags[span.start : span.end] = "B" + "E" * (span.end - span.start - 1)
    beliefs = list(zip(tags, traced.reading.inside.round(2).tolist(), strict=True))
    return Explanation(
        analyses(traced, analyzer.min_confidence)[0],
        tuple(batch.tokens(0)),
        tuple(beliefs[batch.first[0] : batch.stop[0]]),
        tuple(_span_steps(batch, Units(batch, traced.tagged))),
        tuple(_polarity_steps(batch, traced)),
    )


def _step(batch: Batch, units: Units, at: int, match: Match, says: str, verdict: str) -> Step:
    words = batch.texts[0][batch.starts[units.token_of(at)] : batch.ends[units.token_of(match.aspect_end) - 1]]
    return Step(words, match.rule.name, match.rule.place.short, says, verdict)


def _span_steps(batch: Batch, units: Units) -> list[Step]:
    matcher, winners, steps = batch.grammar.span_rules, dict(span_matches(batch, units)), []
    for at in matcher.openings(units.symbols):
        for rank, match in enumerate(matcher.matches(units.symbols, at)):
            verdict = (
                "lost to an overlapping aspect" if at not in winners else _lost(match, winners[at]) if rank else "won"
            )
            steps.append(_step(batch, units, at, match, str(match.rule.outcome), verdict))
    return steps


def _polarity_steps(batch: Batch, traced: Trace) -> list[Step]:
    spans = correct_spans(batch, traced.tagged)
    units, steps = Units(batch, spans), []
    for span in sorted([*spans, *(m.span for m in traced.mentions if m.span.implicit)], key=lambda span: span.start):
        at, winner = units.unit_of(span.start), None
        for match in batch.grammar.polarity_rules.matches(units.symbols, at):
            decision = resolve(batch, units, span, match)
            if decision is None:
                says, verdict = "nothing", "its opinion word has no polarity for this aspect"
            elif winner:
                says, verdict = polarity_of(decision.sign), _lost(match, winner)
            else:
                says, verdict, winner = polarity_of(decision.sign), "won" if decision.final else "won, as a vote", match
            steps.append(_step(batch, units, at, match, says, verdict))
    for proposal in traced.proposals:
        mention = proposal.mention
        if not (mention.decision and mention.decision.final):
            odds = ", ".join(f"{name} {chance:.2f}" for name, chance in zip(POLARITIES, proposal.chances, strict=True))
            verdict = "a doubtful neutral mention is left out" if proposal.weak else "decided"
            aspect = batch.texts[0][mention.start : mention.end]
            steps.append(Step(aspect, "the classifier", odds, polarity_of(proposal.sign), verdict))
    return steps


def _lost(match: Match, winner: Match) -> str:
    if winner.rule.layer > match.rule.layer:
        reason = "a later pack"
    elif winner.rule.priority > match.rule.priority:
        reason = f"priority {winner.rule.priority} over {match.rule.priority}"
    elif winner.end - winner.start > match.end - match.start:
        reason = "a longer match"
    else:
        reason = "further left" if winner.start < match.start else "earlier in the file"
    return f"lost to {winner.rule.name} ({reason})"
