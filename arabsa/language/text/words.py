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
# Scraped text keeps its HTML and escapes. A space may part the "/>" from a tag.
_LINE = r"""[\n\r\v\f\x85\u2028\u2029]++ | \\[nr](?![a-z]) | &\#1[03]; | _x000[AD]_
    | (?i:</?(?:br|p|li|ul|ol|div)(?:\ ?/?>|(?![^\ ])))"""
# What only dresses a word, and so must not part it from its negator: ليست "نظيفة", مو **مريح**, #غير_نظيف.
_DRESSING = r"""\p{Quotation_Mark}++ | [`´]++ | /> | (?i:</?(?:[biu]|em|strong|span)>)
    | &(?:amp;)?(?:nbsp|quot|apos|[lr]aquo|[lr][sd]quo|rlm|lrm|zwn?j|\#0?3[49]|\#160|\#x[aA]0|\#x2[27]);?
    | (?<![\w*~])[*~]++(?=[\w\p{Quotation_Mark}]) | (?<=[\w\p{Quotation_Mark}])[*~]++(?!\w)
    | \#(?=\p{L}) | (?<=[\p{L}\p{M}])_++ | (?<!_)_++(?=\p{L})
    | [(\[{](?=[\p{L}\p{M}]{1,30}[)\]}]) | (?<=[(\[{][\p{L}\p{M}]{1,30})[)\]}]"""
_WORD = regex.compile(
    rf"""(?P<arabic>{_ARABIC}(?:[{_JOINING}]*+{_ARABIC})*+[\p{{M}}\u0640]*+)
    |(?P<line>{_LINE})
    |(?P<link>(?:https?://|www\.)[!-;=?-~]++)
    |{_DRESSING}
    |(?P<number>\d++(?:[.,:/٫٬]\d++)*+(?![a-zA-Z]))
    |(?P<latin>{_OTHER}(?:\p{{M}}|[\p{{Cf}}'’\-]?{_OTHER})*+)
    |(?P<emoji>{_PICTURE}(?:[\p{{M}}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}]|\u200d{_PICTURE})*+|:-?[()])
    |(?P<mark>&(?:amp|[lg]t);|(?P<repeated>[\p{{P}}\p{{S}}])(?P=repeated)*+)""",
    regex.V1 | regex.X,
)
is_plain_arabic = re.compile(r"[ء-غف-ي]+").fullmatch


def written_words(text: str) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each word. Kinds: arabic, latin, number, link, emoji, mark, and line for a break.

    Quotes, the stars and brackets around a word, a hashtag's signs and HTML's spaces are passed over.
    """
    for match in _WORD.finditer(text):
        if kind := match.lastgroup:
            yield kind, *match.span()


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


def overlap(one: Offsets | None, other: Offsets | None) -> bool:
    """Whether two half-open spans share anything."""
    return bool(one and other and one[0] < other[1] and other[0] < one[1])
