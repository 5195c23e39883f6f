"""Two ways to give each dialect word of a parallel sentence its MSA word."""

import re
import zlib
from collections.abc import Sequence

import numpy as np

from arabsa.language.text.spelling import fold

Sentences = tuple[list[str], list[str]]
# The MSA word of each dialect word, or None where it is not known.
Links = list[str | None]

_ROUNDS = 5
_UNLINKED = 0.002  # the weight of the choice that a word has no counterpart
_SURE = 0.15
_FUSED_NEGATION = re.compile("[وف]?(م|لا)...")
_NEGATORS = {conjunction + word for conjunction in ("", "و", "ف") for word in ("لا", "لم", "لن", "ما", "ليس", "غير")}


def equal_lengths(pairs: Sequence[Sentences]) -> list[Links]:
    """The paper's filter: link by position where both sides have as many words, and learn nothing from the rest."""
    return [list(msa) if len(dialect) == len(msa) else [None] * len(dialect) for dialect, msa in pairs]


def align(pairs: Sequence[Sentences]) -> list[Links]:
    """Link words one to one by IBM Model 1, run in both directions, favouring like positions and spellings."""
    ids: dict[str, int] = {}
    coded = [[np.array([ids.setdefault(fold(word), len(ids)) for word in side]) for side in pair] for pair in pairs]
    # One cell for each (dialect word, MSA word) of each pair; `rows` and `columns` number the words' occurrences.
    cells, row, column = [], 0, 0
    for dialect, msa in coded:
        i, j = np.indices((len(dialect), len(msa))).reshape(2, -1)
        distance = np.abs((i + 0.5) / len(dialect) - (j + 0.5) / len(msa))
        cells.append((row + i, column + j, dialect[i] * len(ids) + msa[j], np.exp(-4 * distance)))
        row, column = row + len(dialect), column + len(msa)
    rows, columns, keys, prior = map(np.concatenate, zip(*cells, strict=True))
    keys, entries = np.unique(keys, return_inverse=True)
    sources, targets = np.divmod(keys, len(ids))
    prior *= np.exp(4 * _likeness(list(ids), sources, targets))[entries]

    forward = backward = np.full(len(keys), 0.01)
    for _ in range(_ROUNDS):
        agreed = _shares(prior * forward[entries], columns) * _shares(prior * backward[entries], rows)
        counts = np.bincount(entries, agreed)
        forward = counts / (np.bincount(sources, counts) + 1)[sources]
        backward = counts / (np.bincount(targets, counts) + 1)[targets]

    grids = np.split(agreed, np.cumsum([len(dialect) * len(msa) for dialect, msa in pairs])[:-1])
    return [_links(grid.reshape(len(pair[0]), -1), *pair) for grid, pair in zip(grids, pairs, strict=True)]


def _shares(weights: np.ndarray, groups: np.ndarray) -> np.ndarray:
    return weights / (np.bincount(groups, weights) + _UNLINKED)[groups]


def _likeness(words: list[str], sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The share of letter pairs that two words have in common, with each word's letter pairs as bits of a number."""
    bits = [sum({1 << zlib.crc32(f"<{w}>"[i : i + 2].encode()) % 512 for i in range(len(w) + 1)}) for w in words]
    both = zip(sources.tolist(), targets.tolist(), strict=True)
    return np.fromiter(((bits[a] & bits[b]).bit_count() / (bits[a] | bits[b]).bit_count() for a, b in both), float)


def _links(grid: np.ndarray, dialect: list[str], msa: list[str]) -> Links:
    chosen = {i: j for i, j in enumerate(grid.argmax(1)) if grid[i, j] >= _SURE and grid[:, j].argmax() == i}
    free = set(range(len(msa))) - set(chosen.values())
    links: Links = [None] * len(dialect)
    for i, j in chosen.items():
        # مبحبش (I don't like) is two words in MSA, and either alone would say something else. It stays as it is.
        negated = (j - 1 in free and msa[j - 1] in _NEGATORS) or (j + 1 in free and msa[j] in _NEGATORS)
        links[i] = dialect[i] if negated and _FUSED_NEGATION.match(dialect[i]) else msa[j]
    return links
