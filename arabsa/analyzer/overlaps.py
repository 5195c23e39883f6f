"""The end of settling: where two verdicts claim the same words, which of them stands."""

from collections.abc import Mapping

from arabsa.predictors.seam import Verdict


def without_overlaps(verdicts: list[Verdict]) -> list[Verdict]:
    return _without_repeats(_without_borrowed(_without_overruled(verdicts)))


def _without_overruled(verdicts: list[Verdict]) -> list[Verdict]:
    """A rule speaks for all that it matched: in كان ممتازا وصار سيئا (was great, is now bad) no praise is left."""
    ruled: dict[int, Verdict] = {}
    for verdict in verdicts:
        if verdict.rule and (decision := verdict.proposal.mention.decision):
            ruled |= dict.fromkeys(decision.reach, verdict)
    return [
        verdict
        for verdict in verdicts
        if verdict.rule or verdict.proposal.taught.sign or not _is_overruled(verdict, ruled)
    ]


def _is_overruled(verdict: Verdict, ruled: Mapping[int, Verdict]) -> bool:
    """Whether a rule has read these opinion words otherwise, or has already said the same of their aspect."""
    for token in verdict.proposal.words or ():
        if rival := ruled.get(token):
            is_repeat = rival.proposal.mention is verdict.proposal.mention and rival.category == verdict.category
            if rival.sign != verdict.sign or is_repeat:
                return True
    return False


def _without_borrowed(verdicts: list[Verdict]) -> list[Verdict]:
    """Words that a rule gives to one aspect do not also go to an aspect outside its match that has words of its own."""
    reaches: dict[int, list[range]] = {}
    for verdict in verdicts:
        if verdict.rule and verdict.words and (decision := verdict.proposal.mention.decision):
            reaches.setdefault(verdict.words.start, []).append(decision.reach)

    def is_borrowed(verdict: Verdict) -> bool:
        others = reaches.get(verdict.words.start, []) if verdict.words and not verdict.rule else []
        is_outside = not any(verdict.proposal.mention.span.start in reach for reach in others)
        return bool(others) and is_outside and not verdict.proposal.taught.sign

    judged = {verdict.proposal.mention.span.start for verdict in verdicts if not is_borrowed(verdict)}
    return [v for v in verdicts if not (is_borrowed(v) and v.proposal.mention.span.start in judged)]


def _without_repeats(verdicts: list[Verdict]) -> list[Verdict]:
    """Opinion words go to a user's rule with no aspect alone, and words that have an aspect are not implicit too."""
    claims = [(verdict.proposal.words, _claim(verdict)) for verdict in verdicts]
    strongest: dict[int, int] = {}
    for words, claim in claims:
        if words and claim >= strongest.get(words.start, 0):
            strongest[words.start] = claim
    return [
        verdict
        for verdict, (words, claim) in zip(verdicts, claims, strict=True)
        if not words or claim >= strongest[words.start]
    ]


def _claim(verdict: Verdict) -> int:
    mention = verdict.proposal.mention
    if not mention.span.implicit or (verdict.proposal.taught.problem and not verdict.rule):
        return 2
    if not (verdict.rule and mention.decision):
        return 0
    return 3 if mention.decision.rule.is_users else 1
