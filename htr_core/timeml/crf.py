"""A linear-chain conditional random field."""

import torch
from torch import Tensor, nn

_IMPOSSIBLE = -1e4


class Crf(nn.Module):
    """`scores` are sentences of one length, by words, by marks."""

    def __init__(self, marks: int) -> None:
        super().__init__()
        self.opening = nn.Parameter(torch.zeros(marks))
        self.transitions = nn.Parameter(torch.zeros(marks, marks))

    def loss(self, scores: Tensor, allowed: Tensor) -> Tensor:
        """The negative log of the chance that every word has one of its `allowed` marks."""
        both = torch.cat([scores, scores.masked_fill(~allowed, _IMPOSSIBLE)])
        free, constrained = self._log_partition(both).chunk(2)
        return (free - constrained).mean()

    def marginals(self, scores: Tensor) -> Tensor:
        """Each word's chance of each mark, which is the gradient of the log partition."""
        with torch.enable_grad():
            scores = scores.detach().requires_grad_()
            return torch.autograd.grad(self._log_partition(scores).sum(), scores)[0]

    def _log_partition(self, scores: Tensor) -> Tensor:
        """Steps are multiplied in pairs, so a batch takes log(words) operations, not words."""
        first = (self.opening + scores[:, :1, None]).expand(-1, -1, len(self.opening), -1)
        steps = torch.cat([first, self.transitions + scores[:, 1:, None]], dim=1)
        while steps.shape[1] > 1:
            paired = steps.shape[1] // 2 * 2
            products = steps[:, 0:paired:2, :, :, None] + steps[:, 1:paired:2, None]
            steps = torch.cat([products.logsumexp(3), steps[:, paired:]], dim=1)
        return steps[:, 0, 0].logsumexp(-1)
