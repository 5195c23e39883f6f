import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from arabsa.integrations.sklearn import AspectFeatures

TEXTS, STARS = ["الغرفة نظيفة", "الغرف نظيفة", "الغرفة قذرة", "الفطور سيئ"], [5, 5, 1, 1]


def test_columns_count_opinions_by_lemma():
    features = AspectFeatures("hotels", min_texts=2).fit(TEXTS)
    names = features.get_feature_names_out()
    rows = features.transform(["الغرفة نظيفة. الغرف واسعة", None]).toarray()
    assert [name for name in names if name.startswith("aspect=")] == ["aspect=غرفة:positive"]
    assert rows[0, names == "aspect=غرفة:positive"] == rows[0, names == "opinions:positive"] == 2
    assert not rows[1].any()


def test_a_cloned_pipeline_learns_from_a_column():
    columns = make_column_transformer((AspectFeatures("hotels"), 0))
    pipeline = clone(make_pipeline(columns, LogisticRegression())).fit(np.array([TEXTS], object).T, STARS)
    assert pipeline.predict(np.array([["الموقع رائع"], ["الحمام قذر"]], object)).tolist() == [5, 1]


def test_a_fitted_transformer_pickles_with_its_pack(pack):
    fitted = AspectFeatures(grammar=pack).fit(["الغرفة زمبليطة"])
    pack.unlink()
    copy = pickle.loads(pickle.dumps(fitted))
    assert copy.transform(["الغرفة زمبليطة"]).toarray()[0, copy.get_feature_names_out() == "opinions:negative"] == 1


@pytest.mark.parametrize("n_jobs", [None, -2])
def test_no_texts_give_no_rows(n_jobs):
    features = AspectFeatures(n_jobs=n_jobs).fit(TEXTS)
    assert features.transform([]).shape == (0, len(features.get_feature_names_out()))


def test_misuse_is_named():
    with pytest.raises(NotFittedError):
        AspectFeatures().transform(TEXTS)
    with pytest.raises(TypeError, match="one column"):
        AspectFeatures().fit(np.array([TEXTS]).T)
