"""A trained model, and its file."""

from collections.abc import Mapping
from typing import Any, Self

from arabsa.analyzer.migration import from_format_1
from arabsa.files import StrPath
from arabsa.language.rules.packs import Source, shipped_domains
from arabsa.language.tokens.vocabulary import STATISTICS
from arabsa.predictors.learnt.stack import LESSONS, Learnt, lessons_in
from arabsa.predictors.linear.predictor import Linear
from arabsa.predictors.network.hybrid import Hybrid
from arabsa.predictors.network.runtime import Network
from arabsa.store.archive import DAMAGE, Component, Stored, damaged, read_archive, write_archive

KIND = "analyzer"
# The kind of a shipped file that holds only what its model adds to `general`.
ADDITIONS = "additions"
# The newest version of each component. docs/architecture.md says what they hold.
VERSIONS = dict.fromkeys(
    ["network", "words", "tagger", "polarity", "category", "overall", "thresholds", "confidence", *LESSONS], 1
)


class Model:
    """The predictor that `components` make up. `manifest` holds its grammar, and says how it was trained."""

    def __init__(self, manifest: Mapping[str, Any], components: Mapping[str, Component]) -> None:
        self.manifest, self.components = dict(manifest), dict(components)
        self.domain: str = manifest["domain"]
        self.sources = [Source(str(n), str(t), int(layer), bool(i)) for n, t, layer, i in manifest["sources"]]
        if self.domain not in ("core", *shipped_domains()):
            raise ValueError(f"unknown domain {self.domain!r}")
        self.predictor = _predictor(self.components)
        # The word table, as a vocabulary reads it.
        self.statistics = word_table(components["words"]) if "words" in components else {}

    @classmethod
    def open(cls, path: StrPath) -> Self:
        try:
            return cls(*read_archive(path, KIND, VERSIONS, from_format_1))
        except (*DAMAGE, OverflowError) as error:
            raise damaged(path, error) from error

    def changed(self, manifest: Mapping[str, Any] | None = None, **components: Component) -> "Model":
        """A copy with these entries and components replaced."""
        return Model({**self.manifest, **(manifest or {})}, self.components | components)

    def with_thresholds(self, **thresholds: float) -> "Model":
        return self.changed(thresholds=Component({**self.components["thresholds"].settings, **thresholds}))

    def save(self, path: StrPath) -> None:
        write_archive(path, KIND, Stored(self.manifest, self.components))

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Model, (self.manifest, self.components)


def _predictor(components: Mapping[str, Component]) -> Linear | Hybrid | Learnt:
    if "network" not in components:
        return Linear(components)
    network = Network(components["network"])
    hybrid = Hybrid(network, components)
    return Learnt(hybrid, network, components) if lessons_in(components) else hybrid


def word_table(words: Component) -> dict[int, bytes]:
    """Each word's code, with its STATISTICS packed."""
    settings, arrays, _ = words
    if settings["columns"] != list(STATISTICS) or arrays["values"].shape != (arrays["keys"].size, len(STATISTICS)):
        raise ValueError("the word table does not fit its words")
    rows = arrays["values"].astype("<u4", order="C").view(f"V{4 * len(STATISTICS)}").ravel()
    return dict(zip(arrays["keys"].ravel().tolist(), rows.tolist(), strict=True))
