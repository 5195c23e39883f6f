"""Who decides: the one place where a model's proposals are weighed against the rules.

The user's pack comes first, then the user's labels, then the shipped rules, and then the model.
"""

from collections.abc import Sequence

from arabsa.analyzer.overlaps import without_overlaps
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.declarations import TOPICS
from arabsa.language.rules.senses import NO_SENSE, Sense, covers
from arabsa.language.rulings.categories import listed_category
from arabsa.language.rulings.decisions import Decision
from arabsa.language.rulings.intensity import DEGREES
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import head_sense
from arabsa.language.tokens.vocabulary import CLITIC, ENCLITIC, NEGATOR, TRIGGER
from arabsa.predictors.seam import Proposal, Verdict

# Stands as the rule where a trigger of the user's pack decides and no rule matches.
OWN_WORD = "own-word"


def settle(batch: Batch, proposals: Sequence[Proposal], given: bool = False) -> list[Verdict]:
    """The opinions that stand, in the order of their proposals. A `given` aspect never gives way to another."""
    verdicts = [verdict for proposal in proposals if (verdict := _verdict(batch, proposal))]
    return verdicts if given else without_overlaps(verdicts)


def _verdict(batch: Batch, proposal: Proposal) -> Verdict | None:
    span, words, decision = proposal.mention.span, proposal.words, proposal.decision()
    head = NO_SENSE if span.implicit else head_sense(batch, span)
    # The user's entries among the opinion words. With no pack of theirs there is nothing to look for.
    own = [batch.types[token].sense for token in words] if words and batch.grammar.pack.sources else []
    ignored = own and (head.ignored_by_user or _is_ignored(batch, words or range(0)))
    said = _users_sign(batch, proposal, head) if own else None
    if said and decision and span.implicit and not (decision.rule.is_users or decision.rule.outcome):
        # That rule only read the word's polarity, and without the category that it may be tied to.
        decision = None
    if proposal.taught.sign and decision and _labels_overrule(proposal, decision, head, own):
        decision = None
    if decision and decision.final and (decision.rule.is_users or not ignored):
        if proposal.refuted and not (decision.rule.is_users or head.category_is_users or _has_users_trigger(own)):
            return None
        sign, negated, rule = decision.sign, decision.negated, decision.rule.name
    elif ignored:
        return None
    elif said:
        (sign, negated), rule, decision = said, OWN_WORD, None
    elif proposal.weak:
        return None
    else:
        # A vote that the model follows still shows its words.
        decision = decision if decision and decision.sign == proposal.sign else None
        sign, negated, rule = proposal.sign, decision.negated if decision else _has_negator(batch, words), None
    if decision and decision.end and (not words or (span.implicit and decision.rule.is_users)):
        words = range(decision.start, decision.end + _suffixes(batch, decision.end))
    problem, request = _complaint(proposal, decision, own) if sign < 0 else (None, False)
    return Verdict(
        proposal, sign, _category(batch, proposal, decision, head, own), words, negated, rule, problem, request
    )


def _labels_overrule(proposal: Proposal, decision: Decision, head: Sense, own: Sequence[Sense]) -> bool:
    """Whether the user's labels go against a rule that owes nothing to the user's pack."""
    if decision.rule.is_users or _has_users_trigger(own):
        return False
    return not head.category_is_users if proposal.weak else decision.sign != proposal.sign


def _has_users_trigger(senses: Sequence[Sense]) -> bool:
    return any(sense.signs_are_users for sense in senses)


def _is_ignored(batch: Batch, words: range) -> bool:
    """Whether the user has switched off one of these words, and no other is a trigger."""
    tokens = batch.types[words.start : words.stop]
    return any(token.sense.ignored_by_user for token in tokens) and not any(token.flags & TRIGGER for token in tokens)


def _users_sign(batch: Batch, proposal: Proposal, head: Sense) -> tuple[int, bool] | None:
    """The sign that the first trigger gives if it is the user's, and whether a negator flipped it."""
    token = next((token for token in proposal.words or () if batch.types[token].flags & TRIGGER), None)
    # With no listed aspect, a polarity that is tied to a category goes by the model's.
    head = head if head.category else Sense(category=proposal.category)
    if token is None or not (sense := batch.types[token].sense).signs_are_users or (sign := sense.sign(head)) is None:
        return None
    negated = bool(batch.negated[token])
    return -sign if negated else sign, negated


def _has_negator(batch: Batch, words: range | None) -> bool:
    return words is not None and any(token.flags & NEGATOR for token in batch.types[words.start : words.stop])


def _suffixes(batch: Batch, token: int) -> int:
    count = 0
    while batch.types[token + count].flags & ENCLITIC:
        count += 1
    return count


def _complaint(proposal: Proposal, decision: Decision | None, own: Sequence[Sense]) -> tuple[str | None, bool]:
    """The problem that a negative opinion names, and whether it is a request."""
    rule = decision.rule if decision and decision.final else None
    if rule and proposal.taught.problem and not rule.is_users:
        rule = None
    ruled = (rule.problem, rule.request) if rule and (rule.problem or rule.request) else None
    if not (ruled and rule and rule.is_users):
        for sense in own:
            if sense.problem_is_users:
                return sense.problem, False
    return ruled or (proposal.problem, proposal.request)


def _category(batch: Batch, proposal: Proposal, decision: Decision | None, head: Sense, own: Sequence[Sense]) -> str:
    grammar, category = batch.grammar, proposal.category
    rule = decision.rule if decision and decision.final and decision.rule.category else None
    is_whole = head.category in grammar.whole
    # Opinion words that imply the model's topic outweigh a shipped pack's aspect word: الشحن غالي is of price.
    is_implied = any(batch.types[token].sense.implied == category for token in proposal.words or ())
    is_firm = head.category_is_firm and not is_whole and not is_implied
    if rule and rule.is_users:
        listed = rule.category
    elif head.category_is_users and not is_whole:
        listed = head.category
    elif implied := next((sense.implied for sense in own if sense.implied_is_users), None):
        listed = implied
    elif head.category_is_users:
        listed = listed_category(batch, proposal.mention.span, decision)
    elif rule:
        listed = rule.category
    elif is_firm or grammar.topic_of.get(head.category or "") == category:
        listed = head.category
    elif is_whole and proposal.taught.names:
        listed = listed_category(batch, proposal.mention.span, decision)
        listed = None if listed == head.category else listed
    else:
        listed = None
    # A learnt category such as ROOMS#CLEANLINESS agrees with the pack's ROOMS.
    if listed and not covers(listed, category):
        is_users = (rule and rule.is_users) or head.category_is_users or any(sense.implied_is_users for sense in own)
        category = _steered(grammar, proposal, listed, bool(is_users))
    return grammar.renamed(category) if grammar.renames else category


def _steered(grammar: Grammar, proposal: Proposal, listed: str, is_users: bool) -> str:
    """The category of a proposal that a pack lists under another. Only the user's pack adds to a model's own names."""
    taught = proposal.taught
    if taught.category and not is_users:
        return proposal.category
    for name in taught.names:
        if covers(listed, name) or covers(listed, grammar.renamed(name)):
            return name
    is_foreign = taught.names and (not is_users or (taught.closed and listed in TOPICS))
    return proposal.category if is_foreign else listed


def core_of(batch: Batch, verdict: Verdict) -> tuple[int, int]:
    """The tokens that carry an opinion, without the negators and the degree words that the model takes in."""
    words, types = verdict.words or range(0), batch.types
    if verdict.proposal.words:
        for token in words:
            if types[token].flags & TRIGGER:
                return token, token + 1 + _suffixes(batch, token + 1)
        core = [t for t in words if not types[t].flags & (NEGATOR | CLITIC) and not types[t].sense.classes & DEGREES]
        if core:
            return core[0], core[-1] + 1 + _suffixes(batch, core[-1] + 1)
    return words.start, words.stop
