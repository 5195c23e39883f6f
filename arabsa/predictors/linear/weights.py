"""The weights of a linear model over hashed features."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np

from arabsa.store.archive import Arrays

SCALE = 128
KEY_BITS = 20
KEY_SHIFT = np.uint32(32 - KEY_BITS)


def multiplier(name: str) -> int:
    """The odd number that hashes a feature's values: a key is the top KEY_BITS of a 32-bit product."""
    return crc32(name.encode()) * 0x9E3779B1 % 2**32 | 1


@dataclass(frozen=True)
class Weights:
    """A row of `values` for each of `keys`, in whole units of 1 / SCALE. A key that is not listed weighs 0."""

    keys: np.ndarray
    values: np.ndarray

    def __post_init__(self) -> None:
        fits = self.keys.dtype == np.uint32 and self.keys.shape == self.values.shape[:1]
        if not fits or self.values.dtype != np.int16 or (self.keys >> KEY_BITS).any():
            raise ValueError("the weights do not fit their keys")

    @classmethod
    def of(cls, arrays: Arrays, columns: int) -> "Weights":
        return cls(arrays["keys"], arrays["values"].reshape(len(arrays["keys"]), columns))

    @cached_property
    def _table(self) -> tuple[np.ndarray, np.ndarray]:
        places = np.zeros(1 << KEY_BITS, np.min_scalar_type(len(self.keys)))
        places[self.keys] = np.arange(1, len(self.keys) + 1)
        return places, np.concatenate([np.zeros((1, self.values.shape[1]), np.int16), self.values])

    def sums(self, keys: np.ndarray) -> np.ndarray:
        """For keys by feature and item, the sum of each item's rows."""
        places, values = self._table
        return np.add.reduce(values.take(places.take(keys), axis=0), dtype=np.int32)


def numbers(array: np.ndarray, *shape: int) -> np.ndarray:
    """Stored real weights, checked."""
    if array.shape != shape or not (abs(array) <= 100).all():
        raise ValueError("an array holds the wrong numbers")
    return array.astype(np.float64)


def softmax(scores: np.ndarray) -> np.ndarray:
    """Probabilities by item and class, from the scores of every class but the first."""
    full = np.ones((len(scores), scores.shape[1] + 1))
    np.exp(np.minimum(scores, 30), out=full[:, 1:])
    return full / np.add.reduce(full, 1, keepdims=True)
