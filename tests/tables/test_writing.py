import csv
import json
from datetime import UTC, datetime

import openpyxl
import pytest

from arabsa import Analysis, ArabsaError, Opinion, Trigger
from arabsa.tables import Table, excel, read_table
from arabsa.tables.sinks import Sheet, write_workbook
from arabsa.tables.writing import Result, write_results

TEXT = "الغرفة نظيفة"
PRAISE = Opinion("الغرفة", 0, 6, "positive", 0.9, 1.0, "ROOMS", Trigger("نظيفة", 7, 12), False, "adjective", "غرفة")
FLAT = [".csv", ".xlsx", ".parquet"]


def written(path, rows):
    if path.suffix == ".parquet":
        pytest.importorskip("pyarrow")
    table = Table("in", list(rows[0]), lambda: ((number, row, None) for number, row in enumerate(rows)))
    analyses = [Analysis(row["review"], (PRAISE,) * row["review"].count(TEXT), "positive", 0.5) for row in rows]
    notes = write_results(path, map(Result, rows, analyses, [None] * len(rows)), table, "review")
    return [cells for _, cells in read_table(path, columns=["review_number"])], notes


def test_json_lines_hold_the_analysis_and_the_other_columns(tmp_path):
    row = {"id": 7, "review": TEXT, "text": "a", "score": 5, "input_score": 4, "stars": float("nan")}
    (found,), _ = written(tmp_path / "out.jsonl", [row])
    others = {"id": 7, "input_text": "a", "input_input_score": 5, "input_score": 4, "stars": None}
    assert found == others | Analysis(TEXT, (PRAISE,), "positive", 0.5).to_dict() | {"outcome": "analysed"}


def test_json_lines_hold_no_raw_control(tmp_path):
    text = "\x1b[2J\x9b\x85\u2028\u202e\ud800"
    written(tmp_path / "out.jsonl", [{"review": text}])
    line = (tmp_path / "out.jsonl").read_text(encoding="ascii")
    assert line[:-1].isprintable() and json.loads(line)["text"] == text


@pytest.mark.parametrize("suffix", FLAT)
def test_a_table_has_a_row_for_each_opinion_and_keeps_every_review_and_column(tmp_path, suffix):
    rows = [{"review": TEXT * 2, "polarity": "mine"}, {"review": "ok\x00\ud800", "late": ["x"]}]
    found, _ = written(tmp_path / f"out{suffix}", rows)
    shown = [
        [str(row[name] or "") for name in ("review_number", "input_polarity", "polarity", "late")] for row in found
    ]
    assert shown == [["1", "mine", "positive", ""]] * 2 + [["2", "", "", '["x"]']]
    assert (found[0]["review"], found[0]["trigger"], found[0]["lemma"]) == (TEXT * 2, "نظيفة", "غرفة")


@pytest.mark.parametrize("suffix", [".xlsx", ".parquet"])
def test_values_keep_their_type_or_become_exact_text(tmp_path, suffix):
    day = datetime(2025, 5, 1, 8)
    row = {
        "review": TEXT,
        "stars": 4,
        "old": datetime(1850, 1, 1, 8),
        "day": day,
        "zoned": day.replace(tzinfo=UTC),
        "tweet": 10**18 + 1,
    }
    (found,), _ = written(tmp_path / f"out{suffix}", [row])
    assert str(found["old"]) == str(row.pop("old"))
    assert [found[name] for name in row] == [TEXT, 4, day, "2025-05-01 08:00:00+00:00", str(10**18 + 1)]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+A1", "@SUM(A1)", "\t=1", " =1"])
def test_no_cell_becomes_a_formula(tmp_path, text):
    rows = [{"review": text, "=header": "-1"}]
    written(tmp_path / "out.csv", rows)
    content = (tmp_path / "out.csv").read_text(encoding="utf-8")
    header, row = csv.reader(content.splitlines())
    assert (header[0], header[2], row[1], row[2]) == ("\ufeffreview_number", "'=header", f"'{text}", "-1")
    written(tmp_path / "out.xlsx", rows)
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [(cell.value, cell.data_type) for cell in (sheet["B2"], sheet["C1"])] == [(text, "s"), ("=header", "s")]


@pytest.mark.parametrize("text", ["a\r\nb", "_x000D_", "\x01\uffff", "<r>a&b</r>", "http://example.com", " a ", "😡"])
def test_excel_keeps_a_text_as_it_is(tmp_path, text):
    (found,), _ = written(tmp_path / "out.xlsx", [{"review": text}])
    assert found["review"] == text


@pytest.mark.parametrize("suffix", [".jsonl", *FLAT])
def test_each_row_has_its_outcome(tmp_path, suffix):
    found, _ = written(tmp_path / f"out{suffix}", [{"review": text} for text in (TEXT, "Very good", " ")])
    assert [row["outcome"] for row in found] == ["analysed", "no Arabic", "empty"]


@pytest.mark.parametrize("suffix", FLAT)
def test_a_long_cell_stands_only_on_the_first_row(tmp_path, suffix):
    row = {"id": "7", "review": TEXT * 100, "reply": "x" * 2000}
    found, _ = written(tmp_path / f"out{suffix}", [row])
    assert [[cells[name] or None for name in row] for cells in found] == [[*row.values()], *[["7", None, None]] * 99]


def test_a_workbook_of_several_sheets_with_lists(tmp_path):
    choices = [f"topic, {number}" for number in range(100)]
    labels = Sheet("labels", ["text", "topic"], [[TEXT, None]], {"topic": choices}, {"text": 60}, right_to_left=True)
    write_workbook(tmp_path / "out.xlsx", [labels, Sheet("empty", ["a"], [])])
    first, second, lists = openpyxl.load_workbook(tmp_path / "out.xlsx")
    (rule,) = first.data_validations.dataValidation
    assert (str(rule.sqref), rule.formula1, list(lists.values)) == ("B2:B1048576", "choices!$A$1:$CV$1", [(*choices,)])
    assert openpyxl.load_workbook(tmp_path / "out.xlsx", read_only=True)["labels"].calculate_dimension() == "A1:B2"
    assert first.sheet_view.rightToLeft and first["A2"].alignment.readingOrder == 2
    assert (list(second.values), lists.sheet_state) == ([("a",)], "hidden")


def test_what_excel_cannot_hold_is_told(tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "MAX_SHEET_ROWS", 3)
    _, notes = written(tmp_path / "out.xlsx", [{"review": "x" * 40_000}, *[{"review": "y"}] * 3])
    assert [sheet.max_row for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx")] == [3, 3]
    assert "32,767" in notes[0] and "2 sheets" in notes[1]


@pytest.mark.parametrize("suffix", [".jsonl", *FLAT])
@pytest.mark.parametrize(
    ("failure", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), ArabsaError)]
)
def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path, suffix, failure, raised):
    if suffix == ".parquet":
        pytest.importorskip("pyarrow")

    def results():
        yield Result({"review": TEXT}, Analysis(TEXT, (), "neutral", 0.0), None)
        raise failure

    (path := tmp_path / f"out{suffix}").write_bytes(b"old")
    with pytest.raises(raised):
        write_results(path, results(), Table("in", ["review"], lambda: iter([])), "review")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"
