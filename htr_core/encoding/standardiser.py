"""Raw transformer vectors are ruled by a few huge dimensions; this evens them out."""

import torch
from torch import Tensor, nn

from htr_core.encoding.labeller import FEATURE_WIDTH


class Standardiser(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURE_WIDTH))
        self.register_buffer("deviation", torch.ones(FEATURE_WIDTH))

    def forward(self, features: Tensor) -> Tensor:
        return (features - self.mean).div_(self.deviation)
