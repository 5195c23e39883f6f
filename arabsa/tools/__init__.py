"""The grammar writer's tools: start, check, explain, search, compare and measure a pack, and grow its lexicon."""

from arabsa.tools.checking import Check, check
from arabsa.tools.comparing import Change, compare
from arabsa.tools.concordances import Line, concordance
from arabsa.tools.explaining import Explanation, explain
from arabsa.tools.measuring import RuleScore, rule_scores
from arabsa.tools.suggesting import suggest
from arabsa.tools.suggestions import Suggestions
from arabsa.tools.synonyms import synonyms
from arabsa.tools.templates import new_pack

__all__ = [
    "Change",
    "Check",
    "Explanation",
    "Line",
    "RuleScore",
    "Suggestions",
    "check",
    "compare",
    "concordance",
    "explain",
    "new_pack",
    "rule_scores",
    "suggest",
    "synonyms",
]
