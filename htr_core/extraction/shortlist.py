"""The words worth scoring for a type: predicates that come near it, and its anchors' uses."""

from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.anchors import Anchor, Occurrences
from htr_core.extraction.phrases import with_particles
from htr_core.extraction.prototypes import TypeVectors

_FAINT_PREDICATE = -3.0
_NEAR_THE_CENTROID = 0.25
_NEAR_A_TRIGGER = 0.55
_WORDS_AT_ONCE = 2048
"""Few enough for the processor's cache, as they are unpacked from eight bits."""


class Shortlist(NamedTuple):
    words: Array
    runs: Array


class Shortlister:
    def __init__(self, table: WordTable, device: str) -> None:
        self._table, self._device = table, device
        self.occurrences = lru_cache(maxsize=8192)(self._occurrences)

    def find(
        self, vectors: TypeVectors, triggers: Tensor | None = None, stems: Collection[int] = ()
    ) -> Shortlist:
        """`triggers` and `stems` are those of events that people marked."""
        table = self._table
        found = [self.occurrences(anchor) for anchor in vectors.anchors]
        words = np.concatenate(
            [
                self._near(vectors.centroid[None], _NEAR_THE_CENTROID),
                *([] if triggers is None else [self._near(triggers, _NEAR_A_TRIGGER)]),
                *(table.stems.words_with(stem) for stem in stems),
                *(each.heads for each in found),
            ]
        )
        phrases = [each for each in found if each.words.shape[1] > 1]
        heads = np.concatenate([words[:0], *(each.heads for each in phrases)])
        within = np.concatenate([words[:0], *(each.words.ravel() for each in phrases)])
        words = np.setdiff1d(words, np.setdiff1d(within, heads))
        runs = with_particles(table, words)
        for each in phrases:
            runs[np.searchsorted(words, each.heads)] = each.runs
        return Shortlist(words, runs)

    def _occurrences(self, anchor: Anchor) -> Occurrences:
        return anchor.find(self._table)

    def _near(self, vectors: Tensor, cosine: float) -> Array:
        words, packed, lengths = self._predicates
        vectors = vectors.to(self._device)
        products = [(part.float() @ vectors.T).amax(1) for part in packed.split(_WORDS_AT_ONCE)]
        return np.compress((torch.cat(products) > cosine * lengths).cpu().numpy(), words)

    @cached_property
    def _predicates(self) -> tuple[Array, Tensor, Tensor]:
        words = np.flatnonzero(self._table.predicate_logit > _FAINT_PREDICATE)
        packed = torch.from_numpy(self._table.take("meaning", words)).to(self._device)
        lengths = [part.float().norm(dim=1) for part in packed.split(_WORDS_AT_ONCE)]
        return words, packed, torch.cat(lengths)
