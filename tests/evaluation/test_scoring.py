import json

import pytest

from arabsa import Analysis, Opinion
from arabsa.corpora import Corpus, Example, Label
from arabsa.evaluation import evaluate
from arabsa.evaluation.comparison import term_key

TEXT = "الموقع رائع والغرفة ضيقة والفطور عادي وخدمة الغرف بطيئة"
GOLD = (
    Label("الموقع", 0, 6, "positive", "LOCATION"),
    Label("الموقع", 0, 6, "negative", "LOCATION"),
    Label("الغرفة", 13, 19, "negative", "ROOMS"),
    Label("الفطور", 26, 32, "neutral", "FOOD"),
    Label("خدمة الغرف", 39, 49, "negative", "SERVICE"),
    Label(None, None, None, "negative", "PRICE"),
)


def opinion(start, end, polarity, confidence=1.0, category=None, rule=None):
    return Opinion(TEXT[start:end], start, end, polarity, confidence, 1.0, category, None, False, rule, None)


class Scripted:
    """Finds one right pair, one span with its conjunction, and one right span with a wrong polarity."""

    def pipe(self, texts, aspects=None):
        if aspects is None:
            found = [
                opinion(0, 6, "positive", 0.95, "LOCATION"),
                opinion(12, 19, "negative", 0.55, "ROOMS"),
                opinion(26, 32, "positive", 0.25, "STAFF"),
            ]
        else:
            answers = [("positive", "praise"), ("positive", "praise"), ("positive", "praise"), ("negative", None)]
            found = [opinion(*span, p, rule=rule) for span, (p, rule) in zip(aspects[0], answers, strict=True)]
        return [Analysis(text, tuple(found), "negative", -0.5) for text in texts]


def score(labels=GOLD, categories=(), has_offsets=True):
    return evaluate(Scripted(), Corpus("sample", (Example(TEXT, labels, "1", categories),), (), has_offsets))


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("span_precision", 2 / 3),
        ("span_recall", 2 / 4),
        ("span_f1", 4 / 7),
        ("word_f1", 6 / 7),
        ("pair_f1", 2 / 7),
        ("term_pair_f1", 4 / 7),
        ("polarity_accuracy", 2 / 4),
        ("polarity_macro_f1", (1 / 2 + 2 / 3 + 0) / 3),
        ("majority_baseline", 2 / 4),
        ("category_f1", 4 / 8),
        ("category_polarity_accuracy", 3 / 5),
        ("calibration_error", (0.05 + 0.55 + 0.25) / 3),
        ("rule_coverage", 2 / 3),
        ("rule_precision", 1 / 2),
        ("token_f1", (4 * 8 / 10 + 4 * 6 / 7) / 9),
        ("two_class_token_f1", (4 * 8 / 10 + 5 * 6 / 8) / 9),
    ],
)
def test_each_measure_against_a_worked_example(measure, expected):
    assert getattr(score(), measure) == pytest.approx(100 * expected)


def test_the_papers_polarity_measure_leaves_neutral_out():
    scores = score()
    assert (scores.positive.precision, scores.positive.recall) == (50, 100)
    assert (scores.negative.precision, scores.negative.recall) == (100, 50)


def test_without_offsets_terms_are_compared_and_a_missing_term_still_counts():
    scores = score((*GOLD, Label("المسبح", None, None, "positive")), has_offsets=False)
    assert (scores.span_f1, scores.word_f1, scores.pair_f1, scores.token_f1) == (None,) * 4
    assert scores.term_pair_f1 == pytest.approx(100 * 4 / 9)
    assert scores.calibration_error == pytest.approx(100 * (0.05 + 0.45 + 0.25) / 3)


def test_labels_of_the_whole_text_give_only_category_measures():
    scores = score((), (("LOCATION", "positive"), ("PRICE", "positive")))
    assert {name: value for name, value in json.loads(json.dumps(scores.to_dict())).items() if value is not None} == {
        "corpus": "sample",
        "texts": 1,
        "category_f1": 40,
        "category_polarity_accuracy": 50,
        "category_polarity_f1": 40,
        "categories": {
            "LOCATION": {"texts": 1, "precision": 100, "recall": 100, "f1": 100, "polarity_f1": 100},
            "PRICE": {"texts": 1, "precision": 0, "recall": 0, "f1": 0, "polarity_f1": 0},
        },
        "notes": list(scores.notes),
    }
    assert " ".join(str(scores).split()).startswith("sample: 1 text Category F1 40.0 Category polarity accuracy 50.0")
    assert "The corpus has PRICE; the model has LOCATION, ROOMS, STAFF" in str(scores)


@pytest.mark.parametrize(
    ("term", "key"), [("وبالغُرفة", "غرفه"), ("للإفطار", "افطار"), ("خدمة  الغرف", "خدمه غرف"), ("وجبة", "وجبه")]
)
def test_term_keys(term, key):
    assert term_key(term) == key
