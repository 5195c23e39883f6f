"""Why a sentence got its opinions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import checked_text
from arabsa.analyzer.stages import Trace, analyses
from arabsa.display.escaping import printable
from arabsa.language.rules.declarations import PRIVATE
from arabsa.language.rules.matcher import Match
from arabsa.language.rulings.agreement import constraints_hold
from arabsa.language.rulings.correction import correct_spans, span_matches
from arabsa.language.rulings.decisions import Decision, decide_aspectless, resolve
from arabsa.language.tokens.batch import Batch, Token
from arabsa.language.tokens.units import Units
from arabsa.predictors.seam import Proposal, Verdict
from arabsa.results import Analysis, polarity_of

_DISAGREES = "its aspect and opinion word do not agree as it asks"


class Step(NamedTuple):
    """A rule that matched at an aspect, or a proposal of the model: what it said, and why it won or lost."""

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
    model_steps: tuple[Step, ...]

    def __str__(self) -> str:
        # Arabic stands last on each line, so that terminals do not reorder the columns.
        lines = ["Tokens"]
        for token, (tag, belief) in zip(self.tokens, self.tags, strict=True):
            features = "+".join([token.pos, *sorted(token.features - {token.pos, "negated"})]).replace(PRIVATE, "_")
            lines.append(f"  {tag} {belief:.2f}  {features:<48}  {token.text} ({token.lemma})")
        for title, steps in (("Span rules", self.span_steps), ("Polarity rules", self.polarity_steps)):
            lines.append(title if steps else f"{title}: none matched")
            lines += [f"  {s.rule} ({s.place}) says {s.says}; {s.verdict}: {s.aspect}" for s in steps]
        lines.append("The model" if self.model_steps else "The model: proposed nothing")
        lines += [f"  says {s.says} ({s.place}); {s.verdict}: {s.aspect}" for s in self.model_steps]
        lines.append("Opinions" if self.analysis.opinions else "Opinions: none")
        for o in self.analysis.opinions:
            said = described(o.polarity, o.category, o.problem, o.request)
            lines.append(f"  {said} by {o.rule or 'the model'}: {_pair(o.aspect, o.trigger and o.trigger.text)}")
        return "\n".join(map(printable, lines))

    __repr__ = __str__


def explain(analyzer: Analyzer, text: str) -> Explanation:
    """The tokens, their tags, every rule that matched, what the model proposed, and why one won."""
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
        (*_polarity_steps(batch, traced), *_aspectless_steps(batch, traced)),
        tuple(_model_steps(batch, traced)),
    )


def described(polarity: str, category: str | None, problem: str | None, request: bool) -> str:
    """An opinion in a few words, such as "negative WAITING late"."""
    return " ".join(filter(None, ["request" if request else polarity, category, problem]))


def _words(batch: Batch, start: int, end: int) -> str:
    return batch.texts[0][batch.starts[start] : batch.ends[end - 1]]


def _pair(aspect: str | None, words: str | None) -> str:
    return (aspect or "(implicit)") + (f" | {words}" if words else "")


def _step(batch: Batch, units: Units, at: int, match: Match, says: str, verdict: str) -> Step:
    words = _words(batch, units.token_of(at), units.token_of(match.aspect_end))
    return Step(words, match.rule.name, match.rule.place.short, says, verdict)


def _span_steps(batch: Batch, units: Units) -> list[Step]:
    matcher, winners, steps = batch.grammar.span_rules, dict(span_matches(batch, units)), []
    for at in matcher.openings(units.symbols):
        for match in matcher.matches(units.symbols, at):
            if not constraints_hold(batch, units, units.token_of(at), match):
                verdict = _DISAGREES
            elif at not in winners:
                verdict = "lost to an overlapping aspect"
            else:
                verdict = "won" if match == winners[at] else _lost(match, winners[at])
            steps.append(_step(batch, units, at, match, str(match.rule.outcome), verdict))
    return steps


def _polarity_steps(batch: Batch, traced: Trace) -> list[Step]:
    spans = correct_spans(batch, traced.tagged)
    units, steps = Units(batch, spans), []
    implicit = [
        m.span for m in traced.mentions if m.span.implicit and m.decision and m.decision.rule.anchor == "aspect"
    ]
    for span in sorted([*spans, *implicit], key=lambda span: span.start):
        at, winner = units.unit_of(span.start), None
        for match in batch.grammar.polarity_rules.matches(units.symbols, at):
            decision = resolve(batch, units, span, match)
            if not constraints_hold(batch, units, span.start, match):
                says, verdict = "nothing", _DISAGREES
            elif decision is None:
                says, verdict = "nothing", "its opinion word has no polarity for this aspect"
            elif winner:
                says, verdict = polarity_of(decision.sign), _lost(match, winner)
            else:
                says, verdict, winner = polarity_of(decision.sign), _fate(traced, decision), match
            steps.append(_step(batch, units, at, match, says, verdict))
    return steps


def _aspectless_steps(batch: Batch, traced: Trace) -> Iterator[Step]:
    for decision in decide_aspectless(batch, correct_spans(batch, traced.tagged)):
        rule, words = decision.rule, _words(batch, decision.start, decision.end)
        yield Step(words, rule.name, rule.place.short, polarity_of(decision.sign), _fate(traced, decision))


def _fate(traced: Trace, decision: Decision) -> str:
    """What became of the best match at one place."""
    if all(mention.decision != decision for mention in traced.mentions):
        return "lost its words to another rule" if decision.final else "only votes, and the model found nothing there"
    if not decision.final:
        return "won, as a vote"
    if any(v.rule == decision.rule.name and v.proposal.mention.decision == decision for v in traced.verdicts):
        return "won"
    return "won, but the model or your pack ruled it out"


def _model_steps(batch: Batch, traced: Trace) -> Iterator[Step]:
    verdicts = {id(verdict.proposal): verdict for verdict in traced.verdicts}
    for proposal in traced.proposals:
        span, words = proposal.mention.span, proposal.words
        aspect = None if span.implicit else _words(batch, span.start, span.end)
        says = described(polarity_of(proposal.sign), proposal.category, proposal.problem, proposal.request)
        chances = f"belief {proposal.belief:.2f}, polarity {max(proposal.chances):.2f}"
        outcome = _outcome(proposal, says, verdicts.get(id(proposal)))
        yield Step(_pair(aspect, _words(batch, words.start, words.stop) if words else None), "", chances, says, outcome)


def _outcome(proposal: Proposal, says: str, verdict: Verdict | None) -> str:
    if verdict is None:
        return (
            "too doubtful, so left out" if proposal.weak else "left out: ignored, or its words went to another opinion"
        )
    settled = described(polarity_of(verdict.sign), verdict.category, verdict.problem, verdict.request)
    if settled == says:
        return f"confirmed by rule {verdict.rule}" if verdict.rule else "stands"
    rule = decision.rule if verdict.rule and (decision := proposal.mention.decision) else None
    by_rule = verdict.sign != proposal.sign or (rule and (rule.category or rule.problem or rule.request))
    return (
        f"overruled by rule {verdict.rule}, to {settled}" if by_rule else f"overruled by the pack's words, to {settled}"
    )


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
