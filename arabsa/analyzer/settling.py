"""Who decides: the one place where a model's proposals are weighed against the rules."""

from collections.abc import Sequence

from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import ENCLITIC
from arabsa.predictors.seam import Proposal, Verdict


def settle(batch: Batch, proposals: Sequence[Proposal]) -> list[Verdict]:
    """The opinions that stand. A rule overrules the model, unless it only votes."""
    verdicts, grammar = [], batch.grammar
    for proposal in proposals:
        decision = proposal.mention.decision
        category = grammar.renamed(proposal.category) if grammar.renames else proposal.category
        # A vote that the model follows still shows its words.
        if decision and (decision.final or (decision.sign == proposal.sign and not proposal.weak)):
            end = decision.end
            while end and batch.types[end].flags & ENCLITIC:
                end += 1
            words, rule = (decision.start, end) if end else None, decision.rule.name if decision.final else None
            verdicts.append(Verdict(proposal, decision.sign, category, words, decision.negated, rule))
        elif not proposal.weak:
            verdicts.append(Verdict(proposal, proposal.sign, category))
    return verdicts
