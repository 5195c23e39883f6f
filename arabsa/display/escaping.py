"""Users' text stays text, in a terminal and in a page."""

import html
import re

# Controls start escape codes; direction overrides reorder whatever is shown after them.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, lines: bool = False) -> str:
    """Make text safe for a terminal: each control becomes a space, as do line breaks unless `lines` is set."""
    text = _UNSAFE.sub(" ", text)
    return text if lines else text.replace("\n", " ")


def escape(text: str) -> str:
    """Make text safe for an HTML element or a quoted attribute."""
    return html.escape(printable(text, lines=True))
