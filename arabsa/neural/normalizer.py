"""Dialect into MSA, word for word, so that offsets survive."""

from collections.abc import Sequence
from functools import partial

import torch
from torch.nn.utils.rnn import pad_sequence

from arabsa.files import StrPath
from arabsa.language.text.spelling import fold
from arabsa.language.text.words import written_words
from arabsa.neural.gate import Gate
from arabsa.neural.old_folders import normalizer_from_format_1
from arabsa.neural.plain import is_arabic, plain
from arabsa.neural.seq2seq import COPY, Seq2Seq
from arabsa.neural.tensors import arrays_of, fill
from arabsa.store.archive import Component, pack_words, read_archive, reading, unpack_words

KIND = "normalizer"
VERSIONS = {"seq2seq": 1, "gate": 1}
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
        places = [[(start, end) for _, start, end in written_words(text)] for text in texts]
        sentences = [[text[start:end] for start, end in found] for text, found in zip(texts, places, strict=True)]
        rewritten = []
        for text, found, words in zip(texts, places, self.rewrite(sentences), strict=True):
            pieces, done = [], 0
            for (start, end), word in zip(found, words, strict=True):
                pieces += [text[done:start], word]
                done = end
            rewritten.append("".join(pieces) + text[done:])
        return rewritten

    def components(self, gate: Gate) -> dict[str, Component]:
        lists = {"sources": pack_words(self.sources), "targets": pack_words(self.targets)}
        return {
            "seq2seq": Component({}, {**arrays_of(self.network), **lists}),
            "gate": Component({"threshold": gate.threshold}, {"weights": gate.weights}),
        }


def load_normalizer(folder: StrPath, *, gated: bool = True) -> Normalizer:
    """Open a normaliser. With `gated` false it rewrites MSA sentences too."""
    components = read_archive(folder, KIND, VERSIONS, partial(normalizer_from_format_1, folder)).components
    with reading(folder):
        arrays, stored_gate = components["seq2seq"].arrays, components["gate"]
        sources, targets = unpack_words(arrays["sources"]), unpack_words(arrays["targets"])
        gate = Gate(stored_gate.arrays["weights"], float(stored_gate.settings["threshold"]))
        network = Seq2Seq(len(sources), len(targets))
        fill(network, arrays)
    return Normalizer(network.eval(), sources, targets, gate if gated else None)
