"""Turns a trained student into the stored component, and the graph of layers that runs it."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import external_data_helper, numpy_helper
from torch import nn

from arabsa.predictors.network.reader import ATTRIBUTES
from arabsa.predictors.network.runtime import READS
from arabsa.store.archive import Component
from arabsa.training.network.loss import probabilities
from arabsa.training.network.student import Layers, Student

# The table is kept in whole numbers, so many to one standard deviation. Finer steps change no score and pack worse.
_STEPS = 5


class _Shipped(nn.Module):
    def __init__(self, layers: Layers, unit: float) -> None:
        super().__init__()
        self.layers, self.unit = layers, nn.Parameter(torch.tensor([unit]))

    def forward(
        self, letters: torch.Tensor, known: torch.Tensor, sentences: torch.Tensor, passages: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        vectors = torch.cat([letters.float(), known.float().flatten(1)], 1) * self.unit
        scores, states = self.layers(vectors, sentences, passages)
        return probabilities(scores), states


def exported(student: Student) -> tuple[Component, bytes]:
    """The graph depends on the student's shape alone."""
    unit = student.table.std().item() / _STEPS
    table = (student.table / unit).round().clamp(-127, 127).to(torch.int8).detach()
    model = _traced(_Shipped(student.layers, unit).eval(), table)
    arrays = {"table": table.numpy(), "nearness": student.nearness.detach().numpy()}
    for weights in model.graph.initializer:
        array = numpy_helper.to_array(weights)
        arrays[f"onnx.{weights.name}"] = array.astype(np.float16) if array.ndim > 1 else array
        external_data_helper.set_external_data(weights, "stored-with-the-model")
        weights.ClearField("raw_data")
    return Component({"reads": READS}, arrays), model.SerializeToString()


def _traced(network: _Shipped, table: torch.Tensor) -> onnx.ModelProto:
    first, file = torch.zeros(2, dtype=torch.int64), io.BytesIO()
    sample = table[:2].short(), table[:2, None].repeat(1, len(ATTRIBUTES), 1), first, first.clone()
    inputs, outputs = ["letters", "known", "sentences", "passages"], ["rows", "states"]
    axes = {name: {0: "words"} for name in inputs + outputs}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            sample,
            file,
            input_names=inputs,
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
    return onnx.load_from_string(file.getvalue())
