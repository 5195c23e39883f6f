import csv
import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from arabsa.cli import main

REVIEWS = """branch,app,Star Rating,التاريخ,review
جدة,A,5,03/04/2025,الغرفة نظيفة والموظفون ودودون
جدة,A,1,13/04/2025,very nice
جدة,B,1,,a,b
الرياض,B,2,05/04/2025,الفطور سيئ
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, loaded):
    monkeypatch.setattr("arabsa.load", loaded)
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(REVIEWS, encoding="cp1256")


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def page_of(*arguments):
    result = run("report", *arguments, "-o", "-")
    return " ".join(re.sub("<.*?>", "", result.stdout.partition("<body>")[2]).split()), result.stderr


def test_a_report_names_its_columns_and_accounts_for_every_row():
    page, told = page_of("in.csv", "--by", "BRANCH", "--by", "app")
    assert "Stars from the column “Star Rating”. Dates from the column “التاريخ”." in page and "Mean stars3.5" in page
    assert "Rows read: 4. Left out of every rate: 1 with no Arabic, 1 refused." in page
    assert "Problems by branch" in page and "Problems by app" in page
    assert "Refused in.csv, row 4" in told and "Top problems: " in told


@pytest.mark.parametrize(
    ("conditions", "stars"),
    [(["branch=جده"], "5.0"), (["app=b", "star rating=٢"], "2.0"), (["branch=جدة", "branch=الرياض"], "3.5")],
)
def test_rows_are_filtered(conditions, stars):
    page, told = page_of("in.csv", *(f"--where={condition}" for condition in conditions))
    assert f"Mean stars{stars}" in page and "day first" not in told


def test_an_open_order_of_dates_is_a_message_and_loses_nothing_else():
    Path("open.csv").write_text(REVIEWS.replace("13/04", "12/04"), encoding="utf-8")
    page, told = page_of("open.csv")
    assert "03/04/2025 is day first" in page and "--date-order" in told and "Mean stars3.5" in page
    assert "5 Apr 2025" in page_of("open.csv", "--date-order", "dmy")[0]


def test_other_columns_and_the_day_to_count_from():
    Path("maps.csv").write_text("text,rating,mark,when\nالفطور سيئ,1,2,قبل شهرين\n", encoding="utf-8")
    page, _ = page_of("maps.csv", "--stars", "mark", "--date", "when", "--as-of", "2025-03-14")
    assert "2 ★Jan 2025" in page and "counted from 14 Mar 2025" in page
    page, told = page_of("maps.csv", "--stars", "", "--date", "when")
    assert "★" not in page and "--as-of" in told


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.xlsx"])
def test_an_analysed_file_gives_the_same_report(name):
    Path("play.csv").write_text(REVIEWS.replace("Star Rating", "score"), encoding="utf-8")
    run("analyze", "play.csv", "-o", name)
    direct, again = (page_of(source, "--by", "app", "--title", "T")[0] for source in ("play.csv", name))
    assert (
        again.replace(" Opinions from the file&#39;s own labels.", "").replace("input_score", "score")
        == direct
        != again
    )


def test_corrections_in_an_analysed_file_count():
    run("analyze", "in.csv", "-o", "out.csv")
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    rows[0] |= {"polarity": "negative", "problem": "burnt"}
    with open("out.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    assert "Burnt: 100% of reviews" in page_of("out.csv", "--where", "app=A")[0]


def test_a_model_that_cannot_apply_to_an_analysed_file_is_pointed_out():
    run("analyze", "in.csv", "-o", "out.csv")
    assert "changed no opinion" in page_of("out.csv", "--domain", "hotels")[1]
    assert "changed no opinion" not in page_of("out.csv")[1] + page_of("in.csv", "--domain", "hotels")[1]


def test_an_arabic_workbook_with_a_packs_own_problem(pack):
    grammar = pack("extends: general\nproblems:\n  burnt: محروق\nnames:\n  ar:\n    burnt: أكل محروق\n")
    line = '{"text": "الخبز محروق", "opinions": [{"aspect": "الخبز", "polarity": "negative", "problem": "burnt"}]}'
    Path("own.jsonl").write_text(line, encoding="utf-8")
    run("report", "own.jsonl", "-g", str(grammar), "--language", "ar", "-o", "out.xlsx")
    assert list(load_workbook("out.xlsx").active.values)[1][:3] == ("أكل محروق", 1, 100)


def test_the_input_is_never_replaced():
    run("analyze", "in.csv", "-o", "out.xlsx")
    before = Path("out.xlsx").read_bytes()
    assert "is the input" in run("report", "out.xlsx", "-o", "out.xlsx").stderr
    assert Path("out.xlsx").read_bytes() == before


def test_a_report_between_two_pipes():
    result = run("report", "-", "-c", "review", "-o", "-", input=REVIEWS)
    assert "What reviewers say: standard input" in result.stdout and "Refused standard input, row 4" in result.stderr
    assert os.listdir() == ["in.csv"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.csv"], "No such file"),
        (["in.csv", "-o", "out.csv"], ".html"),
        (["in.csv", "--by", "month"], "no column 'month'"),
        (["in.csv", "--stars", "branch"], "does not hold stars"),
        (["in.csv", "--date", "app"], "does not hold dates"),
        (["in.csv", "--as-of", "3/4/2025"], "year first"),
        (["in.csv", "--where", "branch"], "COLUMN=VALUE"),
        (["in.csv", "--where", "branch=رياض"], "Did you mean الرياض?"),
        (["in.csv", "--where", "branch=الرياض", "--where", "app=A"], "No row has both"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(arguments, message):
    result = run("report", *arguments)
    assert result.exit_code == 1 and message in result.stderr and result.stderr.count("\n") == 1
    assert os.listdir() == ["in.csv"] and Path("in.csv").read_text(encoding="cp1256") == REVIEWS
