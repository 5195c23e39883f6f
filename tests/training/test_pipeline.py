import json
from dataclasses import replace

import pytest

import arabsa
from arabsa.corpora import Corpus, Example
from arabsa.errors import CorpusError
from arabsa.training.statistics import word_statistics


def said(analyzer, text):
    return [(o.aspect, o.polarity, o.category) for o in analyzer(text).opinions]


@pytest.mark.parametrize(
    "settings", [{}, {"tagger": "adaboost", "from_scratch": True}, {"classes": 2, "groups": ["word"]}]
)
def test_a_model_learns_saves_and_loads(clinics, tmp_path, settings):
    path = tmp_path / "نموذج.arabsa"
    trained = arabsa.train(clinics, path, **settings)
    assert said(trained, "أمس الضماد خنفشاري") == [("الضماد", "negative", "CARE")]
    assert said(trained, "الطعام لذيذ")[0][:2] == ("الطعام", "positive")
    assert ("network" in trained.model.components) == ("groups" not in settings)
    assert trained.model.manifest["scores"]["polarity_accuracy"] == 100
    assert arabsa.load(path)("التحليل زبرجدي") == trained("التحليل زبرجدي")


def test_training_keeps_what_was_shipped_and_the_pack_and_is_repeatable(clinics, tmp_path, pack):
    grammar = pack("extends: hotels\nnegative:\n  - رمادي")
    few = replace(clinics, examples=clinics.examples[:16])
    for name in "ab":
        arabsa.train(few, tmp_path / name, grammar=grammar)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    grammar.unlink()
    opinions = arabsa.load(tmp_path / "a")("الغرفة رمادية لكن استمتعنا كثيرا بالموقع").opinions
    assert [(o.aspect[:4], o.polarity) for o in opinions] == [("الغر", "negative"), ("المو", "positive")]


def test_written_analyses_are_training_input(hotels, tmp_path):
    texts = ["الغرفة نظيفة", "الفطور سيئ", "غالي جدا", ""]
    path = tmp_path / "out.jsonl"
    path.write_text("\n".join(json.dumps(analysis.to_dict()) for analysis in hotels.pipe(texts)))
    assert arabsa.train(path)("الفطور سيئ").polarity == "negative"
    with pytest.raises(arabsa.ArabsaError, match="is the input"):
        arabsa.train(path, path)


@pytest.mark.parametrize(
    ("examples", "settings", "cause"),
    [
        ((), {}, "nothing to learn"),
        ((Example("الغرفة", (), ""),), {}, "nothing to learn"),
        ((), {"tagger": "cfr"}, "crf"),
        ((), {"groups": ["lexicl"]}, "Did you mean lexical"),
    ],
)
def test_what_cannot_be_trained_names_the_cause(examples, settings, cause):
    with pytest.raises(CorpusError, match=cause):
        arabsa.train(Corpus("c", examples), **settings)


def test_the_word_table_finds_tone_in_raw_text(general, monkeypatch):
    monkeypatch.setattr("arabsa.training.statistics._CLUSTERS", (2, 3))
    table = word_statistics(general.grammar, ["الغرفة رائعة زبرجدي", "الغرفة سيئة خنفشاري"] * 20)
    rows = dict(zip(table.arrays["keys"].tolist(), table.arrays["values"].tolist(), strict=True))
    good, bad = (rows[general.batch([word]).column("word")[3]] for word in ("زبرجدي", "خنفشاري"))
    assert good[2] > bad[2]
