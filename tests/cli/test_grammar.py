import json

import pytest
from click.testing import CliRunner

from arabsa.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reviews.csv").write_text("review,stars\nالغرفة نظيفة\x1b[31m,5\nالفطور سيئ,1\n", encoding="utf-8")
    (tmp_path / "edit.yaml").write_text("negative: نظيف", encoding="utf-8")
    (tmp_path / "renamed.yaml").write_text("categories: {FOOD: MEALS}")
    (tmp_path / "meals.txt").write_text("الأكل لذيذ\nالفطور سيئ\n", encoding="utf-8")
    (tmp_path / "broken.yaml").write_text("colour: red")
    labelled = {"text": "الغرفة نظيفة", "opinions": [{"aspect": "الغرفة", "polarity": "positive"}]}
    lost = {"text": "الفطور سيئ", "opinions": [{"aspect": "المسبح", "polarity": "negative"}]}
    (tmp_path / "labels.jsonl").write_text(f"{json.dumps(labelled)}\n{json.dumps(lost)}")
    return lambda line: CliRunner().invoke(main, line.split())


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        ("grammar new mine.yaml --extends books", 0, "Wrote mine.yaml"),
        ("grammar check broken.yaml", 1, "broken.yaml:1: unknown key"),
        ("grammar explain غالي", 0, "confirmed by rule implicit"),
        ("grammar concordance <A> reviews.csv", 0, "الغرفة [نظيفة]"),
        ("grammar diff general edit.yaml reviews.csv", 0, "0 added, 0 removed, 1 changed"),
        ("grammar diff general renamed.yaml meals.txt", 0, "renamed 2: FOOD -> MEALS\n0 added"),
        ("grammar rules labels.jsonl", 0, "adjective-after"),
        ("grammar suggest reviews.csv --stars stars", 0, "Nothing to suggest"),
        ("grammar synonyms", 1, "no words to start from"),
        ("train labels.jsonl -o model", 0, "could not be aligned: 1"),
        ("train labels.jsonl -o labels.jsonl", 1, "is the input"),
        ("train labels.jsonl -o model --encoder x --tagger adaboost", 2, "does not go with"),
    ],
)
def test_commands(run, line, status, shown):
    result = run(line)
    assert (result.exit_code, shown in result.output, "\x1b" in result.output) == (status, True, False), result.output
