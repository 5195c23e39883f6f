import pickle

import pytest

pytest.importorskip("transformers", reason="needs the neural extra")

import arabsa


def said(analysis):
    return [(opinion.aspect, opinion.start, opinion.polarity) for opinion in analysis.opinions]


@pytest.mark.parametrize("kind", ["tagger", "terms"])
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


def test_the_grammar_corrects_the_tagger(trained):
    text = "الغرفة غير ممتازة."
    analyzer = arabsa.load(trained("tagger"))
    assert analyzer.encoder.polarity([text], [[(0, 6)]])[0].argmax() == 0
    assert said(analyzer(text)) == [("الغرفة", 0, "negative")]


def test_the_normaliser_fronts_the_default_analyser_and_offsets_survive(normalizer_folder):
    [opinion] = arabsa.load("hotels", normalizer=normalizer_folder)("امبارح الاوضة وحشة اوي").opinions
    assert (opinion.aspect, opinion.start, opinion.polarity) == ("الاوضة", 7, "negative")
    assert (opinion.lemma, opinion.trigger.start) == ("غرفة", 14)
