"""A torch module's weights as a component's arrays, and back."""

import torch

from arabsa.store.archive import Arrays


def arrays_of(module: torch.nn.Module) -> Arrays:
    return {name: tensor.cpu().numpy() for name, tensor in module.state_dict().items()}


def fill(module: torch.nn.Module, arrays: Arrays) -> None:
    """Set every weight of a module. Arrays that it has no use for are passed over."""
    module.load_state_dict({name: torch.tensor(arrays[name]) for name in module.state_dict()})
