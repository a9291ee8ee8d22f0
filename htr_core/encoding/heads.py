"""Everything that is trained on top of the frozen encoder."""

from torch import Tensor, nn

from htr_core.encoding.labeller import FEATURE_WIDTH, Labeller
from htr_core.encoding.matcher import Matcher
from htr_core.encoding.standardiser import Standardiser

MEANING_WIDTH = 384


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.standardise = Standardiser()
        self.projection = nn.Linear(FEATURE_WIDTH, MEANING_WIDTH).requires_grad_(False)
        self.labeller = Labeller()
        self.matcher = Matcher()

    def meanings(self, standardised: Tensor) -> Tensor:
        """Unit vectors in the space where words are compared."""
        return nn.functional.normalize(self.projection(standardised), dim=-1)

    def describe(self, summaries: Tensor) -> Tensor:
        return self.matcher.describe(summaries, self.meanings(summaries[:, :2]))
