import random
from dataclasses import replace

import pytest

pytest.importorskip("transformers", reason="needs the neural extra")

from arabsa import neural
from arabsa.neural.backbone import Backbone
from arabsa.neural.pair_training import category_pairs
from arabsa.neural.pairs import NONE, QUESTIONS, category_rows, term_row
from arabsa.results import POLARITIES


@pytest.fixture(scope="module")
def backbone(encoder):
    return Backbone.pretrained(encoder, 3)


def spelt(backbone, row):
    return " ".join(backbone.tokenizer.convert_ids_to_tokens(row.ids))


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ((0, 6), '[CLS] الغرفة [SEP] " الغرفة " سيئة . الغرفة ممتازة [SEP]'),
        ((13, 19), '[CLS] الغرفة [SEP] الغرفة سيئة . " الغرفة " ممتازة [SEP]'),
    ],
)
def test_two_mentions_of_a_word_are_two_pairs(backbone, span, expected):
    row = term_row(backbone.subwords, backbone.subwords.split("الغرفة سيئة. الغرفة ممتازة"), span)
    assert spelt(backbone, row) == expected
    assert row.segments == [0] * 3 + [1] * 8


@pytest.mark.parametrize(("method", "auxiliary"), [("qa", "ما رأيك في الفطور ؟"), ("nli", "الفطور")])
def test_auxiliary_sentences(backbone, method, auxiliary):
    [row] = category_rows(backbone.subwords, backbone.subwords.split("الغرفة سيئة"), "الفطور", QUESTIONS[method])
    assert spelt(backbone, row) == f"[CLS] {auxiliary} [SEP] الغرفة سيئة [SEP]"


def test_three_other_categories_are_drawn_as_none(backbone, corpus):
    one = replace(corpus, examples=(corpus.examples[0]._replace(text="الغرفة ممتازة"),))
    samples = list(category_pairs(backbone.subwords, one, ["الغرفة", *"ابتثجح"], "{}", random.Random(0)))
    assert [sample.answer for sample in samples] == [0, NONE, NONE, NONE]
    assert len({spelt(backbone, sample.row) for sample in samples}) == 4


def test_learns_term_polarity(trained):
    classifier = neural.load_encoder(trained("terms")).head
    long = "كانت هنا اليوم " * 200
    texts = ["الغرفة ممتازة.", "", "والخدمة سيئة.", f"الغرفة ممتازة. {long}الخدمة سيئة."]
    spans = [[(0, 6)], [], [(1, 7)], [(0, 6), (len(long) + 15, len(long) + 21)]]
    found = [[POLARITIES[n] for n in rows.argmax(1)] for rows in classifier.polarity(texts, spans)]
    assert found == [["positive"], [], ["negative"], ["positive", "negative"]]
    assert classifier.tag(texts, spans) is None


def test_a_term_longer_than_a_window_gets_a_polarity(trained):
    [found] = neural.load_encoder(trained("terms")).head.polarity(["الغرفة " * 300], [[(7, 2000)]])
    assert found.sum(1) == pytest.approx([1])


@pytest.mark.parametrize("method", ["qa", "nli"])
def test_learns_category_polarity(trained, method):
    classifier = neural.load_category_classifier(trained(method))
    assert classifier("الغرفة ممتازة.") == {"الغرفة": "positive"}
    assert classifier("كانت هنا اليوم " * 50 + "وجبة الفطور سيئة.")["الفطور"] == "negative"
    assert classifier("") == {}
    assert classifier.polarity([("الخدمة سيئة.", "الخدمة"), ("", "الخدمة")]) == ["negative", "neutral"]
