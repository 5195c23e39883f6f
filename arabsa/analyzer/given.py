"""Finds the tokens of aspects that the caller gives, as words or as offsets."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from operator import index

from arabsa.analyzer.batching import Aspects
from arabsa.errors import InputError
from arabsa.language.rulings.decisions import decide_given
from arabsa.language.text.spelling import fold
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.language.tokens.vocabulary import CLITIC, ENCLITIC
from arabsa.predictors.seam import Mention


def given_mentions(batch: Batch, aspects: Sequence[Aspects]) -> list[Mention]:
    """Each text's given aspects, in their order, with what the rules say of them."""
    found = [(number, *one) for number, given in enumerate(aspects) for one in given_spans(batch, number, given)]
    decisions = decide_given(batch, [span for _, span, _, _ in found])
    return [
        Mention(span, decision, number, start, end)
        for (number, span, start, end), decision in zip(found, decisions, strict=True)
    ]


def given_spans(batch: Batch, number: int, aspects: Aspects) -> Iterator[tuple[Span, int, int]]:
    """Each aspect of one text as tokens, and as offsets. A word that is given again means its next mention."""
    text, first, stop = batch.texts[number], int(batch.first[number]), int(batch.stop[number])
    starts, ends = batch.starts[first:stop].tolist(), batch.ends[first:stop].tolist()
    mentions: dict[str, Iterator[tuple[int, int]]] = {}
    for aspect in aspects:
        if isinstance(aspect, str):
            if aspect not in mentions:
                mentions[aspect] = cycle(_mentions(text, aspect.strip(), starts, ends))
            start, end = next(mentions[aspect])
        else:
            start, end = _offsets(text, aspect)
        if not (tokens := batch.under(number, start, end)):
            raise InputError(f"The aspect at ({start}, {end}) holds no word. Check its offsets.")
        low, high = tokens.start, tokens.stop
        while low + 1 < high and batch.flags[low] & (CLITIC | ENCLITIC) == CLITIC:
            low += 1
        yield Span(low, high + bool(batch.flags[high] & ENCLITIC), True), start, end


def _offsets(text: str, aspect: tuple[int, int]) -> tuple[int, int]:
    try:
        start, end = map(index, aspect)
    except (TypeError, ValueError):
        raise TypeError(f"An aspect is a word or a (start, end) pair, not {aspect!r}.") from None
    if not 0 <= start < end <= len(text):
        raise InputError(f"The aspect ({start}, {end}) is not inside the text of {len(text)} characters.")
    return start, end


def _mentions(text: str, aspect: str, starts: list[int], ends: list[int]) -> list[tuple[int, int]]:
    """Where the words stand: as whole tokens if they ever do, and in another spelling if not in this one."""
    found = [match.span() for match in re.finditer(re.escape(aspect), text)] if aspect else []
    opening, closing = set(starts), set(ends)
    whole = [(s, e) for s, e in found if e in closing and (s in opening or text[max(s - 2, 0) : s] in ("ال", "لل"))]
    if not found and (wanted := "".join(map(fold, aspect.split()))):
        forms = [fold(text[start:end]) for start, end in zip(starts, ends, strict=True)]
        for low in range(len(forms)):
            high, rest = low, wanted
            while rest and high < len(forms) and rest.startswith(forms[high]):
                high, rest = high + 1, rest[len(forms[high]) :]
            found += [] if rest else [(starts[low], ends[high - 1])]
    if not found:
        raise InputError(f"The aspect {aspect[:80]!r} is not in the text. Give it as it is written there.")
    return whole or found
