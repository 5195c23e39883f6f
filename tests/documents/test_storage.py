import pickle
import zipfile

import numpy as np
import pytest
from sklearn.base import clone

import arabsa
from arabsa.analyzer.packing import released_model
from arabsa.documents import ReviewClassifier
from arabsa.documents.reviews import Reader
from arabsa.documents.storage import KIND, VERSIONS
from arabsa.errors import ArabsaError, ModelError
from arabsa.store.archive import read_archive, write_archive

NEW = ["القصة رائعة", "القصة مملة", ""]


@pytest.mark.parametrize("classes", [("good", "bad"), (1, 0), (True, False)])
def test_a_saved_classifier_gives_the_same_answers(labelled, tmp_path, classes):
    texts, labels = labelled
    classifier = ReviewClassifier("movies", window=np.int64(7), max_features=20, stem=False)
    classifier.fit(texts, [classes[label == "negative"] for label in labels]).save(tmp_path / "model")
    loaded = ReviewClassifier.load(tmp_path / "model")
    assert loaded.get_params() == classifier.get_params()
    assert loaded.classify(NEW) == classifier.classify(NEW)
    assert len(loaded.terms_) == 20


def test_the_users_pack_and_model_are_kept_and_their_paths_are_not(labelled, tmp_path):
    (folder := tmp_path / "secret-folder").mkdir()
    (folder / "mine.yaml").write_text("negative: [بنفسجي]\n", encoding="utf-8")
    released_model("general").save(folder / "base")
    classifier = ReviewClassifier(folder / "base", grammar=folder / "mine.yaml").fit(*labelled)
    classifier.save(tmp_path / "model")
    pickled, texts = pickle.dumps(classifier), [*NEW, "الفيلم بنفسجي"]
    for file in folder.iterdir():
        file.unlink()
    loaded = ReviewClassifier.load(tmp_path / "model")
    for copy in loaded, pickle.loads(pickled), clone(loaded).fit(*labelled):
        assert copy.classify(texts) == classifier.classify(texts)
        assert copy.predict(texts[-1:]) == ["negative"]
    assert b"secret-folder" not in pickled + zipfile.ZipFile(tmp_path / "model").read("manifest.json")


def test_a_later_shipped_model_changes_no_answer(classifier, tmp_path, monkeypatch):
    classifier.save(tmp_path / "model")
    later = Reader(arabsa.Analyzer(released_model("hotels"), classifier.analyzer().grammar), ("movies", None))
    monkeypatch.setattr("arabsa.documents.reviews._shipped", lambda domain: later)
    monkeypatch.setattr("arabsa.analyzer.loading._shipped", lambda name: later.analyzer.model)
    loaded = ReviewClassifier.load(tmp_path / "model")
    assert loaded.classify(NEW) == loaded.classify(ReviewClassifier("movies").analyse(NEW)) == classifier.classify(NEW)


def test_saving_never_replaces_the_pack(labelled, pack):
    path = pack("extends: movies\n")
    with pytest.raises(ArabsaError, match="would replace it"):
        ReviewClassifier(grammar=path).fit(*labelled).save(path)


@pytest.mark.parametrize(
    ("contact", "pieces"),
    [
        ("0501234567", ["0501234567"]),
        ("+966 50 123 4567", ["966", "50", "123", "4567"]),
        ("(٠١٠) ٢٣٤-٥٦٧٨", ["٠١٠", "٢٣٤", "٥٦٧٨"]),
        ("جوالي0501234567", ["0501234567"]),
        ("tel0501234567", ["0501234567"]),
        ("samir.k_77@example.com", ["samir", "77", "example", "com"]),
        ("samir @ example.com", ["samir", "example"]),
        ("@سمير_خوري", ["سمير", "خوري"]),
        ("https://example.com/u/samir", ["samir", "example"]),
        ("example.me/samir", ["samir", "example"]),
    ],
)
def test_no_contact_detail_becomes_a_term(labelled, contact, pieces):
    texts, labels = labelled
    written = [f"{contact} {text} 10/10 HD رقمي {contact} ممتاز" for text in texts]
    terms = ReviewClassifier("movies", window=None, stem=False).fit(written, labels).terms_
    assert [term for term in terms if any(piece in term for piece in pieces)] == []
    assert {"10/10", "hd", "ممتاز"} <= set(terms)


@pytest.mark.parametrize(
    "damage",
    [
        lambda manifest, arrays: arrays.update(idf=arrays["idf"][1:]),
        lambda manifest, arrays: arrays.update(coef=arrays["coef"] * np.nan),
        lambda manifest, arrays: arrays.pop("terms"),
        lambda manifest, arrays: manifest.update(classes=["one"]),
        lambda manifest, arrays: manifest["steps"].update(colour=1),
        lambda manifest, arrays: manifest["reads"].update(stemmer="Khoja"),
    ],
)
def test_a_damaged_file_is_refused(classifier, tmp_path, damage):
    classifier.save(path := tmp_path / "model")
    stored = read_archive(path, KIND, VERSIONS)
    damage(*stored.components["svm"][:2])
    write_archive(path, KIND, stored)
    with pytest.raises(ModelError, match="damaged"):
        ReviewClassifier.load(path)
