import json

from click.testing import CliRunner

from arabsa.cli import main

ROWS = "text,aspect,polarity\nالغرفة نظيفة,الغرفة,positive\nالفطور سيئ,الفطور,negative\nوصلنا ليلا,المسبح,1\n"


def test_scores_are_printed_and_unaligned_rows_reported_apart(tmp_path):
    (tmp_path / "labels.csv").write_text(ROWS, "utf-8")
    arguments = ["evaluate", str(tmp_path / "labels.csv"), "--domain", "hotels"]
    result = CliRunner().invoke(main, [*arguments, "--json"])
    scores = json.loads(result.stdout)
    assert (scores["texts"], scores["term_pair_f1"], scores["span_f1"]) == (3, 80, None)
    assert "labels.csv, row 4: the term 'المسبح' is not in its text" in result.stderr
    assert "Term pair F1 80.0" in " ".join(CliRunner().invoke(main, arguments).stdout.split())


def test_a_missing_corpus_is_a_short_error(tmp_path):
    result = CliRunner().invoke(main, ["evaluate", str(tmp_path / "absent.xml")])
    assert (result.exit_code, "absent.xml" in result.stderr) == (1, True)
