"""Triplet files: `text####[...]`, with word indices (ASTE) or with terms and categories (M-ABSA)."""

import re

from arabsa.corpora.builder import Builder, parse_label
from arabsa.corpora.polarities import parse_polarity
from arabsa.corpora.records import Label

SEPARATOR = "####"
# Not read as Python literals, because published files leave apostrophes inside terms unescaped.
_BETWEEN = re.compile(r"\) ?, ?\((?=\[)|(?<=[^\d\[ ]) ?\] ?, ?\[|(?<=['\"])\) ?, ?\(")
_INDICES = re.compile(r"\[([-\d, ]*)\] ?, ?\[[-\d, ]*\] ?,(.*)").fullmatch
_SHAPE = "Write text####[['term', 'category', 'positive']] or text####[([0], [1], 'POS')]"


def read_triplets(source: str, builder: Builder) -> None:
    """Add each line."""
    for number, line in enumerate(source.split("\n"), 1):
        if not line.strip():
            continue
        place = f"line {number}"
        with builder.optional(place):
            text, separator, listed = line.rpartition(SEPARATOR)
            listed = " ".join(listed.split())
            if not separator or listed[:1] + listed[-1:] != "[]":
                raise ValueError(f"it does not end in a list of triplets. {_SHAPE}")
            inner = listed[1:-1].strip()
            words = [match.span() for match in re.finditer(r"\S+", text)]
            labels = []
            for rank, triplet in enumerate(_BETWEEN.split(inner[1:-1]) if inner else [], 1):
                with builder.optional(f"{place}, triplet {rank}"):
                    labels.append((place, _label(triplet.strip(), text, words)))
            builder.add(text, labels)


def _label(triplet: str, text: str, words: list[tuple[int, int]]) -> Label:
    if indexed := _INDICES(triplet):
        indices, polarity = [int(index) for index in re.findall(r"-?\d+", indexed[1])], parse_polarity(indexed[2])
        if indices in ([], [-1]):
            return Label(None, None, None, polarity)
        if min(indices) < 0 or max(indices) >= len(words):
            raise ValueError(f"a word index lies outside the text's {len(words)} words. Count them from 0")
        start, end = words[min(indices)][0], words[max(indices)][1]
        return Label(text[start:end], start, end, polarity)
    fields = [field.strip(" '\"") for field in triplet.rsplit(",", 2)]
    if len(fields) < 3:
        raise ValueError(f"a triplet has fewer than three parts. {_SHAPE}")
    return parse_label(fields[0], None, None, parse_polarity(fields[2]), fields[1])
