import numpy as np
import pytest
from sklearn.ensemble import AdaBoostClassifier

from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import Model
from arabsa.predictors.linear.features import GROUPS, TokenFeatures, templates_of
from arabsa.predictors.linear.tagger import TAGS, spans_of
from arabsa.training.samples import Samples
from arabsa.training.taggers import crf_sequences, export_crf, fit_crf, stump_weights, tagged, token_table


@pytest.mark.parametrize(
    ("text", "tags", "spans"),
    [
        ("فندق مطعم", "BB", ["فندق", "مطعم"]),
        ("فندق مطعم", "NE", ["مطعم"]),
        ("فندق مطعم", "NB", ["مطعم"]),
        ("فندق مطعم", "BE", ["فندق مطعم"]),
        ("فندق\nمطعم", "BE", ["فندق", "مطعم"]),
        ("والغرفة", "BE", ["الغرفة"]),
        ("أسعاره", "BN", ["أسعاره"]),
        ("الغرفة والحمام", "BEN", ["الغرفة"]),
    ],
)
def test_tags_become_spans(general, text, tags, spans):
    batch = general.batch([text])
    padded = np.array(list(f"NNN{tags}NNN"))
    found = spans_of(batch, padded != "N", padded == "B")
    assert [text[batch.starts[span.start] : batch.ends[span.end - 1]] for span in found] == spans


@pytest.fixture(scope="module")
def samples(general, clinics):
    return Samples(general.batch([""]).vocabulary, clinics.examples)


@pytest.fixture(scope="module")
def tokens(samples):
    return tagged(TokenFeatures(templates_of(GROUPS.keys() - {"network"})), samples.batch, samples.tags())


@pytest.mark.parametrize("from_base", [False, True])
def test_exported_weights_give_crfsuites_marginals(samples, tokens, from_base):
    base = Model.open(shipped_path("format-1-general")).predictor.tagger if from_base else None
    crf = fit_crf(tokens, base)
    ours = export_crf(crf, tokens.features, base).marginals(samples.batch)
    for run, sequence in zip(tokens.runs, crf_sequences(tokens, base), strict=True):
        theirs = [[marginals[tag] for tag in TAGS] for marginals in crf.predict_marginals_single(sequence)]
        assert ours[:, run].T[1:-1] == pytest.approx(np.array(theirs)[1:-1], abs=0.06)


def test_exported_stumps_give_adaboosts_votes(tokens):
    keys, table, tags = token_table(tokens, 2)
    boost = AdaBoostClassifier(n_estimators=15, random_state=0).fit(table, (tags > 0) * 1)
    weights, bias = stump_weights(boost, len(keys))
    assert 2 * (table @ weights + bias) / boost.estimator_weights_.sum() == pytest.approx(
        boost.decision_function(table)
    )
