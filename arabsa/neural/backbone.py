"""A Hugging Face encoder with a linear layer that scores every position."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from arabsa.errors import ModelError
from arabsa.files import StrPath
from arabsa.neural.int8 import quantize
from arabsa.neural.subwords import WINDOW, Row, Subwords, windows
from arabsa.neural.tensors import fill
from arabsa.store.archive import Component, gist, member_path

_GPU_BATCH = 64


def best_device() -> torch.device:
    """The GPU when there is one."""
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def _has_bfloat16(device: str) -> bool:
    """Training in sixteen bits is several times as fast where the processor has them, and far slower where not."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device == "cpu" and torch.cpu._is_avx512_bf16_supported()


@contextmanager
def _quiet() -> Iterator[None]:
    """Keep transformers from printing progress bars and lists of unused weights."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


class Backbone(torch.nn.Module):
    """A tagger reads the scores of every subword; a pair classifier reads those of the first token."""

    def __init__(self, source: StrPath, outputs: int, window: int = WINDOW, **options: Any) -> None:
        super().__init__()
        with _quiet():
            self.encoder, loading = AutoModel.from_pretrained(
                source, trust_remote_code=False, output_loading_info=True, **options
            )
            self.tokenizer = AutoTokenizer.from_pretrained(source, trust_remote_code=False, **options)
        if missing := [name for name in loading["missing_keys"] if "pooler" not in name]:
            raise ValueError(f"it has no weights for {min(missing)}")
        if len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
            raise ValueError("it has no tokenizer")
        config = self.encoder.config
        # RoBERTa-like encoders keep two of their positions for themselves.
        self.window = min(window, getattr(config, "max_position_embeddings", WINDOW) - 2)
        self.subwords = Subwords(self.tokenizer, self.window)
        self.head = torch.nn.Linear(config.hidden_size, outputs)
        self.to(best_device(), torch.float32).eval()

    @classmethod
    def pretrained(cls, encoder: StrPath, outputs: int) -> Self:
        """Start from a model of the Hugging Face hub, or from a folder."""
        try:
            return cls(encoder, outputs)
        except Exception as error:  # The hub client, the tokenizer and the weight readers share no base class.
            raise ModelError(
                f"Cannot open the encoder {encoder} ({gist(error)}). Check its name and your connection, "
                "or download it elsewhere and give its folder as --encoder."
            ) from error

    @classmethod
    def load(cls, encoder: Component, head: Component, files: StrPath | None) -> Self:
        """The inverse of `component`. transformers opens only folders, so one is made unless `files` is one."""
        if files is None:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                for name, content in encoder.arrays.items():
                    content.tofile(member_path(folder, name))
                return cls.load(encoder, head, folder)
        outputs, window = len(head.arrays["bias"]), encoder.settings["window"]
        try:
            backbone = cls(files, outputs, window, local_files_only=True, use_safetensors=True)
        except Exception as error:  # As in `pretrained`.
            raise ValueError(gist(error)) from error
        fill(backbone.head, head.arrays)
        if encoder.settings["int8"] and backbone.on_cpu:
            quantize(backbone.encoder)
        return backbone

    def component(self, workspace: Path) -> Component:
        """The files that transformers saves for the encoder and its tokenizer, which pass through `workspace`."""
        with _quiet(), TemporaryDirectory(prefix=".", dir=workspace) as folder:
            self.encoder.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
            files = {path.name: np.fromfile(path, np.uint8) for path in sorted(Path(folder).iterdir())}
        return Component({"window": self.window}, files)

    @property
    def on_cpu(self) -> bool:
        return self.head.bias.device.type == "cpu"

    def freeze(self, layers: int) -> None:
        """Keep the word embeddings and the lowest `layers` as they are, so that training takes less time."""
        # Word embeddings are most of the weights, and a few thousand reviews would move only some of them.
        self.encoder.get_input_embeddings().requires_grad_(False)
        if not layers:
            return
        stacks = (module for module in self.encoder.modules() if isinstance(module, torch.nn.ModuleList))
        stack = max(stacks, key=len, default=torch.nn.ModuleList())
        if not 0 < layers < len(stack):
            raise ModelError(f"Cannot freeze {layers} of the encoder's {len(stack)} layers. Leave at least one free.")
        self.encoder.requires_grad_(False)
        stack[layers:].requires_grad_(True)
        for module in stack[:layers].modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0

    def forward(self, rows: Sequence[Row]) -> torch.Tensor:
        """Scores of shape (rows, longest row, outputs)."""
        longest = max(len(row.ids) for row in rows)

        def padded(runs: list[list[int]], filler: int = 0) -> torch.Tensor:
            return torch.tensor([run + [filler] * (longest - len(run)) for run in runs], device=self.head.bias.device)

        inputs = {
            "input_ids": padded([row.ids for row in rows], self.tokenizer.pad_token_id or 0),
            "attention_mask": padded([[1] * len(row.ids) for row in rows]),
        }
        if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = padded([row.segments for row in rows])
        device = self.head.bias.device.type
        with torch.autocast(device, torch.bfloat16) if self.training and _has_bfloat16(device) else nullcontext():
            states = self.encoder(**inputs).last_hidden_state
        return self.head(states.float())

    def read(self, texts: Sequence[list[int]]) -> list[np.ndarray]:
        """The scores of every subword of each text, however long."""
        cuts = [(number, cut) for number, ids in enumerate(texts) for cut in windows(len(ids), self.subwords.width)]
        sums = [np.zeros((len(ids), self.head.out_features), np.float32) for ids in texts]
        totals = [np.zeros((len(ids), 1), np.float32) for ids in texts]
        rows = [self.subwords.row(texts[number][cut]) for number, cut in cuts]
        for (number, cut), scores in zip(cuts, self.scores(rows), strict=True):
            # Where windows overlap, the one that sees more on both sides of a subword counts for more.
            place = np.arange(cut.stop - cut.start)
            weights = np.minimum(place, place[::-1])[:, None] + 1
            sums[number][cut] += scores[self.subwords.opening + place] * weights
            totals[number][cut] += weights
        return [scores / total for scores, total in zip(sums, totals, strict=True)]

    @torch.inference_mode()
    def scores(self, rows: Sequence[Row]) -> list[np.ndarray]:
        """Each row's (length, outputs) scores."""
        # A CPU gains little from batches, and a row that runs alone cannot depend on its neighbours.
        size = 1 if self.on_cpu else _GPU_BATCH
        order = sorted(range(len(rows)), key=lambda index: len(rows[index].ids))
        found: dict[int, np.ndarray] = {}
        for first in range(0, len(rows), size):
            batch = order[first : first + size]
            found.update(zip(batch, self([rows[index] for index in batch]).cpu().numpy(), strict=True))
        return [found[index][: len(row.ids)] for index, row in enumerate(rows)]
