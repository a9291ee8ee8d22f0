"""Where a project's annotators start and end an argument, given its head and its role.

Corpora differ more in this than in anything else: some mark one word, and some a whole clause.
"""

from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.heads import MEANING_WIDTH
from htr_core.encoding.labeller import STATE_WIDTH
from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.edge_evidence import BUCKETS, REACH, HeadWords, Stops, stops_around
from htr_core.extraction.fitting import make_most_probable
from htr_core.extraction.views import word_views

_STEPS = 20
_TRAIT_SPREADS = (0.7, 0.4)  # of the weights that all roles share, and of each role's own
_OWN_VECTOR_SPREAD = 0.7


def _no_vectors() -> Tensor:
    """A column for a word just inside a start and an end, then for one just outside each."""
    return torch.zeros(MEANING_WIDTH + STATE_WIDTH, 4)


@dataclass(frozen=True, eq=False)
class Edges:
    """With no weights, it favours the phrase in the tree, then the name, then the head alone."""

    traits: Tensor = field(default_factory=lambda: torch.zeros(BUCKETS))
    vectors: Tensor = field(default_factory=_no_vectors)
    vectors_by_role: dict[int, Tensor] = field(default_factory=dict)

    def chances(self, table: WordTable, heads: HeadWords) -> Array:
        """Heads by sides by steps: the chance that the span stops that far from its head."""
        return _Choices(table, stops_around(table, heads)).log_chances(self).exp().numpy()


def fit_edges(table: WordTable, heads: HeadWords, runs: Array) -> Edges:
    """`runs` holds the first and last word that was marked around each head."""
    choices = _Choices(table, stops_around(table, heads))
    steps = torch.from_numpy(np.abs(runs - heads.words[:, None]).clip(max=REACH - 1))
    edges = Edges(vectors_by_role={role: _no_vectors() for role in choices.roles})
    make_most_probable(
        [edges.traits, edges.vectors, *edges.vectors_by_role.values()],
        lambda: -choices.log_chances(edges).gather(2, steps[:, :, None]).sum(),
        _STEPS,
    )
    return edges


class _Choices:
    """Stops as tensors. A word's vector is held once for each role, however many stops use it."""

    def __init__(self, table: WordTable, stops: Stops) -> None:
        self._possible = torch.from_numpy(stops.possible)
        self._prior, self._traits = torch.from_numpy(stops.prior), torch.from_numpy(stops.traits)
        self._spreads = torch.tensor(_TRAIT_SPREADS).repeat_interleave(stops.traits.shape[1] // 2)
        roles, places = np.unique(stops.roles, return_inverse=True)
        self.roles: list[int] = roles.tolist()
        wanted = places * len(table) + np.stack([stops.last_in, stops.first_out])
        distinct, rows = np.unique(wanted, return_inverse=True)
        vectors = torch.cat(word_views(table, distinct % len(table)), dim=1)
        self._vectors = vectors.split(np.bincount(distinct // len(table)).tolist())
        columns = stops.possible.nonzero()[1] + np.array([[0], [2]])
        self._cells = torch.from_numpy(4 * rows + columns)

    def log_chances(self, edges: Edges) -> Tensor:
        by_word = [
            vectors @ (edges.vectors + _OWN_VECTOR_SPREAD * edges.vectors_by_role.get(role, 0.0))
            for role, vectors in zip(self.roles, self._vectors, strict=True)
        ]
        logits = self._prior + _take(edges.traits, self._traits) @ self._spreads
        logits = logits + _take(torch.cat(by_word), self._cells).sum(0)
        never = torch.full(self._possible.shape, -1e4)
        return never.masked_scatter(self._possible, logits).log_softmax(-1)


def _take(values: Tensor, places: Tensor) -> Tensor:
    """As `values.take(places)`, whose gradient is several times slower."""
    return values.ravel().index_select(0, places.ravel()).view(places.shape)
