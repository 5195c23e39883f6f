"""How strongly an opinion is put: 0.5 mild, 1 plain, 1.5 strong, 2 very strong, and 0 for a neutral one."""

from arabsa.language.tokens.batch import Batch

DEGREES = frozenset(["intensifier", "softener"])


def intensity(batch: Batch, start: int, end: int, negated: bool) -> float:
    """From the strength of the trigger at these tokens, and the degree words beside it."""
    types = batch.types
    own, near = types[start].sense.classes, types[start - 1].sense.classes | types[end].sense.classes
    if negated:
        # "Not very good" and "not superb" are both milder than "not good".
        return 1.5 if "at_all" in near else 0.5 if "intensifier" in near or "strong" in own else 1.0
    level = 1.5 if "strong" in own else 0.5 if "mild" in own else 1.0
    return level / 2 if "softener" in near else level + 0.5 if "intensifier" in near else level
