"""An analysis as right-to-left highlighted text. Styles are inline, since notebooks drop style sheets."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from arabsa.reporting.escaping import escape
from arabsa.results import Analysis, Opinion

# The sign says what the colour says, for readers who cannot tell the colours apart.
MARKS = {"positive": "+", "negative": "\u2212", "neutral": "="}
_COLOURS = {"positive": "#cdeae4", "negative": "#fbd9ce", "neutral": "#e4e6ea"}
_TRIGGER = "font-weight:600;text-decoration:underline;text-underline-offset:.45em"
_REST_OF_WORD = re.compile(r"[\w\u064b-\u0652]*")
# Jupyter would typeset a review's text between two dollar signs as mathematics.
_NO_MATHS = "tex2jax_ignore mathjax_ignore"


def highlighted(text: str, opinions: Sequence[Opinion]) -> str:
    """Inline HTML of a text: aspects coloured and signed, triggers underlined, and wavy where negated."""
    aspects = [(o.start, o.end, o) for o in opinions if o.start is not None and o.end is not None]
    triggers = [(o.trigger.start, o.trigger.end, o) for o in opinions if o.trigger]
    # A sign inside a written word, as after غرفت in غرفتنا (our room), would break its joined letters.
    signs = {end + len(_REST_OF_WORD.findall(text, end, end + 12)[0]): o.polarity for _, end, o in aspects}
    cuts = sorted({0, len(text), *signs, *(edge for start, end, _ in aspects + triggers for edge in (start, end))})
    pieces = [escape(text[start:end]) for start, end in pairwise(cuts)]
    place = {cut: at for at, cut in enumerate(cuts)}
    # Spans may overlap, so each piece between two cuts is wrapped by itself.
    for at, opinion in {at: o for start, end, o in triggers for at in range(place[start], place[end])}.items():
        wavy = ";text-decoration-style:wavy" if opinion.negated else ""
        pieces[at] = f'<span style="{_TRIGGER}{wavy}">{pieces[at]}</span>'
    for at, polarity in {at: o.polarity for start, end, o in aspects for at in range(place[start], place[end])}.items():
        style = f"background:{_COLOURS[polarity]};color:#16191d;border-radius:.2em"
        pieces[at] = f'<mark title="{polarity}" style="{style}">{pieces[at]}</mark>'
    for end, polarity in signs.items():
        pieces[place[end] - 1] += f"<sup>\u200f{MARKS[polarity]}\u200f</sup>"
    return "".join(pieces)


def table_html(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """A plain table of texts for a notebook."""
    head = "".join(f"<th>{escape(name)}</th>" for name in header)
    body = "".join(f"<tr>{''.join(f'<td><bdi>{escape(cell)}</bdi></td>' for cell in row)}</tr>" for row in rows)
    return f'<table class="{_NO_MATHS}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def analysis_html(analysis: Analysis) -> str:
    """The highlighted text above a table of its opinions, each with its trigger, negation and rule."""
    rows = [
        (
            o.aspect or "(implicit)",
            f"{MARKS[o.polarity]} {o.polarity}",
            o.trigger.text if o.trigger else "",
            "negated" if o.negated else "",
            o.category or "",
            o.rule or "(classifier)",
            f"{o.confidence:.2f}",
        )
        for o in analysis.opinions
    ]
    header = ("aspect", "polarity", "trigger", "negation", "category", "rule", "confidence")
    return (
        f'<div class="{_NO_MATHS}" style="display:inline-block;max-width:100%">'
        '<p dir="rtl" lang="ar" style="font-size:1.3em;line-height:2.1;text-align:right;white-space:pre-wrap">'
        f"{highlighted(analysis.text, analysis.opinions)}</p>{table_html(header, rows) if rows else ''}"
        f"<p>Whole text: {analysis.polarity} ({analysis.score:+.2f})</p></div>"
    )
