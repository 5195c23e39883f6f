"""Dialect into MSA, word for word, so that offsets survive."""

import json
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch.nn.utils.rnn import pad_sequence

from arabsa.files import StrPath
from arabsa.language.text.spelling import fold
from arabsa.neural.folders import opening
from arabsa.neural.gate import Gate
from arabsa.neural.seq2seq import COPY, Seq2Seq
from arabsa.neural.words import WORD, is_arabic, plain

_WEIGHTS, _WORDS = "model.safetensors", "words.json"
_WINDOW, _BATCH = 64, 256  # words, and windows


class Normalizer:
    """Rewrites the sentences that its gate takes for dialect or, without a gate, all of them."""

    def __init__(self, network: Seq2Seq, sources: list[str], targets: list[str], gate: Gate | None) -> None:
        self.network, self.targets, self.gate = network, targets, gate
        self.sources = {word: index for index, word in enumerate(sources)}

    def ids(self, words: Sequence[str]) -> torch.Tensor:
        """The network's numbers for dialect words."""
        return torch.tensor([self.sources.get(fold(word), COPY) for word in words])

    def rewrite(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """One MSA word for each word. Unknown words, names among them, and all that is not Arabic are copied."""
        result = [list(words) for words in sentences]
        places = [[index for index, word in enumerate(words) if is_arabic(plain(word))] for words in result]
        arabic = [[words[index] for index in found] for words, found in zip(result, places, strict=True)]
        wanted = self.gate(arabic) if self.gate else [True] * len(result)
        windows = [
            (words, found[first : first + _WINDOW])
            for words, found, dialect in zip(result, places, wanted, strict=True)
            if dialect
            for first in range(0, len(found), _WINDOW)
        ]
        windows.sort(key=lambda window: len(window[1]))
        for first in range(0, len(windows), _BATCH):
            batch = windows[first : first + _BATCH]
            rows = [self.ids([words[index] for index in found]) for words, found in batch]
            chosen = self.network.translate(pad_sequence(rows, True), torch.tensor([len(row) for row in rows]))
            for (words, found), targets in zip(batch, chosen.tolist(), strict=True):
                for index, target in zip(found, targets, strict=False):
                    if target != COPY:
                        words[index] = self.targets[target]
        return result

    def rewrite_texts(self, texts: Sequence[str]) -> list[str]:
        """The texts with their words rewritten and all else as it was. The gate judges each text whole."""
        words = chain.from_iterable(self.rewrite([WORD.findall(text) for text in texts]))
        return [WORD.sub(lambda _: next(words), text) for text in texts]

    def save(self, folder: Path, gate: Gate) -> None:
        """Write the weights and the word lists."""
        save_file({**self.network.state_dict(), "gate": torch.from_numpy(gate.weights)}, folder / _WEIGHTS)
        words = {"sources": list(self.sources), "targets": self.targets}
        (folder / _WORDS).write_text(json.dumps(words, ensure_ascii=False), encoding="utf-8")


def load_normalizer(folder: StrPath, *, gated: bool = True) -> Normalizer:
    """Open a normaliser. With `gated` false it rewrites MSA sentences too."""
    with opening(folder, "normalizer") as manifest:
        words = json.loads(Path(folder, _WORDS).read_bytes())
        weights = load_file(Path(folder, _WEIGHTS))
        gate = Gate(weights.pop("gate").numpy().copy(), manifest["gate_threshold"])
        network = Seq2Seq(len(words["sources"]), len(words["targets"]))
        network.load_state_dict(weights)
    return Normalizer(network.eval(), words["sources"], words["targets"], gate if gated else None)
