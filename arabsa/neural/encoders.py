"""Opening the transformer models."""

from pathlib import Path
from typing import Any

from arabsa.files import StrPath
from arabsa.neural.folders import opening
from arabsa.neural.pairs import CategoryClassifier, TermClassifier
from arabsa.neural.span_tagger import Tagger
from arabsa.neural.transformer import Network


class Encoder:
    """A saved tagger or term classifier, as `Analyzer` uses it. It pickles as its path, not as its weights."""

    def __init__(self, folder: StrPath, int8: bool) -> None:
        self.folder, self.int8 = Path(folder).resolve(), int8
        with opening(folder, "tagger", "terms") as manifest:
            self.manifest: dict[str, Any] = manifest
            self.domain: str = manifest["domain"]
            network = Network.load(folder, int8)
        model = Tagger(network) if manifest["kind"] == "tagger" else TermClassifier(network)
        self.tag, self.polarity = model.tag, model.polarity

    def __reduce__(self) -> tuple[type, tuple[Path, bool]]:
        return Encoder, (self.folder, self.int8)


def load_encoder(folder: StrPath, *, int8: bool = True) -> Encoder:
    """Open a tagger or a term classifier. On a CPU it runs in eight bits unless `int8` is false."""
    return Encoder(folder, int8)


def load_category_classifier(folder: StrPath, *, int8: bool = True) -> CategoryClassifier:
    """Open a category classifier. On a CPU it runs in eight bits unless `int8` is false."""
    with opening(folder, "categories") as manifest:
        return CategoryClassifier(Network.load(folder, int8), manifest["categories"], manifest["method"])
