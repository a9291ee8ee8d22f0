"""The model together with its caches: what the rest of the library encodes text through."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.cache import Spread, open_cache
from htr_core.encoding.hub import Progress
from htr_core.encoding.model import load_model
from htr_core.encoding.spreading import spread
from htr_core.encoding.words import Rows, WordTable

FEWEST_TO_STORE = 16
"""A whole ontology's text is worth a file; one edit's is not."""


class Reader:
    def __init__(self, device: str, cache: bool) -> None:
        self.model = load_model(device)
        self.caches_on_disk = cache
        self._words = open_cache(self.model.space, cache)
        self._descriptions = open_cache(f"{self.model.space}-descriptions", cache)

    def read(self, texts: Sequence[str], progress: Progress | None = None) -> WordTable:
        """Passages of documents."""
        device, space = self.model.device, self.model.space
        widely = partial(spread, kind=device.kind, precision=device.precision, space=space)
        return self._table(texts, progress, 1, widely)

    def read_definitions(self, texts: Sequence[str]) -> WordTable:
        """Text that an ontology brings: descriptions, examples and its anchors' sentences."""
        return self._table(texts, None, FEWEST_TO_STORE, map)

    def describe(self, descriptions: Sequence[str]) -> Tensor:
        """The labeller's vector for each of one or more role descriptions."""
        entries = self._descriptions.fetch(
            descriptions, self.model.encode_descriptions, None, FEWEST_TO_STORE
        )
        return torch.from_numpy(Rows(entries).take("vector", np.arange(len(entries))))

    def _table(
        self, texts: Sequence[str], progress: Progress | None, fewest_to_store: int, how: Spread
    ) -> WordTable:
        if texts:
            entries = self._words.fetch(texts, self.model.encode, progress, fewest_to_store, how)
        else:  # A table of no words still needs the shapes of its columns.
            (entry,) = self._words.fetch(["."], self.model.encode, None, FEWEST_TO_STORE)
            entries = [entry._replace(rows=0)]
        return WordTable(texts, entries)
