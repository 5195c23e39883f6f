import numpy as np
import pytest

from arabsa.documents import ReviewClassifier
from arabsa.documents.storage import KIND
from arabsa.errors import ModelError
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


def test_a_pack_beside_the_model_moves_with_it(labelled, tmp_path):
    (folder := tmp_path / "old").mkdir()
    (folder / "mine.yaml").write_text("extends: movies\n")
    ReviewClassifier(grammar=folder / "mine.yaml").fit(*labelled).save(folder / "model")
    loaded = ReviewClassifier.load(folder.rename(tmp_path / "new") / "model")
    assert loaded.predict(NEW[:2]).tolist() == ["positive", "negative"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda manifest, arrays: arrays.update(idf=arrays["idf"][1:]),
        lambda manifest, arrays: arrays.update(coef=arrays["coef"] * np.nan),
        lambda manifest, arrays: arrays.pop("terms"),
        lambda manifest, arrays: manifest.update(classes=["one"]),
        lambda manifest, arrays: manifest["settings"].update(colour=1),
        lambda manifest, arrays: manifest["settings"].update(domain=None),
    ],
)
def test_a_damaged_file_is_refused(classifier, tmp_path, damage):
    classifier.save(path := tmp_path / "model")
    stored = read_archive(path, KIND, {"svm": 1})
    damage(*stored.components["svm"][:2])
    write_archive(path, KIND, stored)
    with pytest.raises(ModelError, match="damaged"):
        ReviewClassifier.load(path)
