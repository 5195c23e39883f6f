"""One opinion as a row of a table or an object of JSON has it, whether arabsa wrote it or someone typed it."""

import re
from collections.abc import Mapping
from typing import Any

from arabsa.corpora.alignment import align, is_placed
from arabsa.corpora.builder import parse_label
from arabsa.corpora.polarities import parse_polarity
from arabsa.corpora.records import Label
from arabsa.language.text.spelling import fold
from arabsa.predictors.network.heads import PROBLEMS
from arabsa.results import Trigger
from arabsa.tables.cells import cell_text

_LIST = re.compile(r"[،,;؛|\n]")
# Finding another spelling reads the whole text again for each opinion.
_LONGEST_TO_SEARCH = 5000
# Excel writes TRUE and FALSE in the language of its menus.
_FLAGS = {fold(word): True for word in ("true", "yes", "y", "x", "1", "1.0", "vrai", "نعم", "صحيح", "صواب")}
_FLAGS |= {fold(word): False for word in ("", "false", "no", "n", "0", "0.0", "faux", "لا", "خطأ")}


def has_opinion(fields: Mapping[str, Any]) -> bool:
    """Whether a row holds an opinion. One with no aspect and no polarity only stands for its review."""
    return bool(field_text(fields, "aspect") or field_text(fields, "polarity"))


def parse_opinion(text: str, fields: Mapping[str, Any]) -> Label:
    """The label in these fields, with its opinion words placed in the text. The aspect's offsets are checked later."""
    polarity = parse_polarity(fields.get("polarity"))
    label = parse_label(fields.get("aspect"), fields.get("start"), fields.get("end"), polarity, fields.get("category"))
    problem, is_complaint = field_text(fields, "problem"), polarity == "negative"
    # A shipped name is the same in any letter case. A row that was changed to praise may still have its old cells.
    return label._replace(
        trigger=_placed(text, fields, label.start),
        problem=(problem.lower() if problem.lower() in PROBLEMS else problem) if problem and is_complaint else None,
        request=parse_flag(fields, "request") and is_complaint,
    )


def lost_words(fields: Mapping[str, Any], label: Label) -> str | None:
    """What to tell when the opinion words in the fields were not found in the text."""
    words = _trigger_fields(fields)[0]
    if words and not label.trigger:
        return f"the opinion words {words[:60]!r} are not in its text. Spell them as the text does"
    return None


def field_text(fields: Mapping[str, Any], name: str) -> str:
    """A field without the spaces around it; a missing one is empty."""
    return cell_text(fields.get(name)).strip()


def split_items(cell: str) -> list[str]:
    """The items of a list in one cell."""
    return [item for part in _LIST.split(cell) if (item := part.strip(" \t\r[]'\""))]


def parse_flag(fields: Mapping[str, Any], name: str) -> bool:
    """A field that says yes or no; a missing one says no."""
    written = field_text(fields, name)
    if (flag := _FLAGS.get(fold(written))) is None:
        raise ValueError(f"{name} is {written[:40]!r}. Write TRUE or FALSE, or leave it empty")
    return flag


def _trigger_fields(fields: Mapping[str, Any]) -> tuple[str, object, object]:
    if isinstance(trigger := fields.get("trigger"), dict):
        return field_text(trigger, "text"), trigger.get("start"), trigger.get("end")
    return field_text(fields, "trigger"), fields.get("trigger_start"), fields.get("trigger_end")


def _placed(text: str, fields: Mapping[str, Any], near: int | None) -> Trigger | None:
    """The opinion words at their offsets, or else as near to those or to their aspect as they occur."""
    words = parse_label(*_trigger_fields(fields), "neutral", None)
    if words.aspect is None:
        return None
    if not is_placed(text, words):
        hint = (near or 0) if words.start is None else words.start
        length = len(words.aspect)
        starts = {text.rfind(words.aspect, 0, hint + length), text.find(words.aspect, hint)} - {-1}
        if starts:
            start = min(sorted(starts), key=lambda start: abs(start - hint))
            words = words._replace(start=start, end=start + length)
        elif len(text) <= _LONGEST_TO_SEARCH:
            (words,) = align(text, [words._replace(start=hint, end=None)])
        else:
            return None
    if words.start is None or words.end is None:
        return None
    return Trigger(text[words.start : words.end], words.start, words.end)
