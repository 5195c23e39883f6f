"""The word table: what unlabelled reviews say of each word."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from arabsa.language.rules.compiler import BITS, Grammar
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import CLITIC, EDGE, STATISTICS, TRIGGER, Vocabulary
from arabsa.store.archive import Component

_LEAST = 3
_CONTEXTS = 3000
_DIMENSIONS = 80
_CLUSTERS = (60, 400)
_TONES = [-2.0, -1.3, -0.8, -0.4, 0.4, 0.8, 1.3, 2.0]
_SHARES = [0.04, 0.08, 0.13, 0.2, 0.28, 0.38, 0.5]


def has(batch: Batch, feature: str) -> np.ndarray:
    return np.array([symbol & BITS[feature] != 0 for symbol in batch.symbols])


def lexicon_signs(batch: Batch) -> np.ndarray:
    """Each text's polarity by its triggers alone, or 0 where they are absent or mixed."""
    signs = (has(batch, "positive") * 1 - has(batch, "negative")) * np.where(batch.negated, -1, 1)
    balance, total = (np.bincount(batch.owner, weights) for weights in (signs, abs(signs)))
    return np.sign(balance) * (abs(balance) > 0.55 * total)


def word_statistics(grammar: Grammar, texts: Sequence[str], seed: int = 0) -> Component:
    """A model's `words`: two clusterings, each word's tone, and how often an opinion follows it."""
    batch = Batch(Vocabulary(grammar, grammar.lexicon.morphology, {}), texts)
    codes, words, counts = np.unique(batch.column("word"), return_inverse=True, return_counts=True)
    kept = (counts >= _LEAST) & (codes != 0)
    vectors = _vectors(batch, words, counts, kept, seed)
    weights = np.log(counts[kept])
    clusters = [KMeans(n, n_init=1, random_state=seed).fit_predict(vectors, sample_weight=weights) for n in _CLUSTERS]
    table = np.c_[clusters[0], clusters[1], _tone(batch, words)[kept], _aspectness(batch, words, counts)[kept]] + 1
    return Component({"columns": list(STATISTICS)}, {"keys": codes[kept], "values": table.astype(np.uint16)})


def _vectors(batch: Batch, words: np.ndarray, counts: np.ndarray, kept: np.ndarray, seed: int) -> np.ndarray:
    """Positive pointwise mutual information with the neighbours, reduced by SVD."""
    ranks = (-counts).argsort(kind="stable").argsort().clip(max=_CONTEXTS)
    whole = words[batch.flags & CLITIC == 0]
    blocks = []
    for run, offsets in ((words, (-1,)), (words, (1,)), (whole, (-2, -1)), (whole, (1, 2))):
        pairs = np.tile(run, len(offsets)), np.concatenate([ranks[np.roll(run, -offset)] for offset in offsets])
        blocks.append(sparse.csr_matrix((np.ones(len(pairs[0])), pairs), (len(counts), _CONTEXTS + 1))[kept, :-1])
    seen = sparse.hstack(blocks).tocoo()
    rows, columns = np.ravel(seen.sum(axis=1)), np.ravel(seen.sum(axis=0)) ** 0.75
    seen.data = np.log(seen.data * columns.sum() / rows[seen.row] / columns[seen.col]).clip(0)
    left, strengths, _ = randomized_svd(seen.tocsr(), _DIMENSIONS, random_state=seed)
    return normalize(left * np.sqrt(strengths))


def _tone(batch: Batch, words: np.ndarray) -> np.ndarray:
    """How much likelier a word is in texts that the lexicon finds positive than in negative ones."""
    signs = lexicon_signs(batch)[batch.owner] * ~batch.negated
    shares = [(signs == sign) / (signs == sign).sum() for sign in (1, -1)]
    praise, blame = (np.bincount(words, share) + 2 * np.max(shares) for share in shares)
    return np.searchsorted(_TONES, np.log(praise / blame))


def _aspectness(batch: Batch, words: np.ndarray, counts: np.ndarray) -> np.ndarray:
    judged = (batch.flags & TRIGGER != 0) & has(batch, "A")
    followed = np.roll(judged, -1) | np.roll(judged, -2) & np.roll(batch.flags & EDGE == 0, -1) & ~np.roll(
        has(batch, "CONJ"), -1
    )
    return np.searchsorted(_SHARES, (np.bincount(words, followed & has(batch, "N")) + 0.3) / (counts + 4))
