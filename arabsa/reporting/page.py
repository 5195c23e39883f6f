"""A summary as one HTML page that needs no script, font or network."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from arabsa.display.escaping import escape
from arabsa.files import StrPath
from arabsa.reporting.summary import Summary, counted, summarize
from arabsa.reporting.topics import Topic
from arabsa.results import Analysis, Polarity
from arabsa.tables.output import output_file

ASPECTS_CHARTED = 20
COMPLAINTS_QUOTED = 10
PRAISE_QUOTED = 4
GROUPS_SHOWN = 60
# Should a review ever reach the page unescaped, the browser still runs and fetches nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def write_report(summary: Summary | Iterable[Analysis], path: StrPath, *, title: str = "What reviewers say") -> None:
    """Write the page of a summary, or of analyses, which are summarised first."""
    with output_file(path) as file:
        file.write(report_html(summary if isinstance(summary, Summary) else summarize(summary), title).encode())


def report_html(summary: Summary, title: str) -> str:
    """The whole page."""
    aspects, complaints = summary.aspects, summary.complaints(COMPLAINTS_QUOTED)
    judged = sorted(aspects, key=lambda topic: topic.neutral - topic.total)[:ASPECTS_CHARTED]
    praised = sorted((topic for topic in aspects if topic.positive), key=lambda topic: -topic.positive)
    sections = {
        "Praise and complaint by aspect": _chart([(topic.written or topic.name, topic) for topic in judged]),
        "Top complaints": _cards(complaints, "negative"),
        "Top praise": _cards(praised[:PRAISE_QUOTED], "positive"),
        "By category": _chart([(_worded(topic.name), topic) for topic in summary.categories[:ASPECTS_CHARTED]]),
        "By group": _groups(summary.groups),
    }
    body = "\n".join(f"<section><h2>{name}</h2>\n{html}</section>" for name, html in sections.items() if html)
    figures = {
        "reviews": summary.coverage.reviews,
        "complaints": summary.polarities["negative"],
        "praise": summary.polarities["positive"],
    }
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{Path(__file__).with_name("report.css").read_text(encoding="utf-8")}</style></head>
<body><header><h1><bdi>{escape(title)}</bdi></h1><p>{summary.coverage}</p>
<ul>{"".join(f'<li class="{name}"><b>{count:,}</b> {name}</li>' for name, count in figures.items())}</ul></header>
<main>{body or "<p>No opinions were found. Check that the column holds Arabic reviews.</p>"}</main>
<footer>Made by arabsa. The analysis is automatic and makes mistakes, so read the quotes before you act on a count.
Net is praise less complaints, as a share of all opinions. In a quote the aspect is coloured and the opinion word is
underlined, with a wave where it is negated.</footer></body></html>
"""


def _arabic(text: str) -> str:
    return f'<bdi lang="ar" dir="rtl">{escape(text)}</bdi>'


def _worded(category: str) -> str:
    """ROOMS#DESIGN_FEATURES reads as "Rooms: design features"."""
    return category.replace("#", ": ").replace("_", " ").capitalize() if category.isupper() else category


def _net(positive: int, negative: int, total: int) -> str:
    if not total:
        return ""
    percent = round(100 * (positive - negative) / total)
    return f"{percent:+}%".replace("-", "\u2212") if percent else "0%"


def _chart(topics: Sequence[tuple[str, Topic]]) -> str:
    """A table whose cells are bars, on one scale to either side of a common axis."""
    counts = [(label, topic.negative, topic.positive, topic.total) for label, topic in topics]
    left = max((negative for _, negative, _, _ in counts), default=0)
    right = max((positive for _, _, positive, _ in counts), default=0)
    if not left + right:
        return ""
    rows = "\n".join(
        f'<tr><th scope="row"><bdi>{escape(label)}</bdi></th><td><div class="bars">'
        f'<span class="complaints">{negative:,}<i style="--share:{negative / (left + right):.4f}"></i></span>'
        f'<span class="praise"><i style="--share:{positive / (left + right):.4f}"></i>{positive:,}</span>'
        f"</div></td><td>{_net(positive, negative, total)}</td></tr>"
        for label, negative, positive, total in counts
    )
    return (
        f'<table class="chart" style="--axis:{left / (left + right):.4f}"><thead><tr><td></td><th><div class="bars">'
        '<span class="complaints">Complaints</span><span class="praise">Praise</span></div></th><th>Net</th></tr>'
        f"</thead><tbody>\n{rows}</tbody></table>"
    )


def _cards(topics: Sequence[Topic], polarity: Polarity) -> str:
    cards = []
    for topic in topics:
        words = "".join(f"<li>{_arabic(word)} <small>{n:,}</small></li>" for word, n in topic.triggers(polarity))
        quotes = "".join(f'<blockquote lang="ar">{escape(quote.text)}</blockquote>' for quote in topic.quotes(polarity))
        cards.append(
            f'<article class="{polarity}" dir="rtl"><h3>{_arabic(topic.written or topic.name)}'
            f'<small dir="ltr">{counted(topic.negative, "complaint")}, {topic.positive:,} praise</small></h3>'
            f"<ul>{words}</ul>{quotes}</article>\n"
        )
    return f'<div class="cards">{"".join(cards)}</div>' if cards else ""


def _groups(groups: dict[str, Summary]) -> str:
    if not groups:
        return ""
    largest = sorted(groups, key=lambda name: -groups[name].coverage.reviews)[:GROUPS_SHOWN]
    rows = []
    # Padding puts month 2 before month 10.
    for name in sorted(largest, key=lambda name: name.zfill(20) if name.isdigit() else name):
        group = groups[name]
        net = _net(group.polarities["positive"], group.polarities["negative"], group.coverage.opinions)
        blamed = "، ".join(f"{_arabic(t.written or t.name)}&nbsp;({t.negative:,})" for t in group.complaints(3))
        rows.append(
            f'<tr><th scope="row"><bdi>{escape(name[:100])}</bdi></th><td>{group.coverage.reviews:,}</td>'
            f'<td>{net}</td><td dir="rtl">{blamed}</td></tr>\n'
        )
    rest = f"<p>The {GROUPS_SHOWN} largest of {len(groups):,} groups.</p>" if len(groups) > GROUPS_SHOWN else ""
    head = "<tr><td></td><th>Reviews</th><th>Net</th><th>Top complaints</th></tr>"
    return f'{rest}<table class="groups"><thead>{head}</thead><tbody>{"".join(rows)}</tbody></table>'
