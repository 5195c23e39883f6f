"""A spaCy component: `nlp.add_pipe("arabsa")` sets `doc._.arabsa` and `doc.spans["aspects"]`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from itertools import tee
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc

import arabsa
from arabsa.files import StrPath
from arabsa.results import Analysis, Opinion, Trigger

NAME = "arabsa"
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
        """Save the model and the user's grammar files as one data-only model file."""
        model, pack = self.analyzer.model, self.analyzer.grammar.pack
        stored = {"domain": pack.domain, "sources": pack.sources, "neural": self.analyzer.encoder is not None}
        Path(path).mkdir(exist_ok=True)
        model.changed(stored).save(Path(path, _MODEL_FILE))

    def from_disk(self, path: StrPath, exclude: Iterable[str] = ()) -> Self:
        """Open what `to_disk` saved. A neural model is opened from the folder that `domain` names."""
        self.analyzer = arabsa.load(Path(path, _MODEL_FILE), min_confidence=self.min_confidence)
        if self.analyzer.model.manifest.get("neural"):
            self.analyzer = replace(self.analyzer, encoder=import_module("arabsa.neural").load_encoder(self.domain))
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
    doc.user_data[NAME] = tuple(analysis)
    # An aspect may start inside one of spaCy's tokens, as الغرفة (the room) does in والغرفة (and the room).
    spans = (doc.char_span(o.start, o.end, o.polarity, alignment_mode="expand") for o in analysis.opinions if o.aspect)
    doc.spans["aspects"] = [span for span in spans if span]
    return doc


def _analysis(doc: Doc) -> Analysis | None:
    """Rebuilds the records, which come back as bare tuples from a DocBin or from another process."""
    if NAME not in doc.user_data:
        return None
    text, opinions, polarity, score = doc.user_data[NAME]
    found = (o._replace(trigger=o.trigger and Trigger(*o.trigger)) for o in map(Opinion._make, opinions))
    return Analysis(text, tuple(found), polarity, score)


Doc.set_extension(NAME, getter=_analysis, force=True)
