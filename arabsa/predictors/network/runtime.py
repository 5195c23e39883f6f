"""Runs the network: its table in NumPy, and its layers in ONNX Runtime."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from arabsa.files import PACKAGE
from arabsa.predictors.linear.weights import numbers
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import ATTRIBUTES, Words, letter_codes, rows_of
from arabsa.store.archive import Arrays, Component

# The layers without their weights. They ship with the code, so a model's file stays data that cannot run.
GRAPH = PACKAGE / "store" / "shipped" / "network-1.onnx"
# What the weights depend on. A model stores this, and opens only where it agrees.
READS = {
    "attributes": list(ATTRIBUTES),
    "kinds": list(heads.KINDS),
    "topics": list(heads.TOPICS),
    "problems": list(heads.PROBLEMS),
}
# So many words at a time keep the layers' work in the processor's cache.
_BLOCK = 512
_SPELLINGS_KEPT = 50_000


class Network:
    """Raises ValueError where the component does not fit the layers."""

    def __init__(self, component: Component, graph: bytes | None = None) -> None:
        settings, arrays, _ = component
        self.table, self.nearness = arrays["table"], numbers(arrays["nearness"], 2 * heads.LINK_REACH + 1)
        if settings["reads"] != READS or self.table.dtype != np.int8 or self.table.ndim != 2 or not self.table.size:
            raise ValueError("the network reads other features")
        self._spelt: dict[str, bytes] = {}
        try:
            self._session = _session(graph or GRAPH.read_bytes(), arrays)
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise ValueError("the network's weights do not fit its layers") from error
        if self._session.get_inputs()[0].shape[1] != self.table.shape[1]:
            raise ValueError("the network's table does not fit its layers")

    def vectors(self, spellings: Sequence[str]) -> np.ndarray:
        """What the letters of each word say of it. Words that are used alike have like vectors."""
        known = self._spelt = self._spelt if len(self._spelt) < _SPELLINGS_KEPT else {}
        new = list(set(spellings).difference(known))
        for at in range(0, len(new), _BLOCK):
            codes, starts = letter_codes(new[at : at + _BLOCK])
            sums = np.add.reduceat(self.table.take(rows_of(codes, len(self.table)), axis=0), starts, dtype=np.int16)
            known.update(zip(new[at : at + _BLOCK], map(np.ndarray.tobytes, sums), strict=True))
        return np.frombuffer(b"".join(map(known.__getitem__, spellings)), np.int16).reshape(-1, self.table.shape[1])

    def rows(self, words: Words) -> np.ndarray:
        """A row for each word, as `heads` lays it out."""
        return self._read(["rows"], words)[0]

    def rows_and_states(self, words: Words) -> list[np.ndarray]:
        """The rows, and each word's last state, from which its row follows."""
        return self._read(["rows", "states"], words)

    def _read(self, outputs: list[str], words: Words) -> list[np.ndarray]:
        letters, known = self.vectors(words.spellings()), rows_of(words.codes(), len(self.table))

        def run(at: slice) -> list[np.ndarray]:
            places = {"sentences": words.sentences[at] - at.start, "passages": words.passages[at] - at.start}
            return self._session.run(
                outputs, {"letters": letters[at], "known": self.table.take(known[at], 0), **places}
            )

        if len(words) <= _BLOCK:
            return run(slice(0, None))
        return [np.concatenate(parts) for parts in zip(*map(run, _blocks(words.passages)), strict=True)]


def _session(graph: bytes, arrays: Arrays) -> Any:
    # Otherwise recent releases keep a database of their use in the home folder, and send it to their maker.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # With no threads of its own it is safe to fork, and leaves the cores to `n_jobs` and to Spark.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern, options.log_severity_level = False, 4
    layers = {
        name.removeprefix("onnx."): array.astype(np.float32) if array.dtype == np.float16 else array
        for name, array in arrays.items()
        if name.startswith("onnx.")
    }
    if not all(np.isfinite(array).all() for array in layers.values()):
        raise ValueError("a weight is no number")
    options.add_external_initializers(
        list(layers), list(map(onnxruntime.OrtValue.ortvalue_from_numpy, layers.values()))
    )
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def _blocks(passages: np.ndarray) -> Iterator[slice]:
    """Runs of whole passages, each of about _BLOCK words."""
    starts = np.unique(passages[::_BLOCK]).tolist()
    return map(slice, starts, [*starts[1:], len(passages)])
