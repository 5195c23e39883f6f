"""Sets aside what is not Arabic, so that a translation beside a review does not change its opinions."""

import re

from arabsa.language.text.script import ARABIC_LETTER, has_arabic

_NOT_ARABIC = ARABIC_LETTER.pattern.replace("[", "[^", 1)
_LATIN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ]+")
# Fewer Latin words inside an Arabic sentence are a name or a term, such as Apple Pay.
_SENTENCE_WORDS = 5
# A run of emoji or marks says no more after this many characters.
_RUN = 60
_STRETCH = re.compile(rf"{_NOT_ARABIC}{{3,}}")
_WORTH_A_LOOK = re.compile(rf"[A-Za-z]|{_NOT_ARABIC}{{{_RUN}}}").search
_ENDS_SENTENCE = re.compile(r"[\n\r.!?؟]").search


def arabic_part(text: str) -> str:
    """The text with spaces in place of its foreign sentences, or nothing if it has no Arabic. Offsets stay."""
    if not has_arabic(text):
        return ""
    return _STRETCH.sub(_blanked, text) if _WORTH_A_LOOK(text) else text


def _blanked(match: re.Match[str]) -> str:
    stretch, opens, closes = match[0], match.start() == 0, match.end() == len(match.string)
    if words := list(_LATIN.finditer(stretch)):
        before, after = stretch[: words[0].start()], stretch[words[-1].end() :]
        stands_alone = (opens or _ENDS_SENTENCE(before)) and (closes or _ENDS_SENTENCE(after))
        if stands_alone or len(words) >= _SENTENCE_WORDS:
            # What lies before the first word, and on a line after the last, belongs to the Arabic.
            head = "" if opens else before[:_RUN] + "\n"
            tail = after.rpartition("\n")[2][-_RUN:] if "\n" in after else ""
            return head + tail.rjust(len(stretch) - len(head))
    elif len(stretch) > 2 * _RUN:
        return stretch[:_RUN] + stretch[-_RUN:].rjust(len(stretch) - _RUN)
    return stretch
