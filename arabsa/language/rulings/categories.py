"""The category that a pack's words give an opinion."""

from arabsa.language.rulings.decisions import Decision
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span, head_sense

GENERAL = "GENERAL"


def listed_category(batch: Batch, span: Span, decision: Decision | None) -> str | None:
    """The aspect word's category or, for the thing reviewed as a whole, the one implied: الفندق باهظ is of price."""
    types = batch.types
    own = None if span.implicit else head_sense(batch, span).category
    if own and own not in batch.grammar.whole:
        return own
    if decision:
        for token in (decision.start, decision.end, decision.start - 1, span.start - 1, span.start - 2):
            sense = types[token].sense
            # Beside the opinion only a word with no polarity of its own counts, such as موقعيا (as to location).
            if sense.implied and (token == decision.start or not sense.signs):
                return sense.implied
    return own
