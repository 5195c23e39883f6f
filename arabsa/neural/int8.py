"""Eight-bit linear layers for the CPU. ONNX Runtime does the arithmetic, on x86 and on ARM."""

from functools import cache

import onnx.parser
import onnxruntime
import torch

# Inputs take seven bits, since processors without VNNI overflow on eight.
_LEVELS = 63
# Each subword is scaled by its own range. The libraries' own layers scale a whole batch by one range, which is coarser
# and makes the answer for a text depend on the texts beside it.
_GRAPH = f"""
<ir_version: 9, opset_import: ["" : 17]>
linear (float[subwords, width] inputs, int8[width, size] weights, float[size] scales, float[size] bias)
    => (float[subwords, size] outputs)
<float least = {{1e-8}}, float step = {{{1 / _LEVELS}}}, uint8 zero = {{{_LEVELS + 1}}}>
{{
    sizes = Abs(inputs)
    largest = ReduceMax<axes = [1]>(sizes)
    ranges = Max(largest, least)
    shares = Div(inputs, ranges)
    rounded = QuantizeLinear(shares, step, zero)
    whole = MatMulInteger(rounded, weights, zero)
    real = Cast<to = 1>(whole)
    scaled = Mul(real, scales)
    product = Mul(scaled, ranges)
    outputs = Add(product, bias)
}}
"""


@cache
def _session(threads: int) -> onnxruntime.InferenceSession:
    """One for all layers, since each session keeps its own threads."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Between two layers, torch's threads need the cores.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    graph = onnx.parser.parse_model(_GRAPH).SerializeToString()
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class Int8Linear(torch.nn.Module):
    """Stands in for a trained `torch.nn.Linear`."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach().T
        scales = weight.abs().amax(0).clamp_min(1e-8) / 127
        bias = torch.zeros_like(scales) if linear.bias is None else linear.bias.detach()
        fixed = {"weights": (weight / scales).round().to(torch.int8), "scales": scales / _LEVELS, "bias": bias}
        self.fixed = {name: tensor.contiguous().numpy() for name, tensor in fixed.items()}

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        [outputs] = _session(torch.get_num_threads()).run(None, {"inputs": inputs.flatten(0, -2).numpy(), **self.fixed})
        return torch.from_numpy(outputs).unflatten(0, inputs.shape[:-1])


def quantize(module: torch.nn.Module) -> None:
    """Replace every linear layer in place."""
    for name, child in module.named_children():
        if isinstance(child, torch.nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            quantize(child)
