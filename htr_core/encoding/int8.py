"""The encoder's matrix products in eight bits, for x86 CPUs without bfloat16.

Each word piece has its own scale, so that its vector does not depend on its batch.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

_LARGEST_WEIGHT = 63
"""Seven bits. AVX2 adds two products in 16 bits, which eight would overflow."""
_LEAST_GELU = -0.17


def quantise(model: nn.Module, profiles: Mapping[str, Tensor]) -> None:
    """Replace every linear layer. `profiles` has each one's usual input: mean and deviation.

    A layer without one follows a GELU.
    """
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear):
            known = name in profiles
            model.set_submodule(name, _Evened(layer, profiles[name]) if known else _Lifted(layer))


class _Int8Linear(nn.Module):
    def __init__(self, weights: Tensor, bias: Tensor, centre: Tensor) -> None:
        """Gives `weights @ (input + centre) + bias`."""
        super().__init__()
        self._steps = weights.abs().amax(1) / _LARGEST_WEIGHT
        levels = (weights / self._steps[:, None]).round_()
        self._weights = torch.ops.onednn.qlinear_prepack(levels.to(torch.int8), None)
        self._zeros = torch.zeros(len(weights), dtype=torch.long)
        # In float64, so that the number of threads cannot show in the result.
        self._bias = bias + (weights.double() @ centre.double()).float()

    def _multiply(self, levels: Tensor, zero: int, steps: Tensor) -> Tensor:
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            *(levels.to(torch.uint8), 1.0, zero),
            *(self._weights, self._steps, self._zeros, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        return product.mul_(steps).add_(self._bias)


class _Evened(_Int8Linear):
    """A few of RoBERTa's dimensions are huge, and would leave the others no levels.

    So inputs are centred, and half of each dimension's spread moves into the weights, as in
    SmoothQuant.
    """

    def __init__(self, layer: nn.Linear, profile: Tensor) -> None:
        mean, deviation = profile.float()
        spread = (deviation / layer.weight.abs().amax(0)).sqrt()
        super().__init__(layer.weight * spread, layer.bias, mean / spread)
        self._factor, self._shift = 1 / spread, -mean / spread

    def forward(self, inputs: Tensor) -> Tensor:
        evened = (inputs * self._factor).add_(self._shift)
        steps = evened.abs().amax(-1, keepdim=True) / 127
        return self._multiply(evened.div_(steps).add_(128.5), 128, steps)


class _Lifted(_Int8Linear):
    """A GELU's outputs are hardly negative, so lifting them frees all 256 levels."""

    def __init__(self, layer: nn.Linear) -> None:
        steps = layer.weight.abs().amax(1, keepdim=True) / _LARGEST_WEIGHT
        # The lift is taken back through the rounded weights, which are what it passes through.
        rounded = (layer.weight / steps).round_().mul_(steps)
        super().__init__(rounded, layer.bias, torch.full((layer.in_features,), _LEAST_GELU))

    def forward(self, inputs: Tensor) -> Tensor:
        lifted = inputs.sub_(_LEAST_GELU)
        steps = lifted.amax(-1, keepdim=True) / 255
        return self._multiply(lifted.div_(steps).add_(0.5), 0, steps)
