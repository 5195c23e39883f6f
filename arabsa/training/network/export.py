"""Turns a trained student into the stored component, and the graph of layers that runs it."""

import io
import warnings
from copy import deepcopy
from typing import Any

import numpy as np
import onnx
import torch
from onnx import external_data_helper, numpy_helper
from torch import nn

from arabsa.predictors.network.reader import ATTRIBUTES
from arabsa.predictors.network.runtime import READS
from arabsa.store.archive import Component
from arabsa.training.network.loss import probabilities
from arabsa.training.network.student import RANGE, Convolution, Greatest, Layers, Student

# The table is kept in whole numbers, so many to one standard deviation. Finer steps change no score and pack worse.
_STEPS = 5
_STATE_UNIT = RANGE / 127
# With seven bits, no sum overflows on processors that lack the newer instructions.
_LARGEST_WEIGHT = 63


class _IntegerProduct(torch.autograd.Function):
    """A convolution's products in whole numbers. They are exact, so an answer does not depend on its batch."""

    @staticmethod
    def forward(_: Any, states: torch.Tensor, windows: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        return (states / _STATE_UNIT).round()[windows].flatten(1) @ weights.float()

    @staticmethod
    def symbolic(graph: Any, states: Any, windows: Any, weights: Any) -> Any:
        unit, zero = (
            graph.op("Constant", value_t=t) for t in (torch.tensor(_STATE_UNIT), torch.tensor(128, dtype=torch.uint8))
        )
        read = graph.op("Flatten", graph.op("Gather", graph.op("QuantizeLinear", states, unit, zero), windows))
        return graph.op("Cast", graph.op("MatMulInteger", read, weights, zero), to_i=onnx.TensorProto.FLOAT)


class _IntegerConvolution(nn.Module):
    def __init__(self, layer: Convolution) -> None:
        super().__init__()
        units = layer.weight.detach().abs().amax(1) / _LARGEST_WEIGHT
        self.weights = nn.Buffer((layer.weight.detach().T / units).round().to(torch.int8).contiguous())
        self.units, self.bias = nn.Buffer(units * _STATE_UNIT), layer.bias

    def forward(self, states: torch.Tensor, windows: torch.Tensor) -> torch.Tensor:
        return _IntegerProduct.apply(states, windows, self.weights) * self.units + self.bias


class _Scatter(torch.autograd.Function):
    """`Greatest`, without the branches for scalars that torch's own export would run at every call."""

    @staticmethod
    def forward(_: Any, values: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
        return Greatest()(values, groups)

    @staticmethod
    def symbolic(graph: Any, values: Any, groups: Any) -> Any:
        places = graph.op("Unsqueeze", groups, graph.op("Constant", value_t=torch.tensor([1])))
        greatest = graph.op("ScatterND", graph.op("Sub", values, values), places, values, reduction_s="max")
        return graph.op("Gather", greatest, groups).setType(values.type())


class _ScatteredGreatest(Greatest):
    forward = staticmethod(_Scatter.apply)


class _Shipped(nn.Module):
    def __init__(self, layers: Layers, unit: float) -> None:
        super().__init__()
        self.layers = layers = deepcopy(layers)
        layers.entry.weight.data *= unit
        layers.layers, layers.greatest = nn.ModuleList(map(_IntegerConvolution, layers.layers)), _ScatteredGreatest()

    def forward(
        self, letters: torch.Tensor, known: torch.Tensor, sentences: torch.Tensor, passages: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        vectors = torch.cat([letters.float(), known.float().flatten(1)], 1)
        scores, states, _ = self.layers(vectors, sentences, passages)
        return probabilities(scores), states


def exported(student: Student) -> tuple[Component, bytes]:
    """The graph depends on the student's shape alone."""
    unit = student.table.std().item() / _STEPS
    table = (student.table / unit).round().clamp(-127, 127).to(torch.int8).detach()
    model = _traced(_Shipped(student.layers, unit).eval(), table)
    arrays = {"table": table.numpy(), "nearness": student.nearness.detach().numpy()}
    for weights in model.graph.initializer:
        array = numpy_helper.to_array(weights)
        is_large = array.ndim > 1 and array.dtype == np.float32
        arrays[f"onnx.{weights.name}"] = array.astype(np.float16) if is_large else array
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
