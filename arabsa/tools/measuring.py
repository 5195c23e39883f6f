"""How often each rule is right on labelled reviews, beside the model alone in the same places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import jobs
from arabsa.analyzer.stages import Trace
from arabsa.corpora import Corpus, Example, Label, read_corpus
from arabsa.evaluation.comparison import term_key
from arabsa.files import StrPath
from arabsa.predictors.seam import Mention
from arabsa.results import SIGNS


class RuleScore(NamedTuple):
    """Percentages. `kind` is span, polarity or vote, and `classifier` is the model's precision in the same places."""

    rule: str
    kind: str
    wins: int
    coverage: float
    precision: float
    classifier: float

    @property
    def gain(self) -> int:
        """How many more answers the rule gets right than the model would."""
        return round(self.wins * (self.precision - self.classifier) / 100)


class _Outcome(NamedTuple):
    rule: str
    kind: str
    rule_is_right: bool
    model_is_right: bool


def rule_scores(analyzer: Analyzer, corpus: Corpus | StrPath) -> list[RuleScore]:
    """Scores the rules as the analyser runs them. Those that never win are left out.

    Where nothing is labelled, the right answer is none. `coverage` is the share of all opinions.
    """
    examples = (corpus if isinstance(corpus, Corpus) else read_corpus(corpus)).examples
    outcomes: dict[tuple[str, str], list[_Outcome]] = defaultdict(list)
    opinions = done = 0
    for job in jobs((example.text for example in examples), None):
        traced = analyzer.trace(job.texts)
        for outcome in _outcomes(traced, examples[done : done + len(job.texts)]):
            outcomes[outcome.rule, outcome.kind].append(outcome)
        opinions, done = opinions + len(traced.verdicts), done + len(job.texts)
    scores = []
    for (rule, kind), own in outcomes.items():
        precision = 100 * sum(outcome.rule_is_right for outcome in own) / len(own)
        model = 100 * sum(outcome.model_is_right for outcome in own) / len(own)
        scores.append(RuleScore(rule, kind, len(own), 100 * len(own) / opinions, precision, model))
    return sorted(scores, key=lambda score: (score.kind, -score.wins))


def _outcomes(traced: Trace, examples: Sequence[Example]) -> Iterator[_Outcome]:
    tagged = {token: span for span in traced.tagged for token in range(span.start, span.end)}
    starts, ends, spans_seen = traced.batch.starts, traced.batch.ends, set()
    for verdict in traced.verdicts:
        proposal, mention = verdict.proposal, verdict.proposal.mention
        example = examples[mention.text]
        labels = [label for label in example.labels if _is_about(label, mention, example.text)]
        signs = {SIGNS[label.polarity] for label in labels}
        if (decision := mention.decision) and (verdict.rule == decision.rule.name or not decision.final):
            model_is_right = not signs if proposal.weak else proposal.sign in signs
            kind = "polarity" if decision.final else "vote"
            yield _Outcome(decision.rule.name, kind, decision.sign in signs, model_is_right)
        if (span := mention.span).rule and span.start not in spans_seen:
            spans_seen.add(span.start)
            terms = {term_key(label.aspect) for label in labels if label.aspect}
            is_right = term_key(example.text[mention.start : mention.end]) in terms
            own = next((tagged[token] for token in range(span.start, span.end) if token in tagged), None)
            model_is_right = (
                term_key(example.text[starts[own.start] : ends[own.end - 1]]) in terms if own else not terms
            )
            yield _Outcome(span.rule.name, "span", is_right, model_is_right)


def _is_about(label: Label, mention: Mention, text: str) -> bool:
    """Whether a label is of this aspect or, for an implicit mention, of these opinion words."""
    if mention.span.implicit and not label.trigger:
        return label.aspect is None
    place = label.trigger if mention.span.implicit and label.trigger else label
    if place.start is None or place.end is None:
        return term_key(label.aspect or "") == term_key(text[mention.start : mention.end])
    return place.start < mention.end and mention.start < place.end
