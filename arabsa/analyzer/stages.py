"""One batch, from tokens to analyses: the model's aspects, span rules, polarity rules, proposals, verdicts."""

from collections.abc import Sequence
from typing import NamedTuple

from arabsa.analyzer.batching import Aspects
from arabsa.analyzer.given import given_mentions
from arabsa.analyzer.settling import core_of, settle
from arabsa.language.rulings.correction import correct_spans, with_likely
from arabsa.language.rulings.decisions import decide_found
from arabsa.language.rulings.intensity import intensity
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, lemma_of
from arabsa.predictors.confidence import confidence
from arabsa.predictors.seam import Mention, Predictor, Proposal, Reading, Verdict
from arabsa.results import Analysis, Opinion, Trigger, polarity_of


class Trace(NamedTuple):
    """What each stage made of a batch. `tagged` are the model's aspects before the span rules."""

    predictor: Predictor
    batch: Batch
    given: bool
    reading: Reading
    tagged: list[Span]
    mentions: list[Mention]
    proposals: list[Proposal]
    verdicts: list[Verdict]


def trace(predictor: Predictor, batch: Batch, aspects: Sequence[Aspects] | None = None) -> Trace:
    """Run the stages, on the aspects that the model finds or on each text's given ones."""
    reading, given = predictor.read(batch), aspects is not None
    if aspects is None:
        tagged, batch = reading.aspects(), with_likely(batch, reading.likely())
        owner, start, end = batch.owner.item, batch.starts.item, batch.ends.item
        mentions = [
            Mention(span, decision, owner(span.start), start(span.start), end(span.end - 1))
            for span, decision in decide_found(batch, correct_spans(batch, tagged))
        ]
    else:
        tagged, mentions = [], given_mentions(batch, aspects)
    proposals = reading.propose(mentions, given)
    return Trace(predictor, batch, given, reading, tagged, mentions, proposals, settle(batch, proposals, given))


def analyses(traced: Trace, min_confidence: float = 0.0) -> list[Analysis]:
    texts = traced.batch.texts
    found: list[list[Opinion]] = [[] for _ in texts]
    for verdict in traced.verdicts:
        found[verdict.proposal.mention.text].append(_opinion(traced, verdict))
    scores = traced.reading.scores(found)
    if min_confidence and not traced.given:
        found = [[opinion for opinion in opinions if opinion.confidence >= min_confidence] for opinions in found]
    return list(map(Analysis, texts, map(tuple, found), map(polarity_of, scores), scores))


def _opinion(traced: Trace, verdict: Verdict) -> Opinion:
    batch, mention = traced.batch, verdict.proposal.mention
    text, trigger, strength = batch.texts[mention.text], None, float(verdict.sign != 0)
    if verdict.words:
        low, high = batch.starts.item(verdict.words.start), batch.ends.item(verdict.words.stop - 1)
        trigger = Trigger(text[low:high], low, high)
        strength *= intensity(batch, *core_of(batch, verdict), verdict.negated)
    row, signals = traced.reading.signals(verdict, traced.given)
    sure = confidence(signals, traced.predictor.calibration[row])
    said = polarity_of(verdict.sign), sure, strength, verdict.category, trigger, verdict.negated, verdict.rule
    if mention.span.implicit:
        return Opinion(None, None, None, *said, None, verdict.problem, verdict.request)
    aspect, lemma = text[mention.start : mention.end], lemma_of(batch, mention.span)
    return Opinion(aspect, mention.start, mention.end, *said, lemma, verdict.problem, verdict.request)
