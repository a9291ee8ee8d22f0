"""A linear-chain conditional random field over padded batches of sentences."""

import torch
from torch import Tensor, nn

_IMPOSSIBLE = -1e4


class Crf(nn.Module):
    """`scores` are sentences by words by marks, and `real` is false for padding."""

    def __init__(self, marks: int) -> None:
        super().__init__()
        self.opening = nn.Parameter(torch.zeros(marks))
        self.transitions = nn.Parameter(torch.zeros(marks, marks))

    def loss(self, scores: Tensor, real: Tensor, allowed: Tensor) -> Tensor:
        """The negative log of the chance that every word has one of its `allowed` marks."""
        constrained = scores.masked_fill(~allowed, _IMPOSSIBLE)
        return (self.log_partition(scores, real) - self.log_partition(constrained, real)).sum()

    def marginals(self, scores: Tensor, real: Tensor) -> Tensor:
        """Each word's chance of each mark, which is the gradient of the log partition."""
        with torch.enable_grad():
            scores = scores.detach().requires_grad_()
            return torch.autograd.grad(self.log_partition(scores, real).sum(), scores)[0]

    def log_partition(self, scores: Tensor, real: Tensor) -> Tensor:
        """Steps are multiplied in pairs, so a batch takes log(words) operations, not words."""
        stay = (1 - torch.eye(len(self.opening))) * _IMPOSSIBLE
        first = (self.opening + scores[:, :1, None]).expand(-1, -1, len(stay), -1)
        steps = torch.cat([first, self.transitions + scores[:, 1:, None]], dim=1)
        steps = torch.where(real[..., None, None], steps, stay)
        while steps.shape[1] > 1:
            paired = steps.shape[1] // 2 * 2
            products = steps[:, 0:paired:2, :, :, None] + steps[:, 1:paired:2, None]
            steps = torch.cat([products.logsumexp(3), steps[:, paired:]], dim=1)
        return steps[:, 0, 0].logsumexp(-1)
