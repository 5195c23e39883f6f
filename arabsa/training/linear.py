"""Fits the linear classifiers, and turns fitted numbers into stored weights."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy import optimize, sparse
from scipy.sparse.linalg import LinearOperator
from scipy.special import expit, log_softmax

from arabsa.predictors.linear.bags import Classifier, Items, scales
from arabsa.predictors.linear.weights import SCALE, Weights

Table: TypeAlias = np.ndarray | sparse.csr_matrix | LinearOperator
# Weights under this are dropped, which halves a model and moves no score.
_NEGLIGIBLE = 0.02
# Facts are few and dense, so they are scaled up to escape most of the penalty on weights.
_FACT_SCALE = 3.0


def stored(keys: np.ndarray, values: np.ndarray) -> Weights:
    """Weights from rows of real numbers. Rows with the same key add up."""
    distinct, rows = np.unique(keys, return_inverse=True)
    sums = np.zeros((len(distinct), values.shape[1]))
    np.add.at(sums, rows, values)
    whole = np.where(abs(sums) < _NEGLIGIBLE, 0, sums * SCALE).round().clip(-32767, 32767).astype(np.int16)
    kept = whole.any(axis=1)
    return Weights(distinct[kept].astype(np.uint32), whole[kept])


def regression(
    table: Table,
    targets: np.ndarray,
    classes: int,
    penalty: float,
    offsets: np.ndarray | None = None,
) -> np.ndarray:
    """Softmax regression, as weights by feature and class against the first class.

    Targets that are rows of yes and no each ask for a class on its own, against the first.
    `offsets` are scores that an earlier model gives, so that only the change from it is learnt and penalised.
    """
    if targets.ndim == 2:

        def apart(scores: np.ndarray) -> tuple[float, np.ndarray]:
            return (np.logaddexp(0, scores) - targets * scores).sum(), expit(scores) - targets

        return _least(table, classes - 1, penalty, apart)
    wanted, start = np.eye(classes)[targets], np.zeros((len(targets), classes))
    if offsets is not None:
        start[:, 1:] = offsets

    def together(scores: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(start + scores, axis=1)
        return -(logs * wanted).sum(), np.exp(logs) - wanted

    weights = _least(table, classes, penalty, together)
    return weights[:, 1:] - weights[:, :1]


def _least(
    table: Table, columns: int, penalty: float, cost: Callable[[np.ndarray], tuple[float, np.ndarray]]
) -> np.ndarray:
    """The weights with the least cost and penalty. `cost` gives that of some scores, and its slope."""

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = cost(table @ flat.reshape(-1, columns))
        return penalty * (flat @ flat) / 2 + value, (table.T @ slope).ravel() + penalty * flat

    options = {"maxiter": 100, "maxcor": 5, "ftol": 1e-5}
    found = optimize.minimize(loss, np.zeros(table.shape[1] * columns), jac=True, method="L-BFGS-B", options=options)
    return found.x.reshape(-1, columns)


def side_by_side(table: sparse.csr_matrix, dense: np.ndarray) -> LinearOperator:
    """Both as one table. Hundreds of dense columns multiply ten times faster outside a sparse matrix."""
    width, dense = table.shape[1], dense.astype(np.float32)

    def times(weights: np.ndarray) -> np.ndarray:
        return table @ weights[:width] + dense @ weights[width:].astype(np.float32)

    def turned_times(errors: np.ndarray) -> np.ndarray:
        return np.concatenate([table.T @ errors, dense.T @ errors.astype(np.float32)])

    return LinearOperator((len(dense), width + dense.shape[1]), times, turned_times, times, float, turned_times)


def bag_table(items: Items) -> tuple[np.ndarray, sparse.csr_matrix]:
    """The distinct keys, and for each item how much of each lies in each bag. Columns run by bag, then by key."""
    templates, tokens = items.keys.shape
    keys, columns = np.unique(items.keys.T.ravel(), return_inverse=True)
    counts = sparse.csr_matrix((np.ones(len(columns)), columns, np.arange(tokens + 1) * templates), (tokens, len(keys)))
    if items.bags is None:
        return keys, counts
    blocks = []
    for starts, ends, weights in zip(*items.bags, scales(items.bags), strict=True):
        sizes = ends - starts
        bounds = np.append(0, sizes.cumsum())
        members = np.arange(bounds[-1]) + (starts - bounds[:-1]).repeat(sizes)
        blocks.append(sparse.csr_matrix((weights.repeat(sizes), members, bounds), (len(sizes), tokens)) @ counts)
    return keys, sparse.hstack(blocks, "csr")


def fit_classifier(
    items: Items,
    targets: np.ndarray,
    classes: int,
    penalty: float,
    base: Classifier | None = None,
    offsets: np.ndarray | None = None,
) -> Classifier:
    """A classifier for these items. It starts from `base`, or its scores are to be added to `offsets`."""
    keys, table = bag_table(items)
    used = np.flatnonzero(np.bincount(table.indices, minlength=table.shape[1]) > (len(targets) > 1000))
    features = side_by_side(table[:, used], items.facts * _FACT_SCALE)
    found = regression(features, targets, classes, penalty, base.scores(items) if base else offsets)
    values = np.zeros((table.shape[1], classes - 1))
    values[used] = found[: len(used)]
    values = np.hstack(np.split(values, len(values) // len(keys)))
    facts = found[len(used) :] * _FACT_SCALE
    if base:
        keys, values = np.append(keys, base.weights.keys), np.vstack([values, base.weights.values / SCALE])
        facts += base.facts
    return Classifier(stored(keys, values), facts.round(4))


def arrays_of(classifier: Classifier) -> dict[str, np.ndarray]:
    """A lesson's classifier as it is stored. It has hundreds of facts for each class, so they take two bytes each."""
    weights = classifier.weights
    return {"keys": weights.keys, "values": weights.values, "facts": classifier.facts.astype(np.float16)}
