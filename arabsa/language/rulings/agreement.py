"""Whether an adjective can belong to a noun: محترمين (respectful, plural) fits العمال (the workers), not المطعم.

Only a sure clash counts. Writers use the masculine singular of any noun (الخدمة ممتاز) and a plural of any group of
people (الطاقم محترمين). With `strict`, the first of these clashes too.
"""

from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.declarations import PRIVATE
from arabsa.language.rules.matcher import Match
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Units
from arabsa.language.tokens.vocabulary import TokenType

_ADJECTIVE, _FEMININE = BITS["A"], BITS["fem"]
_SEVERAL = BITS["plural"] | BITS["dual"]
_DEFINITE = BITS["def"] | BITS["poss"] | BITS["proper"]
_UNINFLECTED = BITS["elative"] | BITS["phrase"] | BITS["latin"]
_UNKNOWN = BITS["guessed"] | BITS["proper"] | BITS["latin"] | BITS["phrase"]
# Word classes: nouns that are feminine with no ending, as أرض; groups, as طاقم; adjectives with one form, as تمام.
_FEMININE_NOUN, _COLLECTIVE, _INVARIABLE = (PRIVATE + name for name in ("feminine", "collective", "invariable"))


def constraints_hold(batch: Batch, units: Units, aspect: int, match: Match) -> bool:
    """Whether the aspect at this token and the first opinion word meet the rule's `agree` and `disagree`."""
    if not (match.opinion and (match.rule.agree or match.rule.disagree)):
        return True
    rule, noun, word = match.rule, batch.types[aspect], batch.types[units.token_of(min(match.opinion))]
    # A construct such as خدمة الغرف is definite by its second noun.
    symbols = batch.symbols[aspect : units.token_of(match.aspect_end)]
    is_definite = any(symbol & _DEFINITE for symbol in symbols)

    def agrees(kinds: tuple[str, ...]) -> bool:
        if "definiteness" in kinds and is_definite != bool(word.symbol & _DEFINITE):
            return False
        if not _inflects(word):
            return True
        strict = "strict" in kinds
        if "gender" in kinds and not _gender_fits(noun, word, strict):
            return False
        return "number" not in kinds or _number_fits(noun, word, strict)

    return agrees(rule.agree) and not (rule.disagree and agrees(rule.disagree))


def _inflects(word: TokenType) -> bool:
    if not word.symbol & _ADJECTIVE or word.symbol & _UNINFLECTED:
        return False
    return _INVARIABLE not in word.sense.classes and not word.lemma.endswith("ة")


def _gender_fits(noun: TokenType, adjective: TokenType, strict: bool) -> bool:
    # Any plural may take the feminine singular: الغرف نظيفة, and in dialect الناس كويسة.
    if (noun.symbol | adjective.symbol) & _SEVERAL or _COLLECTIVE in noun.sense.classes:
        return True
    if _FEMININE_NOUN in noun.sense.classes:
        return True
    is_feminine = bool(noun.symbol & _FEMININE) or noun.key.endswith(("ه", "ات"))
    if adjective.symbol & _FEMININE:
        # A final ه that was read as "his" may be a ة.
        return is_feminine or bool(noun.symbol & (_UNKNOWN | BITS["poss"])) or noun.key.endswith(("ا", "اي"))
    return not (strict and noun.symbol & _FEMININE and not adjective.symbol & BITS["poss"])


def _number_fits(noun: TokenType, adjective: TokenType, strict: bool) -> bool:
    if noun.symbol & _UNKNOWN or _COLLECTIVE in noun.sense.classes:
        return True
    is_several = bool(noun.symbol & _SEVERAL) or noun.key.endswith("ات")
    if adjective.symbol & _SEVERAL:
        return is_several
    return not (strict and is_several and not adjective.symbol & (_FEMININE | BITS["poss"]))
