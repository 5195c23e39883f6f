"""A Hugging Face encoder with a linear layer that scores every position."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from arabsa.errors import ModelError
from arabsa.files import StrPath
from arabsa.neural.folders import first_line
from arabsa.neural.int8 import quantize
from arabsa.neural.subwords import WINDOW, Row, Subwords

_HEAD = "head.safetensors"
_CPU_BATCH, _GPU_BATCH = 1024, 16384  # in subwords


def best_device() -> torch.device:
    """The GPU when there is one."""
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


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


class Network(torch.nn.Module):
    """The tagger reads the scores of every subword; a pair classifier reads those of the first token."""

    def __init__(self, source: StrPath, outputs: int, **options: Any) -> None:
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
        self.subwords = Subwords(self.tokenizer, getattr(config, "max_position_embeddings", WINDOW))
        self.head = torch.nn.Linear(config.hidden_size, outputs)
        self.to(best_device(), torch.float32).eval()

    @classmethod
    def pretrained(cls, encoder: StrPath, outputs: int) -> "Network":
        """Start from a model of the Hugging Face hub, or from a folder."""
        try:
            return cls(encoder, outputs)
        except Exception as error:  # The hub client, the tokenizer and the weight readers share no base class.
            raise ModelError(
                f"Cannot open the encoder {encoder} ({first_line(error)}). Check its name and your connection, "
                "or download it elsewhere and give its folder as --encoder."
            ) from error

    @classmethod
    def load(cls, folder: StrPath, int8: bool) -> "Network":
        """Open what `save` wrote. `int8` has effect on a CPU only."""
        head = load_file(Path(folder, _HEAD))
        network = cls(folder, len(head["bias"]), local_files_only=True, use_safetensors=True)
        network.head.load_state_dict(head)
        if int8 and network.head.weight.device.type == "cpu":
            quantize(network.encoder)
        return network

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

    def save(self, folder: Path) -> None:
        """Write a folder that transformers opens too, so that it can be the encoder of another model."""
        with _quiet():
            self.encoder.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
        save_file(self.head.state_dict(), folder / _HEAD)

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
        return self.head(self.encoder(**inputs).last_hidden_state)

    @torch.inference_mode()
    def scores(self, rows: Sequence[Row]) -> list[np.ndarray]:
        """Each row's (length, outputs) scores, computed in batches of like length."""
        on_cpu = self.head.bias.device.type == "cpu"
        # A CPU gains nothing from padding, and without it a row's scores do not depend on its neighbours.
        step, size = (1, _CPU_BATCH) if on_cpu else (32, _GPU_BATCH)
        order = sorted(range(len(rows)), key=lambda index: len(rows[index].ids))
        found = {}
        for length, group in groupby(order, lambda index: -(-len(rows[index].ids) // step) * step):
            indices = list(group)
            for first in range(0, len(indices), size // length):
                batch = indices[first : first + size // length]
                for index, scores in zip(batch, self([rows[i] for i in batch]).cpu().numpy(), strict=True):
                    found[index] = scores[: len(rows[index].ids)]
        return [found[index] for index in range(len(rows))]
