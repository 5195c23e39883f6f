"""`write_report`: the findings as a page or a workbook, by the file's name."""

from collections.abc import Iterable
from pathlib import Path

from arabsa.files import StrPath
from arabsa.reporting.findings import Findings
from arabsa.reporting.page import report_html
from arabsa.reporting.phrasing import Names, Phrasing
from arabsa.reporting.summary import summarize
from arabsa.reporting.workbook import report_sheets
from arabsa.results import Analysis
from arabsa.tables.excel import write_workbook
from arabsa.tables.output import output_file


def write_report(
    summary: Findings | Iterable[Analysis],
    path: StrPath,
    *,
    title: str | None = None,
    language: str = "en",
    names: Names | None = None,
) -> None:
    """Write a summary, or analyses, as a page; or as a workbook if `path` ends with .xlsx.

    `language` is "en" or "ar". Pass `names=analyzer.grammar.names` for the names that your pack gives its problems.
    """
    say = Phrasing(language, names)
    findings = summary if isinstance(summary, Findings) else summarize(summary)
    if Path(path).suffix.lower() == ".xlsx":
        write_workbook(path, report_sheets(findings, title or say("title"), say))
    else:
        with output_file(path) as file:
            file.write(report_html(findings, title, language, names).encode())
