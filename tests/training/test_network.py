import numpy as np
import pytest

import arabsa
from arabsa.analyzer.stages import analyses, trace
from arabsa.corpora import Example, Label
from arabsa.predictors.network import heads
from arabsa.predictors.network.hybrid import Hybrid
from arabsa.predictors.network.reader import Words
from arabsa.predictors.network.runtime import Network
from arabsa.results import Trigger
from arabsa.training.network.assembling import components_over
from arabsa.training.network.targets import targets_of
from scripts.standoff import FOLDER, digest, lines_of, read_labels

TEXT = "والاكل والخدمة مش حلوين"
WORDS = Trigger("مش حلوين", 15, 23)
SHARED = Example(
    TEXT,
    (Label("والاكل", 0, 6, "negative", "FOOD", WORDS, "taste"), Label("والخدمة", 7, 14, "negative", "SERVICE", WORDS)),
    "1",
)


def test_shared_opinion_words_get_both_topics_and_both_links(general):
    choices, links = targets_of(Words(general.batch([TEXT])), [SHARED])
    assert choices[:, heads.ASPECT].argmax(axis=1).tolist() == [heads.BEGINS, heads.BEGINS, 0, 0]
    assert choices[:, heads.OPINION].argmax(axis=1).tolist() == [0, 0, heads.BEGINS, heads.CONTINUES]
    assert {heads.TOPICS[n]: share for n, share in enumerate(choices[3, heads.TOPIC]) if share} == {
        "FOOD": 0.5,
        "SERVICE": 0.5,
    }
    assert (links[3].nonzero()[0] - heads.LINK_REACH).tolist() == [-3, -2]


def test_labels_of_real_reviews_hold_none_of_their_words():
    assert all((FOLDER / f"{name}.tsv").read_text("utf-8").isascii() for name in ("train", "dev"))


def test_labels_find_their_review_by_its_hash(tmp_path, monkeypatch):
    (tmp_path / "new.jsonl").write_text(
        f'{{"source": "s", "text": "{TEXT}", "opinions": [{{"start": 0, "end": 6, "polarity": "negative", "request": '
        'false, "category": "FOOD", "problem": "taste", "trigger": {"start": 15, "end": 23}}]}\n',
        "utf-8",
    )
    (tmp_path / "mine.tsv").write_text("header\n" + "".join(lines_of(tmp_path / "new.jsonl")))
    monkeypatch.setattr("scripts.standoff.FOLDER", tmp_path)
    assert read_labels("mine", ["غيرها", TEXT]).examples[0].labels == SHARED.labels[:1]
    assert read_labels("mine").unaligned == (f"s {digest(TEXT)}",)


def test_a_small_network_learns_exports_and_runs(general):
    for module in ("torch", "onnx", "gensim"):
        pytest.importorskip(module, reason="needs the extra rebuild")
    from arabsa.training.network.distilling import Plan, material_of, trained_student
    from arabsa.training.network.export import exported
    from arabsa.training.network.student import Shape

    examples, vocabulary = read_labels("written").examples[-200:], general.batch([""]).vocabulary
    material = material_of(vocabulary, examples, [TEXT], 0)
    plan = Plan(processes=1, pretraining_epochs=1, teachers=1, teacher_epochs=2, student_epochs=90, label_share=1)
    component, graph = exported(trained_student(material, plan, Shape(rows=5000, embedding=16, width=48), 0))
    network = Network(component, graph)
    model = Hybrid(network, components_over(network, vocabulary, examples, examples))
    results = analyses(trace(model, general.batch([example.text for example in examples])))
    assert all(isinstance(result, arabsa.Analysis) for result in results)
    found = [{(o.category, o.polarity) for o in result.opinions} for result in results]
    wanted = [{(label.category, label.polarity) for label in example.labels} for example in examples]
    assert np.mean([ours == theirs for ours, theirs in zip(found, wanted, strict=True)]) > 0.7
