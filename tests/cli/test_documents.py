import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from arabsa.analyzer.packing import released_model
from arabsa.cli import main
from arabsa.documents import ReviewClassifier

ASPECTS = ("الفيلم", "المسلسل", "التمثيل", "الإخراج", "الحوار")
RATED = [(f"{aspect} {word}", stars) for word, stars in (("رائع", 5), ("سيئ", 1)) for aspect in ASPECTS]
TABLE = "review,stars\n" + "".join(f"{text},{stars}\n" for text, stars in RATED) + "شاهدته أمس,3\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rated.csv").write_text(TABLE, encoding="cp1256")
    Path("new.csv").write_text("polarity,review\n=1+1,القصة رائعة والحوار رائع\nb,\nc,الفيلم سيئ\n", encoding="utf-8")


def run(line, **options):
    return CliRunner().invoke(main, ["documents", *line.split()], catch_exceptions=False, **options)


def test_train_on_stars_and_classify_a_table():
    trained = run("train rated.csv -o model -d movies --no-neutral").stderr
    assert "Left out 1 (neutral)." in trained
    assert "Learnt from 5 positive, 5 negative.\nMacro-F1 by 5-fold cross-validation: 100.0." in trained
    assert "1 positive, 1 not classified, 1 negative" in run("classify model new.csv -o out.csv").stderr
    header, *rows = csv.reader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert header == ["input_polarity", "review", "polarity", "score", "outcome", "error"]
    assert [(row[0], row[2]) for row in rows] == [("'=1+1", "positive"), ("b", ""), ("c", "negative")]
    assert [row[4] for row in rows] == ["analysed", "empty", "analysed"]
    assert float(rows[0][3]) > 0 > float(rows[2][3])


def test_train_on_a_folder_and_classify_standard_input():
    for number, (text, stars) in enumerate(RATED):
        (home := Path("corpus", "Positive" if stars == 5 else "Negative")).mkdir(parents=True, exist_ok=True)
        (home / f"{number}.txt").write_text(text, encoding="utf-8")
    run("train corpus -o model -d movies")
    lines = run("classify model -", input="فيلم رائع\nqwerty\n".encode()).stdout.splitlines()
    assert [json.loads(line)["polarity"] for line in lines] == ["positive", None]


def test_options_reach_the_saved_model():
    assert "too few to measure" in run("train rated.csv -o model -d movies --window 0 --no-stem").stderr
    saved = ReviewClassifier.load("model")
    assert saved.get_params() == ReviewClassifier("movies", window=None, stem=False).get_params()
    assert saved.classes_.tolist() == ["negative", "neutral", "positive"]


def test_a_classifier_never_replaces_its_base():
    released_model("general").save("base")
    before = Path("base").read_bytes()
    assert "would replace it" in run("train rated.csv -d base -o base").stderr
    assert Path("base").read_bytes() == before


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        ("review,stars\nفيلم رائع,5\n", "train in.csv -o model", "in.csv: Every review has the label positive"),
        ("review,label\nفيلم رائع,superb\n", "train in.csv -o model", "row 2: the polarity 'superb' is unknown"),
        ("review,label\n", "train in.csv -o model", "There are no reviews"),
        (TABLE, "train in.csv -o model --window 8", "odd number"),
        (TABLE, "train in.csv -o in.csv", "is the input"),
        ("extends: movies\n", "train rated.csv -g in.csv -o in.csv", "is the input"),
        (TABLE, "train in.csv -o missing/model", "Cannot write"),
        (TABLE, "classify in.csv new.csv -o in.csv", "is the input"),
        (TABLE, "classify in.csv new.csv", "not an arabsa model"),
    ],
    ids=range(9),
)
def test_refusals_lose_nothing(table, line, message):
    Path("in.csv").write_text(table, encoding="utf-8")
    result = run(line)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert Path("in.csv").read_text(encoding="utf-8") == table
    assert not Path("model").exists()
