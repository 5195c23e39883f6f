"""An analyser as part of another model, which then gives the same answers whatever models a later release ships."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from arabsa.analyzer.interface import Analyzer
from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import VERSIONS, Model
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import read_pack
from arabsa.predictors.transformer import ENCODER_VERSIONS
from arabsa.store.archive import Component, Stored, nested, unnested

PACKED_VERSIONS = VERSIONS | ENCODER_VERSIONS | {"analyzer": 1}


def packed_model(analyzer: Analyzer) -> dict[str, Component]:
    """Its model, with the text of the user's grammar files."""
    pack = analyzer.grammar.pack
    about = analyzer.model.manifest | {"domain": pack.domain, "sources": pack.sources}
    return nested("analyzer", Stored(about, analyzer.model.components))


def packed(analyzer: Analyzer) -> dict[str, Component]:
    """Its model, and its encoder if it has one."""
    return packed_model(analyzer) | getattr(analyzer.encoder, "components", {})


def unpacked(components: Mapping[str, Component]) -> Analyzer:
    """The inverse of `packed`."""
    model, encoder = Model(*unnested("analyzer", components)), None
    if "encoder" in components:
        encoder = import_module("arabsa.neural.encoders").Encoder(Stored({}, dict(components)))
    return Analyzer(model, Grammar(read_pack(None, model.domain, model.sources)), encoder=encoder)


@cache
def released_model(name: str) -> Model:
    """`general` or `hotels` as they shipped with format 1, whose classifiers and encoders stood on them by name."""
    return Model.open(shipped_path(f"format-1-{name}"))
