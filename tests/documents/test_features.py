import pytest

from arabsa.documents import ReviewClassifier
from arabsa.documents.svm import most_frequent
from arabsa.documents.terms import Features

OFF = {"window": None, "lexicon": False, "stem": False, "bigrams": False, "negation": False, "opinions": False}
COUNTED = "1 2 3 4 5 6 الفيلم 7 8 9 10 11 12"


def terms(text, classifier=None, **steps):
    return Features(**OFF | steps).terms(*(classifier or ReviewClassifier("movies")).analyse([text]))


@pytest.mark.parametrize(
    ("text", "steps", "expected"),
    [
        (COUNTED, {}, COUNTED),
        (COUNTED, {"window": 7}, "4 5 6 الفيلم 7 8 9"),
        (COUNTED, {"window": 9}, "3 4 5 6 الفيلم 7 8 9 10"),
        (COUNTED, {"window": 11}, "2 3 4 5 6 الفيلم 7 8 9 10 11"),
        ("الفيلم 1 التمثيل 2 3", {"window": 3}, "الفيلم 1 التمثيل 2"),
        ("1 2 والفيلم ، 3 4", {"window": 3}, "2 الفيلم 3"),
        ("1 2 3 ممتاز", {"window": 3}, "1 2 3 ممتاز"),
        ("الفيلم 1 2 3 ممتاز", {"window": 3, "lexicon": True}, "الفيلم 1 ممتاز"),
        ("الممثلون التمثيل", {"stem": True}, "مثل مثل"),
        ("الفيلم ليس ممتعا", {}, "الفيلم ليس ممتعا"),
        ("الفيلم ليس ممتعا", {"negation": True}, "الفيلم ليس ¬ممتعا"),
        ("الفيلم ممتاز", {"opinions": True}, "الفيلم ممتاز فيلم:positive"),
        ("الفِيـــلم 😡 !", {}, "الفيلم 😡"),
        ("", {"window": 7, "bigrams": True, "opinions": True}, ""),
    ],
)
def test_each_step(text, steps, expected):
    assert terms(text, **steps) == expected.split()


def test_a_bigram_never_joins_two_windows():
    found = terms("الفيلم 1 2 3 التمثيل", window=3, bigrams=True)
    assert [term for term in found if " " in term] == ["الفيلم 1", "3 التمثيل"]


def test_aspects_and_lexicon_come_from_the_users_pack(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("extends: movies\naspects:\n  MOVIE: [زرافة]\npositive: [بنفسجي]\n", encoding="utf-8")
    found = terms("1 2 زرافة 3 4 بنفسجي", ReviewClassifier(grammar=pack), window=3, lexicon=True)
    assert found == ["2", "زرافه", "3", "بنفسجي"]


def test_the_summary_follows_the_opinions_and_its_switch():
    reviews = ReviewClassifier("movies").analyse(["الفيلم ممتاز", "الفيلم سيئ"])
    praise, blame = Features(**OFF | {"opinions": True}).summaries(reviews)
    assert (praise[:3] > blame[:3]).all()
    assert not Features(**OFF).summaries(reviews).any()


@pytest.mark.parametrize(("limit", "expected"), [(1, "c"), (2, "ca"), (9, "cab"), (None, "cab")])
def test_pruning_keeps_the_most_frequent_terms(limit, expected):
    assert most_frequent([["c", "b"], ["c", "a"]], limit) == list(expected)
