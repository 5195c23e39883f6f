import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from arabsa.cli import main

REVIEWS = "branch,review\nجدة,الغرفة نظيفة\nجدة,very nice\nجدة,a,b\nالرياض,الفطور سيئ\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(REVIEWS, encoding="cp1256")


def report(*arguments, **options):
    return CliRunner().invoke(main, ["report", *arguments], catch_exceptions=False, **options)


def test_a_report_by_group_accounts_for_every_row():
    result = report("in.csv", "--by", "BRANCH", "--domain", "hotels")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "Top complaints: الفطور (1)" in result.stderr and "Refused in.csv, row 4" in result.stderr
    assert "2 with opinions, 1 with no Arabic, 1 refused" in page and "الرياض" in page


def test_a_report_between_two_pipes():
    result = report("-", "-c", "review", "-o", "-", input=REVIEWS)
    assert "What reviewers say: standard input" in result.stdout and "Refused standard input, row 4" in result.stderr
    assert os.listdir() == ["in.csv"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.csv"], "No such file"),
        (["in.csv", "-o", "in.csv"], "is the input"),
        (["in.csv", "-o", "out.csv"], ".html"),
        (["in.csv", "--by", "month"], "no column 'month'"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(arguments, message):
    result = report(*arguments)
    assert result.exit_code == 1 and message in result.stderr and result.stderr.count("\n") == 1
    assert os.listdir() == ["in.csv"] and Path("in.csv").read_text(encoding="cp1256") == REVIEWS
