"""A review classifier in the project's data-only format."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from arabsa.documents.svm import Weights
from arabsa.documents.vectors import SUMMARY_SIZE
from arabsa.files import StrPath
from arabsa.language.rules.packs import shipped_domains
from arabsa.store.archive import (
    DAMAGE,
    Arrays,
    Component,
    Stored,
    damaged,
    pack_words,
    read_archive,
    unpack_words,
    write_archive,
)

KIND = "review classifier"


class Learnt(NamedTuple):
    """Everything that `fit` finds."""

    terms: list[str]
    classes: np.ndarray
    weights: Weights


def is_shipped(domain: StrPath) -> bool:
    """Whether `domain` names a shipped pack, and not a user's model."""
    return isinstance(domain, str) and domain.lower() in shipped_domains()


def write_classifier(path: StrPath, settings: dict[str, Any], learnt: Learnt) -> None:
    """A user's pack or model is stored by its path: a relative one where it lies in the classifier's folder."""
    folder = Path(path).resolve().parent
    files = {}
    for name in ("domain", "grammar"):
        if settings[name] is not None and not (name == "domain" and is_shipped(settings[name])):
            file = Path(settings[name]).resolve()
            files[name] = (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()
    plain = {name: np.asarray(value).item() for name, value in settings.items() if name not in files}
    manifest = {"settings": plain, "files": files, "classes": learnt.classes.tolist()}
    write_archive(path, KIND, _stored(manifest, {"terms": pack_words(learnt.terms), **learnt.weights._asdict()}))


def _stored(manifest: dict[str, Any], arrays: Arrays) -> Stored:
    return Stored({}, {"svm": Component(manifest, arrays)})


def read_classifier(path: StrPath, defaults: dict[str, Any]) -> tuple[dict[str, Any], Learnt]:
    """The settings and what was learnt, checked to fit together."""
    stored = read_archive(path, KIND, {"svm": 1}, _stored)
    try:
        manifest, arrays, _ = stored.components["svm"]
        files = {name: str(Path(path).resolve().parent / file) for name, file in manifest["files"].items()}
        settings = manifest["settings"] | files
        terms, classes = unpack_words(arrays["terms"]), np.array(manifest["classes"])
        weights = Weights(*(arrays[name] for name in Weights._fields))
        rows = 1 if len(classes) == 2 else len(classes)
        shapes = [(len(set(terms)),), (rows, len(terms) + SUMMARY_SIZE), (rows,)]
        if [array.shape for array in weights] != shapes or not terms or classes.ndim != 1 or len(classes) < 2:
            raise ValueError("its terms, classes and weights differ in number")
        if len(set(terms)) < len(terms) or not all(np.isfinite(array).all() for array in weights):
            raise ValueError("a term is repeated or a weight is no number")
        if settings.keys() != defaults.keys() or not all(
            isinstance(settings[name], str) for name in ("domain", "grammar") if settings[name] or defaults[name]
        ):
            raise ValueError("its settings are not a classifier's")
    except DAMAGE as error:
        raise damaged(path, error) from error
    return settings, Learnt(terms, classes, weights)
