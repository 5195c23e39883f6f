import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score

from arabsa import ArabsaError
from arabsa.documents import ReviewClassifier

NEW = ["القصة رائعة", "القصة مملة"]
BOTH = ["positive", "negative"]


@pytest.mark.parametrize(
    "settings",
    [{}, {"window": None}, {"window": 7}, {"max_features": None}, {"max_features": 12}, {"domain": "general"}]
    + [{step: False} for step in ("lexicon", "stem", "bigrams", "negation", "opinions")],
    ids=str,
)
def test_learns_under_each_setting(labelled, settings):
    classifier = ReviewClassifier("movies").set_params(**settings).fit(*labelled)
    assert classifier.predict(["فيلم رائع", "فيلم ممل"]).tolist() == BOTH


def test_negation_flips_a_word_that_was_only_learnt_as_praise(classifier):
    assert classifier.predict(["الفيلم جميل", "الفيلم غير جميل"]).tolist() == BOTH


def test_the_plot_is_left_out(labelled):
    classifier = ReviewClassifier("movies", window=3, lexicon=False, opinions=False).fit(*labelled)
    short, retold = classifier.decision_function(["الفيلم رائع", "الفيلم رائع. يسافر رجل ضعيف مع صديق سيئ"])
    assert short == retold > 0


def test_works_in_cross_validation_and_grid_search(labelled):
    texts, labels = labelled
    classifier = ReviewClassifier("movies")
    assert cross_val_score(classifier, np.array(texts), labels, cv=2, scoring="roc_auc").min() > 0.9
    search = GridSearchCV(classifier, {"window": np.array([7, 9]), "stem": [True, False]}, cv=2, error_score="raise")
    assert search.fit(classifier.analyse(texts), labels).predict(NEW).tolist() == BOTH


def test_takes_texts_analyses_and_analysed_reviews_alike(classifier):
    mixed = [NEW[0], classifier.analyzer()(NEW[0]), *classifier.analyse(NEW[:1])]
    assert classifier.analyse(iter(mixed)) == [mixed[2]] * 3


def test_a_review_of_another_domain_is_analysed_again(classifier):
    assert classifier.analyse(ReviewClassifier("general").analyse(NEW)) == classifier.analyse(NEW)


def test_copies(classifier):
    assert pickle.loads(pickle.dumps(classifier)).classify(NEW) == classifier.classify(NEW)
    with pytest.raises(NotFittedError):
        clone(classifier).predict(NEW)


def test_any_number_of_classes(labelled):
    texts, labels = labelled
    stars = [5 if label == "positive" else 1 for label in labels]
    classifier = ReviewClassifier("movies").fit(texts + ["شاهدته أمس"] * 5, stars + [3] * 5)
    assert [verdict.label for verdict in classifier.classify([*NEW, "شاهدته أمس"])] == [5, 1, 3]
    assert classifier.decision_function(NEW).shape == (2, 3)


def test_margins_are_the_svms(classifier):
    assert [verdict.margin for verdict in classifier.classify(NEW)] == abs(classifier.decision_function(NEW)).tolist()


@pytest.mark.parametrize("text", ["", "  ", None, float("nan"), "...", "qwerty"])
def test_a_review_with_nothing_known_gets_no_verdict(classifier, text):
    assert classifier.classify([text]) == [None]
    assert classifier.predict([text]).tolist() == [classifier.classes_[int(classifier.weights_.intercept[0] > 0)]]


def test_a_review_with_no_arabic_gets_no_verdict_though_its_words_were_learnt(labelled):
    texts, labels = labelled
    classifier = ReviewClassifier("movies").fit([f"{text} HD" for text in texts], labels)
    assert "hd" in classifier.terms_
    assert classifier.classify(["HD"]) == [None]


def test_no_reviews_give_no_predictions(classifier):
    assert classifier.predict([]).tolist() == classifier.classify([]) == []


@pytest.mark.parametrize(
    ("texts", "labels", "settings", "message"),
    [
        (NEW, ["positive"] * 2, {}, "Every review has the label positive"),
        ([], [], {}, "There are no reviews"),
        (NEW, ["positive", None], {}, "position 1 is missing"),
        (NEW, [float("nan"), 1], {}, "position 0 is missing"),
        (NEW, ["positive", 0], {}, "Write them all one way"),
        (NEW, [0.5, 1.5], {}, "not classes"),
        (NEW[:1], BOTH, {}, "Give one for each"),
        (["", None], BOTH, {}, "No review holds a word"),
        (NEW, BOTH, {"window": 8}, "odd number"),
        (NEW, BOTH, {"max_features": 0}, "max_features is 0"),
        (NEW, BOTH, {"C": 0}, "C is 0"),
        (NEW, BOTH, {"domain": "moveis"}, "Did you mean movies"),
    ],
)
def test_refusals(texts, labels, settings, message):
    with pytest.raises(ArabsaError, match=message):
        ReviewClassifier("movies").set_params(**settings).fit(texts, labels)


@pytest.mark.parametrize("texts", ["الفيلم رائع", [NEW], np.array([NEW])])
def test_takes_one_column_of_texts(classifier, texts):
    with pytest.raises(TypeError, match="one column"):
        classifier.predict(texts)
