"""A review classifier's file: its SVM, and the whole analyser that it was fitted over."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from arabsa.analyzer import load
from arabsa.analyzer.packing import PACKED_VERSIONS, packed, released_model, unpacked
from arabsa.documents.reviews import Reader
from arabsa.documents.svm import Weights
from arabsa.documents.terms import READS
from arabsa.files import StrPath
from arabsa.language.rules.packs import MODELS
from arabsa.store.archive import (
    Arrays,
    Component,
    Stored,
    pack_words,
    read_archive,
    reading,
    unpack_words,
    write_archive,
)

KIND = "review classifier"
VERSIONS = PACKED_VERSIONS | {"svm": 1}


class Learnt(NamedTuple):
    """Everything that `fit` finds."""

    reader: Reader
    terms: list[str]
    classes: np.ndarray
    weights: Weights


def write_classifier(path: StrPath, steps: dict[str, Any], learnt: Learnt) -> None:
    """`steps` are the classifier's settings, but for those that name its analyser."""
    plain = {name: np.asarray(value).item() for name, value in steps.items()}
    arrays = {"terms": pack_words(learnt.terms), **learnt.weights._asdict()}
    svm = Component({"steps": plain, "classes": learnt.classes.tolist(), "reads": READS}, arrays)
    components = {"svm": svm, **packed(learnt.reader.analyzer)}
    write_archive(path, KIND, Stored({"domain": learnt.reader.shipped_domain}, components))


def read_classifier(path: StrPath, known_steps: dict[str, Any]) -> tuple[dict[str, Any], Learnt]:
    """The steps and what was learnt, checked to fit together."""
    about, components = read_archive(path, KIND, VERSIONS, partial(_from_format_1, Path(path).resolve().parent))
    with reading(path):
        settings, arrays, _ = components["svm"]
        if settings["steps"].keys() != known_steps.keys() or settings["reads"] != READS:
            raise ValueError("its settings are not a classifier's")
        terms, classes = unpack_words(arrays["terms"]), np.array(settings["classes"])
        weights = Weights(*(arrays[name] for name in Weights._fields))
        rows = 1 if len(classes) == 2 else len(classes)
        shapes = [(len(terms),), (rows, len(terms) + len(READS["summary"])), (rows,)]
        if [array.shape for array in weights] != shapes or not terms or classes.ndim != 1 or len(classes) < 2:
            raise ValueError("its terms, classes and weights differ in number")
        if len(set(terms)) < len(terms) or not all(np.isfinite(array).all() for array in weights):
            raise ValueError("a term is repeated or a weight is no number")
        reader = Reader(unpacked(components), about["domain"] and (str(about["domain"]), None))
    return settings["steps"], Learnt(reader, terms, classes, weights)


def _from_format_1(folder: Path, manifest: dict[str, Any], arrays: Arrays) -> Stored:
    """Format 1 only named its analyser: a shipped domain, and the user's files by their path from its folder."""
    files = {name: folder / file for name, file in manifest["files"].items()}
    steps = manifest["settings"] | files
    domain = steps.pop("domain")
    analyzer = load(domain, grammar=steps.pop("grammar"))
    if "domain" not in files and analyzer.grammar.pack.model in MODELS:
        analyzer = replace(analyzer, model=released_model(analyzer.grammar.pack.model))
    svm = Component({"steps": steps, "classes": manifest["classes"], "reads": READS}, arrays)
    return Stored({"domain": None if files else domain}, {"svm": svm, **packed(analyzer)})
