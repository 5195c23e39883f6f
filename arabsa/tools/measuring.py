"""Precision and coverage of each rule on labelled reviews."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import jobs
from arabsa.corpora import Corpus, read_corpus
from arabsa.evaluation.comparison import spans, term_key
from arabsa.files import StrPath
from arabsa.results import POLARITIES, polarity_of


class RuleScore(NamedTuple):
    """Percentages. `kind` is span, polarity or vote, and `classifier` is its precision on the same aspects."""

    rule: str
    kind: str
    wins: int
    coverage: float
    precision: float
    classifier: float | None


def rule_scores(analyzer: Analyzer, corpus: Corpus | StrPath) -> list[RuleScore]:
    """Polarity rules are scored on the positive and negative gold aspects, and span rules on what they give.

    Rules that never win are left out.
    """
    examples = (corpus if isinstance(corpus, Corpus) else read_corpus(corpus)).examples
    outcomes: dict[tuple[str, str], list[tuple[bool, bool]]] = defaultdict(list)
    totals, done = {"span": 0, "polarity": 0}, 0
    for job in jobs((example.text for example in examples), None):
        part, done = examples[done : done + len(job.texts)], done + len(job.texts)
        gold = [spans(example.labels) for example in part]
        for proposal in analyzer.trace(job.texts, list(map(list, gold))).proposals:
            at, decision = proposal.mention, proposal.mention.decision
            polarity = gold[at.text][at.start, at.end]
            totals["polarity"] += polarity != "neutral"
            if decision and polarity != "neutral":
                answers = polarity_of(decision.sign), POLARITIES[int(np.argmax(proposal.chances))]
                kind = "polarity" if decision.final else "vote"
                outcomes[decision.rule.name, kind].append((answers[0] == polarity, answers[1] == polarity))
        found = analyzer.trace(job.texts).mentions
        terms = [{term_key(label.aspect) for label in example.labels if label.aspect} for example in part]
        totals["span"] += len(found)
        for at in found:
            if at.span.rule:
                is_right = term_key(job.texts[at.text][at.start : at.end]) in terms[at.text]
                outcomes[at.span.rule.name, "span"].append((is_right, False))
    scores = []
    for (name, kind), pairs in outcomes.items():
        own, classifier = (100 * sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        coverage = 100 * len(pairs) / totals["span" if kind == "span" else "polarity"]
        scores.append(RuleScore(name, kind, len(pairs), coverage, own, None if kind == "span" else classifier))
    return sorted(scores, key=lambda score: (score.kind, -score.wins))
