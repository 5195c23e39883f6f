"""Opening the transformer models. Each is an `encoder` component and one head, which is named for its task."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from arabsa.analyzer.model import Model
from arabsa.analyzer.packing import PACKED_VERSIONS
from arabsa.files import StrPath
from arabsa.neural.backbone import Backbone
from arabsa.neural.old_folders import transformer_from_format_1
from arabsa.neural.pairs import CategoryClassifier, TermClassifier
from arabsa.neural.span_tagger import Tagger
from arabsa.neural.word_rows import tuned_of
from arabsa.predictors.transformer import SpanJudge
from arabsa.predictors.tuned import Tuned
from arabsa.store.archive import Component, Stored, nested, read_archive, reading, unnested
from arabsa.store.folders import write_folder

_HEADS: dict[str, Callable[[Backbone, Component], Tuned | SpanJudge]] = {
    "opinions_head": tuned_of,
    "tagger_head": lambda backbone, _: Tagger(backbone),
    "terms_head": lambda backbone, _: TermClassifier(backbone),
}


class Encoder:
    """A tagger or term classifier, as `Analyzer` uses it. `model` is the analyser's model that it was trained over."""

    def __init__(self, stored: Stored, files: StrPath | None = None) -> None:
        """`files` is a folder that holds the encoder's files already, where there is one."""
        [head] = stored.components.keys() & _HEADS.keys()
        self.stored, self.model = stored, Model(*unnested("analyzer", stored.components))
        self.components = {name: stored.components[name] for name in ("encoder", head)}
        self.kind = "terms" if head == "terms_head" else "tagger"
        backbone = Backbone.load(self.components["encoder"], self.components[head], files)
        self.head = _HEADS[head](backbone, self.components[head])

    def save(self, folder: StrPath) -> None:
        """Write a folder that `arabsa.load` opens."""
        base = nested("analyzer", Stored(self.model.manifest, self.model.components))
        write_folder(folder, self.kind, Stored(self.stored.about, self.components | base))

    def __reduce__(self) -> tuple[type, tuple[Stored]]:
        return Encoder, (self.stored,)


def load_encoder(folder: StrPath, *, int8: bool = True) -> Encoder:
    """Open a tagger or a term classifier. A CPU runs it in eight bits if training allowed that, unless not `int8`."""
    stored = _read(folder, ("tagger", "terms"), int8)
    with reading(folder):
        return Encoder(stored, encoder_files(folder))


def load_category_classifier(folder: StrPath, *, int8: bool = True) -> CategoryClassifier:
    """Open a category classifier. `int8` is as in `load_encoder`."""
    components = _read(folder, ("categories",), int8).components
    with reading(folder):
        head = components["categories_head"]
        backbone = Backbone.load(components["encoder"], head, encoder_files(folder))
        return CategoryClassifier(backbone, head.settings["categories"], head.settings["question"])


def encoder_files(source: StrPath) -> StrPath:
    """What transformers opens for a model trained here, for another folder, or for a name on the hub."""
    return Path(source, "encoder") if os.path.isfile(Path(source, "encoder", "config.json")) else source


def _read(folder: StrPath, kinds: tuple[str, ...], int8: bool) -> Stored:
    about, components = read_archive(folder, kinds, PACKED_VERSIONS, partial(transformer_from_format_1, folder))
    with reading(folder):
        encoder = components["encoder"]
        settings = {**encoder.settings, "int8": int8 and encoder.settings["int8"]}
    return Stored(about, components | {"encoder": encoder._replace(settings=settings)})
