"""A spaCy component: `nlp.add_pipe("arabsa")` sets `doc._.arabsa` and `doc.spans["aspects"]`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from itertools import tee
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, Self

from spacy.language import Language
from spacy.tokens import Doc

import arabsa
from arabsa.analyzer.packing import PACKED_VERSIONS, packed, unpacked
from arabsa.errors import ModelError
from arabsa.files import StrPath
from arabsa.results import Analysis, Opinion, Trigger, polarity_of
from arabsa.store.archive import Stored, read_archive, reading, write_archive

NAME = "arabsa"
_EXTENSION = "._."
_KIND = "pipeline"
_MODEL_FILE = "model.arabsa"


class OpinionFinder:
    """Analyses each Doc's text with arabsa's own tokens, so spaCy's tokeniser makes no difference."""

    def __init__(self, domain: str, grammar: str | None, min_confidence: float) -> None:
        self.domain, self.grammar, self.min_confidence = domain, grammar, min_confidence

    @cached_property
    def analyzer(self) -> "arabsa.Analyzer":
        """Loaded at first use, since `spacy.load` makes the component where the pack's file may be gone."""
        return arabsa.load(self.domain, grammar=self.grammar, min_confidence=self.min_confidence)

    def __call__(self, doc: Doc) -> Doc:
        return _annotated(doc, self.analyzer(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        """The analyser cuts its own batches, by characters, so `batch_size` is not used."""
        waiting, read = tee(docs)
        return map(_annotated, waiting, self.analyzer.pipe(doc.text for doc in read))

    def to_disk(self, path: StrPath, exclude: Iterable[str] = ()) -> None:
        """Save the model and the user's grammar files as one data-only file."""
        Path(path).mkdir(exist_ok=True)
        write_archive(Path(path, _MODEL_FILE), _KIND, Stored({}, packed(self.analyzer)))

    def from_disk(self, path: StrPath, exclude: Iterable[str] = ()) -> Self:
        """Open what `to_disk` saved."""
        file = Path(path, _MODEL_FILE)
        try:
            stored = read_archive(file, _KIND, PACKED_VERSIONS)
        except ModelError:
            # arabsa 0.1 saved a plain model, and left a neural one in the folder that `domain` names.
            analyzer = arabsa.load(file)
            if analyzer.model.manifest.get("neural"):
                analyzer = replace(analyzer, encoder=import_module("arabsa.neural").load_encoder(self.domain))
        else:
            with reading(file):
                analyzer = unpacked(stored.components)
        self.analyzer = replace(analyzer, min_confidence=self.min_confidence)
        return self

    def to_bytes(self, exclude: Iterable[str] = ()) -> bytes:
        with TemporaryDirectory() as folder:
            self.to_disk(folder)
            return Path(folder, _MODEL_FILE).read_bytes()

    def from_bytes(self, content: bytes, exclude: Iterable[str] = ()) -> Self:
        with TemporaryDirectory() as folder:
            Path(folder, _MODEL_FILE).write_bytes(content)
            return self.from_disk(folder)


@Language.factory(
    NAME,
    default_config={"domain": "general", "grammar": None, "min_confidence": 0.0},
    assigns=[f"doc._.{NAME}", "doc.spans"],
)
def make_component(nlp: Language, name: str, domain: str, grammar: str | None, min_confidence: float) -> OpinionFinder:
    """The settings are those of `arabsa.load`."""
    return OpinionFinder(domain, grammar, min_confidence)


def _annotated(doc: Doc, analysis: Analysis) -> Doc:
    for key in _keys(doc):
        del doc.user_data[key]
    # Stored as the value of a span, since Doc.from_docs keeps and moves those, and drops the values of a whole Doc.
    doc.user_data[_EXTENSION, NAME, 0, len(analysis.text)] = tuple(analysis)
    aspects = dict.fromkeys((o.start, o.end, o.polarity) for o in analysis.opinions if o.aspect)
    # An aspect may start inside one of spaCy's tokens, as الغرفة (the room) does in والغرفة (and the room).
    spans = (doc.char_span(*aspect, alignment_mode="expand") for aspect in aspects)
    doc.spans["aspects"] = [span for span in spans if span]
    return doc


def _keys(doc: Doc) -> list[tuple[Any, ...]]:
    return [key for key in doc.user_data if isinstance(key, tuple) and key[:2] == (_EXTENSION, NAME)]


def _analysis(doc: Doc) -> Analysis | None:
    """The Doc's analysis. That of Docs which were joined has the opinions of all, and their mean score."""
    stored = sorted((key[2], doc.user_data[key]) for key in _keys(doc))
    if not stored and NAME in doc.user_data:  # As arabsa 0.1 stored it in a DocBin.
        stored = [(0, doc.user_data[NAME])]
    text = doc.text
    # A part of a Doc, made with `as_doc`, copies analyses of texts that it does not hold.
    parts = [_rebuilt(part, start) for start, part in stored if start >= 0 and text.startswith(part[0], start)]
    if len(parts) < 2:
        return parts[0]._replace(text=text) if parts else None
    score = round(fmean(part.score for part in parts), 3)
    return Analysis(text, tuple(o for part in parts for o in part.opinions), polarity_of(score), score)


def _rebuilt(stored: tuple[Any, ...], shift: int) -> Analysis:
    """Records come back as bare tuples from a DocBin or from another process."""
    analysis = Analysis(*stored)
    return analysis._replace(opinions=tuple(_moved(Opinion(*opinion), shift) for opinion in analysis.opinions))


def _moved(opinion: Opinion, shift: int) -> Opinion:
    if opinion.trigger:
        words, start, end = opinion.trigger
        opinion = opinion._replace(trigger=Trigger(words, start + shift, end + shift))
    if opinion.start is None or opinion.end is None:
        return opinion
    return opinion._replace(start=opinion.start + shift, end=opinion.end + shift)


Doc.set_extension(NAME, getter=_analysis, force=True)
