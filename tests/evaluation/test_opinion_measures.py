import csv

import pytest

from arabsa import Analysis, Opinion, Trigger
from arabsa.corpora import Corpus, Example, Label
from arabsa.evaluation import evaluate

TEXT = "الأكل بارد والمندوب وقح وياليت تخفضون السعر"
COLD, RUDE, WISH = Trigger("بارد", 6, 10), Trigger("وقح", 20, 23), Trigger("وياليت تخفضون", 24, 37)
LABELS = (
    Label("الأكل", 0, 5, "negative", "FOOD", COLD, "cold"),
    Label("والمندوب", 11, 19, "negative", "SERVICE", RUDE, "rude"),
    Label("السعر", 38, 43, "negative", "PRICES", WISH, None, True),
)
ANSWERS = (
    Opinion("الأكل", 0, 5, "negative", 1, 1, "FOOD", COLD, False, None, None, "cold"),
    Opinion("المندوب", 12, 19, "negative", 1, 1, "DELIVERY", RUDE, False, None, None, "rude"),
    Opinion(None, None, None, "positive", 1, 1, "GENERAL", WISH, False, None, None),
)
CORPUS = Corpus("sample", (Example(TEXT, LABELS, "1"),))


class Scripted:
    def pipe(self, texts, aspects=None):
        return [Analysis(text, ANSWERS, "negative", -1) for text in texts]


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("topic_f1", 2 / 6),
        ("complaint_f1", 2 / 5),
        ("problem_f1", 1),
        ("request_f1", 0),
        ("aspect_f1", 4 / 5),
        ("opinion_f1", 2 / 6),
        ("category_polarity_f1", 2 / 6),
    ],
)
def test_each_measure_against_a_worked_example(measure, expected):
    assert getattr(evaluate(Scripted(), CORPUS), measure) == pytest.approx(100 * expected)


def test_the_errors_are_written(tmp_path):
    evaluate(Scripted(), CORPUS, errors=tmp_path / "errors.csv")
    rows = csv.DictReader((tmp_path / "errors.csv").read_text("utf-8-sig").splitlines())
    assert [(row["error"], row["label_category"], row["answer_category"]) for row in rows] == [
        ("category", "SERVICE", "DELIVERY"),
        ("missed", "PRICES", ""),
        ("extra", "", "GENERAL"),
    ]


def test_other_category_names_are_told_and_not_scored(general):
    scores = evaluate(general, Corpus("own", (Example(TEXT, (), "1", (("kitchen", "negative"),)),)))
    assert scores.category_f1 is None
    assert "None of the corpus's categories is among the model's. The corpus has kitchen" in str(scores)
