"""Encoder features for training text, kept in a work folder so that a rerun skips the encoder."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from rich.progress import track
from torch import Tensor

from htr_core.encoding.devices import choose_device
from htr_core.encoding.encoder import WordEncoder, Words
from htr_core.encoding.hub import encoder_name
from htr_core.encoding.labeller import LAYER_GROUPS

_CHUNK = 1000


class FeatureStore:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    @cached_property
    def encoder(self) -> WordEncoder:
        return WordEncoder(encoder_name(), LAYER_GROUPS, choose_device().in_floats)

    def path_for(self, sentences: Sequence[Words]) -> Path:
        key = repr((encoder_name(), LAYER_GROUPS, [list(words) for words in sentences]))
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.npy"

    def features(self, sentences: Sequence[Words]) -> list[Tensor]:
        """A float16 matrix for each sentence."""
        path = self.path_for(sentences)
        if not path.exists():
            chunks = [
                torch.cat(self.encoder.encode(sentences[start : start + _CHUNK])).half().cpu()
                for start in track(range(0, len(sentences), _CHUNK), "Encoding")
            ]
            np.save(path, torch.cat(chunks).numpy())
        matrix = torch.from_numpy(np.load(path, mmap_mode="c"))
        return list(matrix.split([len(words) for words in sentences]))
