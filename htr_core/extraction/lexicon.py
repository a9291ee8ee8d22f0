"""The shipped senses of common words, which give an anchor its meaning without a corpus."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor

from htr_core.encoding.model import unpack_directions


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

    def _rows(self, stem: int) -> slice:
        stems = self._columns["stem"]
        return slice(np.searchsorted(stems, stem), np.searchsorted(stems, stem, side="right"))


@cache
def load_lexicon(weights: Path) -> Lexicon:
    return Lexicon(weights / "lexicon.safetensors")
