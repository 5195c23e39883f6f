"""Cutting text into written words, numbers, emoji and punctuation."""

import re
from collections.abc import Iterator

import regex

from arabsa.language.text.spelling import normalize

# Where some words start and end in a text.
Offsets = tuple[int, int]
_JOINING = r"\p{M}\p{Cf}\u0640"
_ARABIC = r"[\p{Arabic}&&\p{L}]"
_OTHER = r"[[\p{L}\p{N}]--[\p{Arabic}\u0640]]"
_PICTURE = r"[\p{Extended_Pictographic}\p{Regional_Indicator}]"
_WORD = regex.compile(
    rf"""(?P<line>[\n\r\v\f\x85\u2028\u2029]++)
    |(?P<link>(?:https?://|www\.)[!-~]++)
    |(?P<arabic>{_ARABIC}(?:[{_JOINING}]*+{_ARABIC})*+[\p{{M}}\u0640]*+)
    |(?P<number>\d++(?:[.,:/٫٬]\d++)*+(?![a-zA-Z]))
    |(?P<latin>{_OTHER}(?:\p{{M}}|[\p{{Cf}}'’\-]?{_OTHER})*+)
    |(?P<emoji>{_PICTURE}(?:[\p{{M}}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}]|\u200d{_PICTURE})*+|:-?[()])
    |(?P<mark>(?P<repeated>[\p{{P}}\p{{S}}])(?P=repeated)*+)""",
    regex.V1 | regex.X,
)
is_plain_arabic = re.compile(r"[ء-غف-ي]+").fullmatch


def written_words(text: str) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each word. Kinds: arabic, latin, number, link, emoji, mark, and line for a break."""
    for match in _WORD.finditer(text):
        yield match.lastgroup or "", *match.span()


def letter_ends(word: str, normal: str) -> list[int]:
    """For each letter of a word's normal form, where it ends in the word, with its diacritics and stretching."""
    ends: list[int] = []
    for end, character in enumerate(word, 1):
        for letter in normalize(character):
            if len(ends) < len(normal) and normal[len(ends)] == letter:
                ends.append(end)
        if ends:
            ends[-1] = end
    return ends + [len(word)] * (len(normal) - len(ends))
