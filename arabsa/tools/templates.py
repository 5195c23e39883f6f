"""A new pack to start from."""

from pathlib import Path

from arabsa.errors import GrammarError, suggestion
from arabsa.files import StrPath
from arabsa.language.rules.packs import shipped_domains

_TEMPLATE = """\
# Edit, save, and load again. Entries match whatever the spelling, inflection and clitics, and may be phrases.
format: 2
extends: {extends}

# What people review, by category.
aspects:
#  COFFEE:
#    - اسبريسو
#    - قهوة مختصة

# Other words for one thing, which the report then counts as one.
synonyms:
#  اسبريسو: اكسبريسو، سبريسو

# Words of praise and of blame. Under a category, a word counts only there.
positive:
#  - موزون
#  - COFFEE:
#      - ثقيل
negative:
#  - محروق

# Words of blame that say what went wrong, under a name of your choice.
problems:
#  bitter: علقم، مرارة

# What the report calls your categories and problems.
names:
#  en:
#    bitter: Bitter coffee
#  ar:
#    COFFEE: القهوة

# Words that are neither aspects nor opinions in this domain.
ignore:
#  - فرع

# Patterns, for what a list cannot say. See docs/grammar.md.
polarity_rules:
#  waited-long:
#    match: opinion=("ينتظر" <ANY>{{0,2}} "ساعة")
#    category: WAITING
#    problem: late
"""


def new_pack(path: StrPath, extends: str = "general") -> None:
    """Write a commented, empty pack. An existing file is never replaced."""
    if extends not in shipped_domains():
        raise GrammarError(f"There is no domain {extends!r}. {suggestion(extends, shipped_domains())}")
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(_TEMPLATE.format(extends=extends))
    except OSError as error:
        raise GrammarError(f"{path}: {error.strerror}. Choose another name.") from error
