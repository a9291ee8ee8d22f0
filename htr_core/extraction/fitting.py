"""The one way in which the learner's weights are fitted."""

from collections.abc import Callable

import torch
from torch import Tensor


def make_most_probable(weights: list[Tensor], misfit: Callable[[], Tensor], steps: int) -> None:
    """In place, under a standard normal prior. `misfit` is the negative log likelihood."""
    for each in weights:
        each.requires_grad_(True)
    optimiser = torch.optim.LBFGS(
        weights, max_iter=steps, history_size=10, line_search_fn="strong_wolfe"
    )

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = misfit() + sum(each.square().sum() for each in weights) / 2
        total.backward()
        return total

    optimiser.step(loss)
    optimiser.zero_grad()
    for each in weights:
        each.requires_grad_(False)
