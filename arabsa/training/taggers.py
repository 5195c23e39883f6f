"""Trains the tagger with sklearn-crfsuite or scikit-learn's AdaBoost, and exports its weights."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.ensemble import AdaBoostClassifier
from sklearn_crfsuite import CRF

from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import EDGE
from arabsa.predictors.linear.features import BIAS, Beliefs, TokenFeatures
from arabsa.predictors.linear.tagger import TAGS, Tagger
from arabsa.predictors.linear.weights import SCALE
from arabsa.training.linear import stored

_STUMPS = 500
_NEVER = -20.0


class Tagged(NamedTuple):
    """Tokens to learn from: their keys by token and template, their tags, and each text's run of them."""

    features: TokenFeatures
    keys: np.ndarray
    tags: np.ndarray
    runs: list[slice]


def tagged(features: TokenFeatures, batch: Batch, tags: np.ndarray, beliefs: Beliefs | None = None) -> Tagged:
    """A run takes in a token of padding on each side, which teaches the CRF how texts begin and end."""
    keys = features.keys(batch, beliefs).T.astype(np.int64)
    keys[batch.flags & EDGE != 0] = -1
    return Tagged(features, keys, tags, [slice(a - 1, b + 1) for a, b in zip(batch.first, batch.stop, strict=True)])


def crf_sequences(data: Tagged, base: Tagger | None = None) -> Iterator[list[Any]]:
    """Each run's features as sklearn-crfsuite takes them. A base tagger's scores are two more."""
    distinct, places = np.unique(data.keys, return_inverse=True)
    names = np.array([str(key) for key in distinct.tolist()], object)[places.reshape(data.keys.shape)]
    for run in data.runs:
        rows = names[run].tolist()
        if base:
            scores = (base.weights.sums(data.keys[run].clip(0).T) / SCALE).tolist()
            rows = [dict.fromkeys(row, 1.0) | {"B": b, "E": e} for row, (b, e) in zip(rows, scores, strict=True)]
        yield [["edge"], *rows[1:-1], ["edge"]]


def fit_crf(data: Tagged, base: Tagger | None, sparsity: float = 0.5, penalty: float = 4.0) -> CRF:
    crf = CRF(c1=sparsity, c2=penalty, max_iterations=60, all_possible_transitions=True, all_possible_states=True)
    return crf.fit(crf_sequences(data, base), ([TAGS[tag] for tag in data.tags[run]] for run in data.runs))


def export_crf(crf: CRF, features: TokenFeatures, base: Tagger | None) -> Tagger:
    rows: dict[str, np.ndarray] = {}
    for (name, tag), weight in crf.state_features_.items():
        rows.setdefault(name, np.zeros(3))[TAGS.index(tag)] = weight
    against_n = {name: row[1:] - row[0] for name, row in rows.items()}
    keys = [int(name) for name in against_n if name.isdigit()]
    values = [against_n[str(key)] for key in keys]
    if base:
        mixing = np.array([against_n.get(name, np.zeros(2)) for name in "BE"])
        keys, values = keys + base.weights.keys.tolist(), values + list(base.weights.values / SCALE @ mixing)
    transitions = np.array([[crf.transition_features_.get((a, b), 0.0) for b in TAGS] for a in TAGS])
    transitions[:, [tag not in crf.classes_ for tag in TAGS]] = _NEVER
    return Tagger(features, stored(np.array(keys), np.array(values).reshape(-1, 2)), transitions)


def blended(tagger: Tagger, other: Tagger, share: float) -> Tagger:
    """The weighted mean of two taggers. The first has all the features of the second."""
    keys = np.append(tagger.weights.keys, other.weights.keys)
    values = np.vstack([tagger.weights.values * (1 - share), other.weights.values * share]) / SCALE
    transitions = tagger.transitions * (1 - share) + other.transitions * share
    return Tagger(tagger.features, stored(keys, values), transitions)


def token_table(data: Tagged, least: int) -> tuple[np.ndarray, sparse.csr_matrix, np.ndarray]:
    """The keys seen at least so often, which of them each token has, and its tag. Padding is left out."""
    real = data.keys[:, 0] >= 0
    keys, columns, counts = np.unique(data.keys[real].ravel(), return_inverse=True, return_counts=True)
    bounds = np.arange(real.sum() + 1, dtype=np.int32) * data.keys.shape[1]
    table = sparse.csr_matrix((np.ones(len(columns), np.float32), columns.astype(np.int32), bounds))
    table.sum_duplicates()
    return keys[counts >= least], table[:, counts >= least].sign(), data.tags[real]


def stump_weights(boost: AdaBoostClassifier, features: int) -> tuple[np.ndarray, float]:
    """The stumps' weighted vote, as a weight for each binary feature and a bias."""
    weights, bias = np.zeros(features), 0.0
    for stump, say in zip(boost.estimators_, boost.estimator_weights_, strict=False):
        votes = say * (2 * stump.classes_[stump.tree_.value[:, 0].argmax(axis=1)] - 1)
        absent, present = votes[1:] if len(votes) > 1 else (votes[0], votes[0])
        weights[max(stump.tree_.feature[0], 0)] += present - absent
        bias += absent
    return weights, bias


def fit_adaboost(data: Tagged, seed: int) -> Tagger:
    """One booster tells aspect tokens from others, and a second tells E from B."""
    keys, table, tags = token_table(data, 1 + len(data.tags) // 10_000)
    is_bias = keys == data.keys[data.keys[:, 0] >= 0][0, data.features.templates.index(BIAS)]

    def boosted(rows: np.ndarray, targets: np.ndarray, stumps: int) -> np.ndarray:
        if len(set(targets.tolist())) < 2:
            return is_bias * (4.0 if targets.all() else -4.0)
        boost = AdaBoostClassifier(n_estimators=stumps, random_state=seed).fit(table[rows].tocsc(), targets * 1)
        weights, bias = stump_weights(boost, len(keys))
        return weights + bias * is_bias

    inside, goes_on = boosted(tags >= 0, tags > 0, _STUMPS), boosted(tags > 0, tags[tags > 0] > 1, _STUMPS // 5)
    return Tagger(data.features, stored(keys, np.c_[inside, inside + goes_on / 4]), np.zeros((3, 3)))
