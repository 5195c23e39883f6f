"""What the fine-tuning of every transformer shares: settings, the split, the check of eight bits, and saving."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from arabsa.corpora import Corpus
from arabsa.errors import CorpusError, ModelError
from arabsa.files import StrPath
from arabsa.neural.backbone import Backbone
from arabsa.neural.encoders import encoder_files
from arabsa.neural.epochs import Item, fit
from arabsa.neural.int8 import quantize
from arabsa.store.archive import Component, Stored
from arabsa.store.folders import check_folder, write_folder

ARABERT = "aubmindlab/bert-base-arabertv02"
DEV_SHARE = 0.1
# The usual learning rate for an encoder of BERT's width. A narrower one, such as MiniLM, needs more in proportion.
_RATE, _WIDTH = 5e-5, 768
# Eight bits are allowed where every held-out score falls by less than this, in points.
INT8_LOSS = 0.5

Scores = dict[str, float]


@dataclass(frozen=True)
class Settings:
    """The keyword arguments of every function that trains a transformer. They are kept in the manifest."""

    encoder: StrPath = ARABERT
    seed: int = 0
    epochs: int = 4
    learning_rate: float | None = None
    batch_size: int = 16
    frozen_layers: int = 0
    int8: bool = True

    def __post_init__(self) -> None:
        if min(self.epochs, self.batch_size, 1 if self.learning_rate is None else self.learning_rate) <= 0:
            raise ModelError("epochs, learning_rate and batch_size must be above zero.")


class Run:
    """One training. Whatever can be refused is refused before the long work."""

    def __init__(self, corpus: Corpus, output: StrPath, settings: Settings, *inputs: StrPath) -> None:
        check_folder(output, settings.encoder, *inputs)
        self.output, self.settings = output, settings
        self.train, self.dev = corpus.split(DEV_SHARE)

    def start(self, outputs: int, labels: str, has_labels: bool) -> Backbone:
        """Open the encoder, under a new head of so many `outputs`."""
        if not has_labels:
            raise CorpusError(f"{self.train.name} has too few labelled {labels} to learn from. Label some more.")
        torch.manual_seed(self.settings.seed)
        self.backbone = Backbone.pretrained(encoder_files(self.settings.encoder), outputs)
        self.backbone.freeze(self.settings.frozen_layers)
        self.rate = self.settings.learning_rate or _RATE * _WIDTH / self.backbone.head.in_features
        return self.backbone

    def fit(
        self,
        epochs: Sequence[Sequence[Item]],
        length: Callable[[Item], int],
        loss: Callable[[list[Item]], torch.Tensor],
        progress: bool,
    ) -> None:
        backbone, settings = self.backbone, self.settings
        groups = [
            {"params": [p for p in backbone.encoder.parameters() if p.requires_grad], "lr": self.rate},
            {"params": list(backbone.head.parameters()), "lr": 10 * self.rate},
        ]
        fit(
            backbone,
            groups,
            epochs,
            length,
            loss,
            batch_size=settings.batch_size,
            seed=settings.seed,
            progress=progress,
        )

    def save(self, kind: str, measure: Callable[[], Scores], components: Mapping[str, Component]) -> Scores:
        """Save the encoder with its other `components`, and return its held-out scores as a CPU will run it."""
        encoder = self.backbone.component(Path(self.output).resolve().parent)
        scores, int8 = {"fp32": measure()}, False
        if self.settings.int8 and scores["fp32"]:
            quantize(self.backbone.cpu().encoder)
            scores["int8"] = measure()
            int8 = all(score - scores["int8"][name] < INT8_LOSS for name, score in scores["fp32"].items())
        source = self.settings.encoder
        about: dict[str, Any] = asdict(self.settings) | {
            "encoder": Path(source).resolve().name if os.path.exists(source) else source,
            "learning_rate": self.rate,
            "training_data": {"name": self.train.name, "texts": len(self.train.examples)},
            "dev_scores": scores["int8" if int8 else "fp32"],
            "dev_scores_by_precision": scores,
        }
        encoder = encoder._replace(settings={**encoder.settings, "int8": int8})
        write_folder(self.output, kind, Stored(about, {**components, "encoder": encoder}))
        return about["dev_scores"]
