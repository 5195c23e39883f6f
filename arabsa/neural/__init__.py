"""Optional neural models: a transformer tagger, sentence-pair classifiers and a dialect normaliser."""

from importlib import import_module
from typing import Any

from arabsa.errors import require

for _module in ("torch", "transformers", "safetensors", "onnx"):
    require(_module, "neural")

# Imported on first use, so that analysis loads no training code.
_HOMES = {
    "load_encoder": "encoders",
    "load_category_classifier": "encoders",
    "load_normalizer": "normalizer",
    "train_tagger": "tagger_training",
    "train_term_classifier": "pair_training",
    "train_category_classifier": "pair_training",
    "train_normalizer": "normalizer_training",
    "read_parallel": "bitext",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
