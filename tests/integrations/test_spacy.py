import pickle
import zipfile

import pytest

import arabsa

spacy = pytest.importorskip("spacy", reason="needs the spacy extra")
pytest.importorskip("arabsa.integrations.spacy")

TEXTS = ["الفطور سيئ  والغرفة نظيفة", "", "وصلنا ليلا", "الغرفة زمبليطة"]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("ar")
    nlp.add_pipe("arabsa", config={"domain": "hotels"})
    return nlp


def test_a_doc_holds_the_analysis_and_the_aspects_as_spans(nlp):
    doc = nlp(TEXTS[0])
    assert doc._.arabsa == arabsa.analyze(TEXTS[0], "hotels")
    assert [(span.text, span.label_) for span in doc.spans["aspects"]] == [
        ("الفطور", "negative"),
        ("والغرفة", "positive"),
    ]
    assert nlp.make_doc(TEXTS[0])._.arabsa is None


@pytest.mark.parametrize("n_process", [1, 2])
def test_pipe_gives_what_single_calls_give(nlp, n_process):
    found = [doc._.arabsa.to_dict() for doc in nlp.pipe(TEXTS, n_process=n_process, batch_size=2)]
    assert found == [nlp(text)._.arabsa.to_dict() for text in TEXTS]


def test_opinions_survive_a_doc_bin(nlp):
    stored = spacy.tokens.DocBin(docs=[nlp(TEXTS[0])], store_user_data=True).to_bytes()
    (doc,) = spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    assert doc._.arabsa.to_dict() == nlp(TEXTS[0])._.arabsa.to_dict() and len(doc.spans["aspects"]) == 2


@pytest.mark.filterwarnings("error")
def test_joined_docs_keep_their_opinions(nlp):
    docs = list(nlp.pipe(TEXTS[::-1]))
    joined = spacy.tokens.Doc.from_docs(docs)
    found = joined._.arabsa
    assert found.text == joined.text and len(found.opinions) == sum(len(doc._.arabsa.opinions) for doc in docs)
    assert all(found.text[o.start : o.end] == o.aspect for o in found.opinions if o.aspect)
    assert all(found.text[o.trigger.start : o.trigger.end] == o.trigger.text for o in found.opinions if o.trigger)
    assert nlp(joined)._.arabsa == arabsa.analyze(joined.text, "hotels")
    assert docs[-1][2:].as_doc(copy_user_data=True)._.arabsa is None


def test_a_doc_that_the_first_release_stored(nlp):
    doc, analysis = nlp.make_doc(TEXTS[0]), arabsa.analyze(TEXTS[0], "hotels")
    opinions = [opinion[:11] for opinion in analysis.opinions]
    doc.user_data["arabsa"] = (analysis.text, opinions, analysis.polarity, analysis.score)
    assert [opinion[:11] for opinion in doc._.arabsa.opinions] == opinions


def test_a_users_pack_travels_with_the_pipeline(tmp_path, pack):
    nlp = spacy.blank("ar")
    nlp.add_pipe("arabsa", config={"grammar": str(pack), "min_confidence": 0.1})
    expected = [doc._.arabsa for doc in nlp.pipe(TEXTS)]
    assert expected[-1].opinions[0].trigger.text == "زمبليطة"
    for file in pack.parent.iterdir():
        file.unlink()
    nlp.to_disk(tmp_path / "saved")
    with zipfile.ZipFile(tmp_path / "saved/arabsa/model.arabsa") as saved:
        assert tmp_path.name.encode() not in saved.read("manifest.json")
    from_bytes = type(nlp).from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in spacy.load(tmp_path / "saved"), from_bytes, pickle.loads(pickle.dumps(nlp)):
        assert [doc._.arabsa for doc in copy.pipe(TEXTS)] == expected
        assert copy.get_pipe("arabsa").analyzer.min_confidence == 0.1
