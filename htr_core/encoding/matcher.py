"""Matches arguments to role descriptions that it has never seen."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from htr_core.encoding.descriptions import SUMMARY_PARTS
from htr_core.encoding.labeller import FEATURE_WIDTH, ROLE_WIDTH, two_layers


class Matcher(nn.Module):
    """A description says what a participant does, and often what kind of thing it is.

    The first is matched with the word's place in the sentence, as far as the description is about
    the same action as the trigger. The second is matched with the word's meaning, as far as the
    kind is a concrete one: "drug" says much about its filler, and "origin" little.
    """

    def __init__(self) -> None:
        super().__init__()
        self.summary = two_layers(SUMMARY_PARTS * FEATURE_WIDTH, 192, ROLE_WIDTH + 1)
        self.trust = nn.Parameter(torch.tensor([1.0, 0.0]))

    def describe(self, summaries: Tensor, meanings: Tensor) -> Tensor:
        """One row for each description, from its summary and the meanings of the same parts."""
        if self.training:
            summaries = summaries * functional.dropout(torch.ones_like(summaries[:, :1]), 0.3)
        outputs = self.summary(summaries.flatten(1))
        concreteness = 8 * functional.softplus(outputs[:, -1:] / 4)
        return torch.cat([outputs[:, :-1] / 4, concreteness * meanings[:, 0], meanings[:, 1]], 1)

    def forward(
        self, roles: Tensor, described: Tensor, words: Tensor, triggers: Tensor | None = None
    ) -> Tensor:
        """Logits of words by descriptions. `words` and `triggers` are unit meaning vectors."""
        doing, kind, gist = described.split([ROLE_WIDTH, words.shape[1], words.shape[1]], dim=1)
        does = roles[:, :-1] @ doing.T
        if triggers is not None:
            does = does * torch.sigmoid(8 * self.trust[0] * (triggers @ gist.T) + self.trust[1])
        logits: Tensor = roles[:, -1:] + does + words @ kind.T
        return logits
