"""The findings as one HTML page that needs no script, font or network, and as a table in a notebook."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from arabsa.display.escaping import printable
from arabsa.reporting.answers import Answers
from arabsa.reporting.exhibits import Exhibits
from arabsa.reporting.findings import Findings
from arabsa.reporting.groups import SMALL_SAMPLE
from arabsa.reporting.phrasing import HtmlPhrasing, Names, decimal, number, percent, share_of
from arabsa.reporting.trends import FEWEST_SHOWN


def report_html(findings: Findings, title: str | None = None, language: str = "en", names: Names | None = None) -> str:
    """The whole page."""
    return _render("page.html", findings, HtmlPhrasing(language, names), title=title)


def notebook_html(findings: Findings) -> str:
    """The short answers and the top problems."""
    return _render("notebook.html", findings, HtmlPhrasing())


def _render(template: str, findings: Findings, say: HtmlPhrasing, **fields: object) -> str:
    fields |= {"findings": findings, "say": say, "answers": Answers(findings, say), "exhibits": Exhibits(findings, say)}
    return printable(_templates().get_template(template).render(fields), lines=True)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, share_of=share_of, decimal=decimal, number=number)
    environment.globals.update(SMALL_SAMPLE=SMALL_SAMPLE, FEWEST_SHOWN=FEWEST_SHOWN)
    return environment
