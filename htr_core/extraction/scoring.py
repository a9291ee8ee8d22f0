"""What a method must provide to the shared pipeline. Types and roles are places in their lists."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple, Protocol

import torch
from torch import Tensor

from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex
from htr_core.encoding.tags import Link
from htr_core.extraction.pairs import Pairs
from htr_core.ontology import Ontology

if TYPE_CHECKING:
    from htr_core.extraction.learner import Learner

TYPES_REMEMBERED = 1024
LINK_OF_GROUP = {None: Link.PARTICIPANT, "place": Link.PLACE, "time": Link.TIME}


class Hits(NamedTuple):
    """Possible triggers, at most one for each word."""

    words: Array
    runs: Array
    types: Array
    scores: Array


class Ranking(NamedTuple):
    """Items by labels: a score from 0 to 1, and the place in `texts` of what matched best."""

    scores: Array
    matched: Array
    texts: list[str]


class Scorer(Protocol):
    """One method, set up for one ontology and one corpus."""

    trigger_threshold: float
    argument_threshold: float

    def hits(self, threshold: float) -> Hits:
        """The words that score `threshold` or more, each with its best type."""

    def rank_types(self, words: Array) -> Ranking:
        """Every type, for words that are taken to be triggers."""

    def rank_roles(self, event_type: int, pairs: Pairs) -> Ranking:
        """Every role of a type, for each pair. Given pairs are known to fill some role."""

    def role_key(self, event_type: int) -> Hashable:
        """Equal whenever `rank_roles` would give the same result, so that it can be kept."""


class Method(Protocol):
    """A way of scoring, set up for one corpus. It keeps what an edit does not change."""

    contexts_per_anchor: int

    def scorer(
        self, ontology: Ontology, contexts: StemIndex, learner: "Learner | None", /
    ) -> Scorer:
        """`contexts` holds the sentences that give the anchors their meaning."""


def best_by_group(values: Tensor, groups: Tensor, count: int) -> Tensor:
    """The largest of each group of rows; zero for a group that has none."""
    index = groups.reshape(-1, *[1] * (values.dim() - 1)).expand_as(values)
    empty = values.new_zeros(count, *values.shape[1:])
    return empty.scatter_reduce(0, index, values, "amax", include_self=False)


def best_by_label(values: Tensor, counts: list[int]) -> tuple[Tensor, Tensor]:
    """For columns that lie in runs of `counts`, each run's largest value and its column."""
    best = [run.max(1) for run in values.split(counts, dim=1)]
    firsts = torch.tensor([0, *counts[:-1]]).cumsum(0)
    columns = torch.stack([each.indices for each in best], dim=1) + firsts
    return torch.stack([each.values for each in best], dim=1), columns
