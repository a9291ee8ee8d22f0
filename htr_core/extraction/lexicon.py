"""The shipped senses of common words, which give an anchor its meaning without a corpus."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor

from htr_core.encoding.model import WEIGHTS, unpack_directions

MOST_USES = 400
"""A word's senses and their weights come from a sample of this size."""


class Senses(NamedTuple):
    vectors: Tensor
    weights: Tensor
    """How many uses as a predicate each sense stands for."""


class Lexicon:
    def __init__(self, path: Path) -> None:
        self._columns = load_file(path)

    def senses(self, stem: int) -> Senses:
        rows = self._rows(stem)
        weights = torch.from_numpy(self._columns["weight"][rows])
        return Senses(unpack_directions(self._columns["meaning"][rows]), weights)

    def uses(self, stem: int) -> int:
        """How often the word's family occurs in the training text."""
        return int(self._columns["uses"][self._rows(stem)].sum())

    def share_as_predicate(self, stem: int) -> float:
        weight = float(self._columns["weight"][self._rows(stem)].sum())
        return weight / max(min(self.uses(stem), MOST_USES), 1)

    def _rows(self, stem: int) -> slice:
        stems = self._columns["stem"]
        return slice(np.searchsorted(stems, stem), np.searchsorted(stems, stem, side="right"))


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(WEIGHTS / "lexicon.safetensors")
