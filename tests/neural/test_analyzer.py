import pickle
import shutil

import pytest

pytest.importorskip("transformers", reason="needs the neural extra")

import arabsa
from arabsa.documents import ReviewClassifier


def said(analysis):
    return [(opinion.aspect, opinion.start, opinion.polarity) for opinion in analysis.opinions]


@pytest.mark.parametrize("kind", ["tagger", "opinions", "terms"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("الغرفة ممتازة.", [("الغرفة", 0, "positive")]),
        ("اليوم والخدمة سيئة.", [("الخدمة", 7, "negative")]),
        ("وجبة الفطور ممتازة هنا.", [("وجبة الفطور", 0, "positive")]),
        ("", []),
    ],
)
def test_a_folder_is_an_analyser(trained, kind, text, expected):
    analyzer = pickle.loads(pickle.dumps(arabsa.load(trained(kind))))
    assert said(analyzer(text)) == expected


@pytest.mark.parametrize("kind", ["tagger", "terms"])
def test_the_grammar_corrects_a_model_that_never_met_negation(trained, kind):
    assert said(arabsa.load(trained(kind))("الغرفة غير ممتازة.")) == [("الغرفة", 0, "negative")]


@pytest.mark.parametrize("kind", ["tagger", "opinions", "terms"])
def test_an_edit_to_a_pack_takes_effect(trained, pack, kind):
    analyzer = arabsa.load(trained(kind), grammar=pack("negative: ممتاز\naspects:\n  ZOO: زرافة\n"))
    assert said(analyzer("الغرفة ممتازة.")) == [("الغرفة", 0, "negative")]
    assert [(o.aspect, o.category) for o in analyzer("الزرافة سيئة.").opinions] == [("الزرافة", "ZOO")]


def test_a_review_classifier_carries_its_transformer(trained, tmp_path):
    texts, model = ["الغرفة ممتازة.", "الخدمة سيئة."], shutil.copytree(trained("tagger"), tmp_path / "tagger")
    classifier = ReviewClassifier(model).fit(texts, ["positive", "negative"])
    classifier.save(tmp_path / "classifier")
    shutil.rmtree(model)
    assert ReviewClassifier.load(tmp_path / "classifier").classify(texts) == classifier.classify(texts)


def test_the_normaliser_fronts_the_default_analyser_and_offsets_survive(normalizer_folder):
    [opinion] = arabsa.load("hotels", normalizer=normalizer_folder)("امبارح الاوضة وحشة اوي").opinions
    assert (opinion.aspect, opinion.start, opinion.polarity) == ("الاوضة", 7, "negative")
    assert (opinion.lemma, opinion.trigger.start) == ("غرفة", 14)
