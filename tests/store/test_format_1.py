"""What release 0.1.0 stored opens for ever. `fixtures/record_format_1.py` made these models and recorded their answers.

Shipped grammars change, and reach old models. So the exact answers are held under a small grammar that never does.
"""

import json
import shutil
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import arabsa
from arabsa.analyzer.loading import shipped_path
from arabsa.documents import ReviewClassifier

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXTS = (FIXTURES / "format-1-texts.txt").read_text("utf-8").splitlines()
ANALYZERS = ["general", "hotels", "analyzer", "tagger", "terms"]
CLASSIFIERS = ["classifier", "classifier-with-pack", "classifier-with-model", "classifier-with-tagger"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    shutil.unpack_archive(FIXTURES / "format-1.zip", folder)
    for name in "general", "hotels":
        shutil.copy(shipped_path(f"format-1-{name}"), folder / name)
    return folder


@pytest.fixture
def recorded(folder, monkeypatch):
    """The release's answers, with the grammar that they were recorded under in force."""
    monkeypatch.setattr("arabsa.language.rules.packs.GRAMMARS", FIXTURES / "frozen")
    return json.loads((folder / "answers.json").read_bytes())


def neural():
    pytest.importorskip("transformers", reason="needs the neural extra")
    return pytest.importorskip("arabsa.neural")


def needs(name):
    """Skip a model that cannot open here. Gives how far its numbers may move: eight bits round by the processor."""
    return 0.01 if name.endswith(("tagger", "terms")) and neural() else 1e-9


def assert_same(analyses, expected, slack=1e-9):
    for analysis, wanted in zip(analyses, expected, strict=True):
        found = analysis.to_dict()
        assert (found["text"], found["polarity"], found["score"]) == (
            wanted["text"],
            wanted["polarity"],
            wanted["score"],
        )
        assert len(found["opinions"]) == len(wanted["opinions"]), analysis.text
        for opinion, old in zip(found["opinions"], wanted["opinions"], strict=True):
            near = pytest.approx(old["confidence"], abs=slack)
            assert {name: opinion[name] for name in old} == old | {"confidence": near}, analysis.text


@pytest.mark.parametrize("name", ANALYZERS)
def test_an_analyser_gives_its_answers_and_again_once_saved(folder, recorded, tmp_path, name):
    slack, analyzer = needs(name), arabsa.load(folder / name)
    (analyzer.encoder or analyzer.model).save(tmp_path / "again")
    for copy in analyzer, arabsa.load(tmp_path / "again"):
        assert_same(copy.pipe(TEXTS), recorded[name], slack)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_a_classifier_gives_its_answers_and_again_once_saved(folder, recorded, tmp_path, name):
    slack, classifier = needs(name), ReviewClassifier.load(folder / name)
    classifier.save(tmp_path / "again")
    expected = [verdict and (verdict[0], pytest.approx(verdict[1], abs=slack)) for verdict in recorded[name]]
    for copy in classifier, ReviewClassifier.load(tmp_path / "again"):
        assert copy.classify(TEXTS) == expected


def test_a_spacy_pipeline_gives_its_answers(folder, recorded):
    spacy = pytest.importorskip("spacy", reason="needs the spacy extra")
    pytest.importorskip("arabsa.integrations.spacy")
    assert_same((doc._.arabsa for doc in spacy.load(folder / "pipeline").pipe(TEXTS)), recorded["pipeline"])


def test_a_category_classifier_gives_its_answers(folder, recorded):
    pairs = list(product(TEXTS, ["الغرفة", "الخدمة", "وجبة الفطور"]))
    found = neural().load_category_classifier(folder / "categories").probabilities(pairs)
    np.testing.assert_allclose(found, recorded["categories"], atol=0.01)


def test_a_normaliser_gives_its_answers(folder, recorded):
    assert neural().load_normalizer(folder / "normalizer").rewrite_texts(TEXTS) == recorded["normalizer"]


@pytest.mark.parametrize("name", ANALYZERS + CLASSIFIERS)
def test_each_answers_sensibly_under_the_shipped_grammar(folder, name):
    texts = ["الغرفة ممتازة.", "الخدمة سيئة."]
    needs(name)
    if name in CLASSIFIERS:
        assert ReviewClassifier.load(folder / name).predict(texts).tolist() == ["positive", "negative"]
    else:
        found = [
            (o.aspect, o.polarity) for analysis in arabsa.load(folder / name).pipe(texts) for o in analysis.opinions
        ]
        assert found == [("الغرفة", "positive"), ("الخدمة", "negative")]
