import openpyxl
from click.testing import CliRunner

import arabsa
from arabsa.cli import main

SURE, DOUBTFUL = "الأكل لذيذ جدا", "جبت الغرض من عندهم وقعدت أقلب فيه يمين ويسار والله يعين"
REVIEWS = [SURE, DOUBTFUL, DOUBTFUL + " بس", DOUBTFUL + "!!", "very good", "الغرفة نظيفة والفطور سيئ"]


def label(folder, *options):
    (folder / "reviews.txt").write_text("\n".join(REVIEWS), "utf-8")
    return CliRunner().invoke(main, ["label", str(folder / "reviews.txt"), "-o", str(folder / "next.xlsx"), *options])


def texts(folder):
    return [example.text for example in arabsa.read_corpus(folder / "next.xlsx").examples]


def test_doubtful_reviews_come_first_once_and_read_back_as_labels(tmp_path):
    assert label(tmp_path).exit_code == 0
    first, *others = texts(tmp_path)
    assert (first.startswith(DOUBTFUL), sorted(others)) == (True, [SURE, REVIEWS[-1]])
    sheet = openpyxl.load_workbook(tmp_path / "next.xlsx").worksheets[0]
    assert (sheet.sheet_view.rightToLeft, len(sheet.data_validations.dataValidation)) == (True, 4)


def test_labelled_reviews_are_skipped(tmp_path):
    (tmp_path / "done.csv").write_text(f"text,category\n{DOUBTFUL},goods\n", "utf-8")
    assert label(tmp_path, "--skip", str(tmp_path / "done.csv")).exit_code == 0
    assert sorted(texts(tmp_path)) == [SURE, REVIEWS[-1]]


def test_the_output_cannot_replace_an_input(tmp_path):
    label(tmp_path)
    result = label(tmp_path, "--skip", str(tmp_path / "next.xlsx"))
    assert (result.exit_code, "is the input" in result.stderr) == (1, True)


def test_rows_are_filtered_as_in_a_report(tmp_path):
    (tmp_path / "in.csv").write_text(f"text,city,app\n{SURE},جدة,A\n{DOUBTFUL},الرياض,B\n", "utf-8")

    def where(*conditions):
        arguments = ["label", str(tmp_path / "in.csv"), "-o", str(tmp_path / "next.xlsx")]
        return CliRunner().invoke(main, [*arguments, *(f"--where={condition}" for condition in conditions)])

    assert (where("city=جدة").exit_code, texts(tmp_path)) == (0, [SURE])
    assert "No row has 'C' under 'app'" in where("app=C").stderr
    assert "No row has both" in where("city=جدة", "app=B").stderr


def test_the_sheet_of_drop_down_lists_is_not_offered_as_reviews(tmp_path):
    label(tmp_path)
    result = CliRunner().invoke(main, ["report", str(tmp_path / "next.xlsx"), "-o", "-"])
    assert (result.exit_code, "--sheet" in result.stderr) == (0, False)
