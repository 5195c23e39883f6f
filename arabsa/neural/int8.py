"""Eight-bit linear layers for the CPU."""

import warnings

import torch

# Activations take seven bits, since processors without VNNI overflow on eight.
_LEVELS = 63


class Int8Linear(torch.nn.Module):
    """Scales each subword by its own range. PyTorch's dynamic layer scales a whole batch by one range, which is
    coarser and makes the result for a text depend on the texts beside it."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        scales = weight.abs().amax(1).clamp_min(1e-8) / 127
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # quantised tensors are deprecated
            rounded = torch.quantize_per_channel(weight, scales, torch.zeros(len(scales)).long(), 0, torch.qint8)
        self.packed = torch.ops.quantized.linear_prepack(rounded, None)
        self.bias = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        ranges = inputs.abs().amax(-1, keepdim=True).clamp_min_(1e-8)
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            inputs / ranges, 1 / _LEVELS, _LEVELS + 1, self.packed
        )
        return torch.addcmul(self.bias, product, ranges, out=product)


def quantize(module: torch.nn.Module) -> None:
    """Replace every linear layer in place, where PyTorch has the x86 kernel for it."""
    if torch.backends.quantized.engine not in ("x86", "fbgemm"):
        return
    for name, child in module.named_children():
        if isinstance(child, torch.nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            quantize(child)
