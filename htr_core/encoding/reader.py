"""The model together with its caches: what the rest of the library encodes text through."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.cache import open_cache
from htr_core.encoding.hub import Progress
from htr_core.encoding.model import load_model
from htr_core.encoding.shards import Entry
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
        return self._table(texts, self._words.fetch(texts, self.model.encode, progress, 1, widely))

    def read_definitions(self, texts: Sequence[str]) -> WordTable:
        """Text that an ontology brings: descriptions, examples and its anchors' sentences."""
        return self._table(texts, self._definitions(texts))

    def describe(self, descriptions: Sequence[str]) -> Tensor:
        """The labeller's vector for each of one or more role descriptions."""
        entries = self._descriptions.fetch(
            descriptions, self.model.encode_descriptions, None, FEWEST_TO_STORE
        )
        return torch.from_numpy(Rows(entries).take("vector", np.arange(len(entries))))

    def _definitions(self, texts: Sequence[str]) -> list[Entry]:
        return self._words.fetch(texts, self.model.encode_definitions, None, FEWEST_TO_STORE)

    def _table(self, texts: Sequence[str], entries: list[Entry]) -> WordTable:
        # A table of no words still needs the shapes of its columns.
        return WordTable(texts, entries or [self._definitions(["."])[0]._replace(rows=0)])
