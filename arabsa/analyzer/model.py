"""A trained model, and its file."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np

from arabsa.files import StrPath
from arabsa.language.rules.packs import Source, shipped_domains
from arabsa.language.tokens.vocabulary import STATISTICS
from arabsa.predictors.linear.bags import Classifier
from arabsa.predictors.linear.categories import Categories
from arabsa.predictors.linear.confidence import SIGNALS
from arabsa.predictors.linear.evidence import CATEGORY_SHAPE, POLARITY_SHAPE, TEXT_SHAPE
from arabsa.predictors.linear.features import TokenFeatures
from arabsa.predictors.linear.tagger import Tagger
from arabsa.predictors.linear.weights import Weights
from arabsa.store.archive import DAMAGE, damaged, read_archive, write_archive

KIND = "analyzer"


class Model:
    """The parts that `manifest` and `arrays` describe. docs/architecture.md lists both."""

    def __init__(self, manifest: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
        self.manifest, self.arrays = dict(manifest), dict(arrays)
        self.domain: str = manifest["domain"]
        self.sources = [Source(str(n), str(t), int(layer), bool(i)) for n, t, layer, i in manifest["sources"]]
        features, threshold = TokenFeatures(manifest["templates"]), float(manifest["threshold"])
        self.tagger = Tagger(features, self._weights("tagger", 2), self._numbers("transitions", 3, 3), threshold)
        # From this belief of the tagger on, a token has the feature `likely`.
        self.doubt = float(manifest["doubt"])
        # A neutral mention is left out unless the tagger believes in it this much.
        self.mention = float(manifest["mention"])
        # A classifier this sure decides even with no sign of opinion.
        self.sure = float(manifest["sure"])
        self.polarity = self._classifier("polarity", *POLARITY_SHAPE, 3)
        self.overall = self._classifier("overall", *TEXT_SHAPE, 2)
        learnt = list(map(str, manifest["categories"]))
        self.category = self._classifier("category", *CATEGORY_SHAPE, len(learnt)) if learnt else None
        self.categories = Categories(learnt, set(manifest["pack_categories"]))
        # Logistic weights of the confidence signals, for aspects that were found and for those that were given.
        self.calibration = self._numbers("calibration", 2, SIGNALS)
        if self.domain not in ("core", *shipped_domains()):
            raise ValueError(f"unknown domain {self.domain!r}")
        if (
            arrays["words.values"].shape != (len(arrays["words.keys"]), len(STATISTICS))
            or arrays["words.keys"].ndim > 1
        ):
            raise ValueError("the word table does not fit its words")

    def _numbers(self, name: str, *shape: int) -> np.ndarray:
        array = self.arrays[name]
        if array.shape != shape or not (abs(array) <= 100).all():
            raise ValueError(f"{name} holds the wrong numbers")
        return array.astype(np.float64)

    def _weights(self, name: str, columns: int) -> Weights:
        keys = self.arrays[f"{name}.keys"]
        return Weights(keys, self.arrays[f"{name}.values"].reshape(len(keys), columns))

    def _classifier(self, name: str, bags: int, facts: int, classes: int) -> Classifier:
        return Classifier(self._weights(name, bags * (classes - 1)), self._numbers(f"{name}.facts", facts, classes - 1))

    @cached_property
    def statistics(self) -> dict[int, bytes]:
        """The word table, as a vocabulary reads it."""
        return word_table(self.arrays)

    @classmethod
    def open(cls, path: StrPath) -> Self:
        try:
            return cls(*read_archive(path, KIND))
        except (*DAMAGE, OverflowError) as error:
            raise damaged(path, error) from error

    def changed(self, manifest: Mapping[str, Any], arrays: Mapping[str, np.ndarray] | None = None) -> "Model":
        """A copy with these entries replaced."""
        return Model({**self.manifest, **manifest}, {**self.arrays, **(arrays or {})})

    def save(self, path: StrPath) -> None:
        write_archive(path, KIND, self.manifest, self.arrays)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Model, (self.manifest, self.arrays)


def word_table(arrays: Mapping[str, np.ndarray]) -> dict[int, bytes]:
    """Each word's code, with its STATISTICS packed."""
    rows = arrays["words.values"].astype("<u4", order="C").view(f"V{4 * len(STATISTICS)}").ravel()
    return dict(zip(arrays["words.keys"].tolist(), rows.tolist(), strict=True))
