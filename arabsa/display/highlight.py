"""A text as right-to-left highlighted HTML. Styles are inline, since notebooks drop style sheets."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from arabsa.display.escaping import escape

# The sign says what the colour says, for readers who cannot tell the colours apart.
MARKS = {"positive": "+", "negative": "\u2212", "neutral": "="}
_COLOURS = {"positive": "#cdeae4", "negative": "#fbd9ce", "neutral": "#e4e6ea"}
_TRIGGER = "font-weight:600;text-decoration:underline;text-underline-offset:.45em"
_PARAGRAPH = "font-size:1.3em;line-height:2.1;text-align:right;white-space:pre-wrap"
_REST_OF_WORD = re.compile(r"[\w\u064b-\u0652]*")
# Jupyter would typeset a review's text between two dollar signs as mathematics.
_NO_MATHS = "tex2jax_ignore mathjax_ignore"


def highlighted(text: str, aspects: Sequence[tuple[int, int, str]], triggers: Sequence[tuple[int, int, bool]]) -> str:
    """A paragraph that colours each (start, end, polarity) and underlines each (start, end, negated)."""
    # A sign inside a written word, as after غرفت in غرفتنا (our room), would break its joined letters.
    signs = {end + len(_REST_OF_WORD.findall(text, end, end + 12)[0]): polarity for _, end, polarity in aspects}
    edges = [edge for start, end, _ in (*aspects, *triggers) for edge in (start, end)]
    cuts = sorted({0, len(text), *signs, *edges})
    pieces = [escape(text[start:end]) for start, end in pairwise(cuts)]
    place = {cut: at for at, cut in enumerate(cuts)}
    # Spans may overlap, so each piece between two cuts is wrapped by itself.
    underlined = {at: negated for start, end, negated in triggers for at in range(place[start], place[end])}
    coloured = {at: polarity for start, end, polarity in aspects for at in range(place[start], place[end])}
    for at, negated in underlined.items():
        wavy = ";text-decoration-style:wavy" if negated else ""
        pieces[at] = f'<span style="{_TRIGGER}{wavy}">{pieces[at]}</span>'
    for at, polarity in coloured.items():
        style = f"background:{_COLOURS[polarity]};color:#16191d;border-radius:.2em"
        pieces[at] = f'<mark title="{polarity}" style="{style}">{pieces[at]}</mark>'
    for end, polarity in signs.items():
        pieces[place[end] - 1] += f"<sup>\u200f{MARKS[polarity]}\u200f</sup>"
    return f'<p dir="rtl" lang="ar" class="{_NO_MATHS}" style="{_PARAGRAPH}">{"".join(pieces)}</p>'


def table_html(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """A plain table of texts for a notebook; nothing if it has no rows."""
    head = "".join(f"<th>{escape(name)}</th>" for name in header)
    body = "".join(f"<tr>{''.join(f'<td><bdi>{escape(cell)}</bdi></td>' for cell in row)}</tr>" for row in rows)
    return body and f'<table class="{_NO_MATHS}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
