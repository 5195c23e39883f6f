"""Puts a model and a grammar together."""

import os
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from arabsa.analyzer.batching import Aspects
from arabsa.analyzer.interface import Analyzer
from arabsa.analyzer.model import ADDITIONS, VERSIONS, Model
from arabsa.analyzer.normalizing import Normalizer
from arabsa.errors import ModelError, suggestion
from arabsa.files import PACKAGE, StrPath
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import MODELS, Pack, read_pack, shipped_domains
from arabsa.predictors.transformer import Encoder
from arabsa.results import Analysis
from arabsa.store.archive import read_archive, reading


def shipped_path(name: str) -> Path:
    return PACKAGE / "store" / "shipped" / f"{name}.arabsa"


@cache
def _shipped(name: str) -> Model:
    if name == "general":
        return Model.open(shipped_path(name))
    # The file holds only what its model adds to `general`.
    about, components = read_archive(shipped_path(name), ADDITIONS, VERSIONS)
    with reading(shipped_path(name)):
        return _shipped("general").changed(about, **components)


def load(
    domain: StrPath = "general",
    *,
    grammar: StrPath | None = None,
    min_confidence: float = 0.0,
    morphology: StrPath = "embedded",
    normalizer: Normalizer | StrPath | None = None,
) -> Analyzer:
    """An analyser for a shipped domain or a trained model's path, with a user's pack `grammar` on top.

    Opinions under `min_confidence` are left out. `morphology` may be "camel", or the path of a camel-tools database.
    `normalizer` is a trained dialect normaliser, or its folder. Grammar files are read afresh on every call.
    """
    if isinstance(morphology, str) and morphology not in ("embedded", "camel") and not os.path.exists(morphology):
        raise ModelError(
            f"{morphology}: no such morphology or database. {suggestion(morphology, ['embedded', 'camel'])}"
        )
    model, pack, encoder = model_and_pack(domain, grammar)
    if isinstance(normalizer, str | os.PathLike):
        normalizer = import_module("arabsa.neural").load_normalizer(normalizer)
    return Analyzer(model, Grammar(pack), min_confidence, morphology, normalizer, encoder)


def model_and_pack(domain: StrPath, grammar: StrPath | None) -> tuple[Model, Pack, Encoder | None]:
    """A trained model brings the pack that is stored in it, and `grammar` goes on top."""
    encoder = None
    if isinstance(domain, str) and domain.lower() in shipped_domains():
        pack = read_pack(grammar, domain.lower())
    elif os.path.isfile(Path(domain, "manifest.json")):
        encoder = import_module("arabsa.neural").load_encoder(domain)
        pack = read_pack(grammar, encoder.model.domain, encoder.model.sources)
    elif Path(domain).suffix.lower() in (".yaml", ".yml"):
        raise ModelError(f"{domain}: is a grammar pack, not a domain. Give it as `grammar`, or with --grammar.")
    elif os.path.exists(domain):
        model = Model.open(domain)
        return model, read_pack(grammar, model.domain, model.sources), None
    else:
        raise ModelError(
            f"{domain}: there is no such domain or model file. {suggestion(str(domain), shipped_domains())}"
        )
    if pack.model in MODELS:
        return encoder.model if encoder else _shipped(pack.model), pack, encoder
    model = Model.open(pack.model)
    return model, read_pack(grammar, model.domain, model.sources), encoder


def analyze(text: str | None, domain: StrPath = "general", *, aspects: Aspects | None = None) -> Analysis:
    """Analyse one text with a shipped domain or a trained model, which stays loaded for the next call."""
    return _kept(os.fspath(domain), os.stat(domain).st_mtime_ns if os.path.exists(domain) else 0)(text, aspects)


@lru_cache(8)
def _kept(domain: str, changed: int) -> Analyzer:
    return load(domain)
