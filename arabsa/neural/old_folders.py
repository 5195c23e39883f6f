"""Opens the neural models of format 1: folders of safetensors files beside one flat manifest."""

import json
from typing import Any

from safetensors import SafetensorError
from safetensors.numpy import load

from arabsa.analyzer.packing import released_model
from arabsa.files import StrPath
from arabsa.store.archive import Arrays, Component, Stored, file_bytes, nested, pack_words

_HEAD = "head.safetensors"
_ABOUT = ("seed", "epochs", "learning_rate", "batch_size", "frozen_layers", "training_data", "dev_scores")
_QUESTIONS = {"qa": "ما رأيك في {} ؟", "nli": "{}"}


def transformer_from_format_1(folder: StrPath, manifest: dict[str, Any], _: Arrays) -> Stored:
    """A tagger or a term classifier stood on the linear model that then shipped for its domain."""
    files = {name: file_bytes(folder, name) for name in manifest["files"] if name != _HEAD}
    head, components = {}, {"encoder": Component({"window": 128, "int8": True}, files)}
    if manifest["kind"] == "categories":
        head = {"categories": manifest["categories"], "question": _QUESTIONS[manifest["method"]]}
    else:
        base = released_model("hotels" if manifest["domain"] == "hotels" else "general")
        components |= nested("analyzer", Stored(base.manifest | {"domain": manifest["domain"]}, base.components))
    components[f"{manifest['kind']}_head"] = Component(head, _weights(folder, _HEAD))
    return Stored({key: manifest[key] for key in _ABOUT}, components)


def normalizer_from_format_1(folder: StrPath, manifest: dict[str, Any], _: Arrays) -> Stored:
    weights, words = _weights(folder, "model.safetensors"), json.loads(bytes(file_bytes(folder, "words.json")))
    gate = Component({"threshold": manifest["gate_threshold"]}, {"weights": weights.pop("gate")})
    lists = {side: pack_words(words[side]) for side in ("sources", "targets")}
    return Stored({}, {"seq2seq": Component({}, weights | lists), "gate": gate})


def _weights(folder: StrPath, name: str) -> dict[str, Any]:
    try:
        return load(bytes(file_bytes(folder, name)))
    except SafetensorError as error:
        raise ValueError(f"{name}: {error}") from error
