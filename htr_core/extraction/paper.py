"""The method of "Hybrid Semantic Type Representation for Zero-Shot Event Extraction"."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np
import torch
from sklearn.cluster import KMeans
from torch import Tensor
from torch.nn.functional import normalize

from htr_core.encoding.hub import Progress
from htr_core.encoding.model import words_of
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex, word_codes
from htr_core.encoding.tags import Link
from htr_core.encoding.words import WordTable
from htr_core.errors import HtrError
from htr_core.extraction.anchors import Anchor, anchors_of
from htr_core.extraction.learner import Learner
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.paper_vectors import PaperVectors, vectors_at
from htr_core.extraction.phrases import Tree
from htr_core.extraction.prototypes import descriptions_of, roles_key
from htr_core.extraction.scoring import LINK_OF_GROUP, Hits, Ranking, Scorer, best_by_label
from htr_core.ontology import EventType, Ontology, Role
from htr_core.segmentation import lemma_of

CONTEXTS_PER_ANCHOR = 1000


class PaperMethod:
    contexts_per_anchor = CONTEXTS_PER_ANCHOR

    def __init__(self, table: WordTable, reader: Reader, progress: Progress | None) -> None:
        self.table = table
        self.vectors = PaperVectors(reader.model.encoder.device, reader.caches_on_disk)
        self.rows = self.vectors.words(table.texts or ["."], progress)

    def scorer(self, ontology: Ontology, contexts: StemIndex, learner: Learner | None) -> Scorer:
        if learner:
            raise HtrError("The paper's method takes no learner. Use the default method.")
        return PaperScorer(self, ontology, contexts)


class PaperScorer:
    """Scores are cosines, scaled to lie below 1. They are not probabilities."""

    trigger_threshold = 0.63  # s = 1.07, which benchmarks.paper finds best
    argument_threshold = 1e-6
    anchor_weight = 1.0
    role_weight = 0.7
    labeller_gives_time_and_place = True

    def __init__(self, method: PaperMethod, ontology: Ontology, contexts: StemIndex) -> None:
        self._table, self._rows, self._vectors = method.table, method.rows, method.vectors
        self._types = ontology.event_types
        self._contexts = contexts

    def hits(self, threshold: float) -> Hits:
        words = np.flatnonzero(self._table.predicate_logit > 0)
        scores = self.rank_types(words).scores
        kept = scores.max(1) >= threshold
        words, scores = words[kept], scores[kept]
        return Hits(words, np.column_stack([words, words]), scores.argmax(1), scores.max(1))

    def rank_types(self, words: Array) -> Ranking:
        meanings = normalize(vectors_at(self._rows, words))
        anchors = [anchors_of(event_type) for event_type in self._types]
        centres = [cluster.mean(0) for each in self._clusters for cluster in each]
        _, nearest = best_by_label(
            meanings @ normalize(torch.stack(centres)).T, [*map(len, anchors)]
        )
        texts = [anchor.text for each in anchors for anchor in each]
        return Ranking((meanings @ self._type_vectors.T).numpy(), nearest.numpy(), texts)

    def rank_roles(self, event_type: int, pairs: Pairs) -> Ranking:
        roles = self._types[event_type].roles
        wanted = torch.tensor([LINK_OF_GROUP[role.group] for role in roles])
        found = pairs.direct.links.argmax(1)
        is_argument = (found > Link.NONE) & (found < Link.CIRCUMSTANCE) | pairs.given
        allowed = is_argument[:, None].expand(-1, len(roles))
        if self.labeller_gives_time_and_place:
            common = torch.isin(found, wanted) | (not pairs.given)
            found = found.where(common, Link.PARTICIPANT)
            allowed = allowed & (found[:, None] == wanted)
        settled = allowed & (wanted != Link.PARTICIPANT) & self.labeller_gives_time_and_place
        # Each mask costs a pass of BERT-large, so only those that can matter are encoded.
        masked = (allowed & ~settled).any(1)
        texts, described, counts = self.role_vectors(roles)
        cosines = torch.zeros(len(found), len(described))
        cosines[masked] = normalize(self._masks(pairs.words[masked.numpy()])) @ described.T
        best, matched = best_by_label(cosines, counts)
        scores = ((best + 1) / 2).masked_fill(settled, 1) * allowed
        return Ranking(scores.numpy(), matched.numpy(), texts)

    def role_key(self, event_type: int) -> Hashable:
        return roles_key(self._types[event_type])

    def role_vectors(self, roles: list[Role]) -> tuple[list[str], Tensor, list[int]]:
        """Every description, its unit vector, and how many each role has."""
        texts = [text for role in roles for text in descriptions_of(role)]
        counts = [len(descriptions_of(role)) for role in roles]
        return texts, normalize(self._vectors.described(texts)), counts

    def type_vector(self, place: int) -> Tensor:
        """The centroid of its anchors' merged clusters."""
        return normalize(torch.cat(self._clusters[place]).mean(0), dim=0)

    @cached_property
    def _type_vectors(self) -> Tensor:
        """A word's product with these is s = cos(t, E) + 0.7 · mean cos(t, r), scaled."""
        mixed = [
            self.anchor_weight * self.type_vector(place) + self.role_weight * self._mean_role(each)
            for place, each in enumerate(self._types)
        ]
        return torch.stack(mixed) / (self.anchor_weight + self.role_weight)

    def _mean_role(self, event_type: EventType) -> Tensor:
        if not event_type.roles:
            return normalize(self._vectors.described([event_type.description or event_type.name]))[
                0
            ]
        _, described, counts = self.role_vectors(event_type.roles)
        return torch.stack([each.mean(0) for each in described.split(counts)]).mean(0)

    @cached_property
    def _clusters(self) -> list[list[Tensor]]:
        anchors = [anchors_of(event_type) for event_type in self._types]
        uses = {anchor: uses_of(anchor, self._contexts) for each in anchors for anchor in each}
        self._vectors.words([text for each in uses.values() for text, _ in each])  # One batch.
        return [[self._largest_cluster(uses[anchor]) for anchor in each] for each in anchors]

    def _largest_cluster(self, uses: list[tuple[str, int]]) -> Tensor:
        rows = self._vectors.words([text for text, _ in uses])
        return largest_cluster(vectors_at(rows, rows.starts + [place for _, place in uses]))

    def _masks(self, heads: Array) -> Tensor:
        table, sentences = self._table, []
        for head, passage in zip(heads.tolist(), table.passage[heads].tolist(), strict=True):
            first, last = Tree(table, passage).name(head) - table.starts[passage]
            sentences.append(([*map(table.spelling, table.words_in(passage))], first, last))
        return self._vectors.masked(sentences)


def uses_of(anchor: Anchor, contexts: StemIndex) -> list[tuple[str, int]]:
    """Sentences and the anchor's place in each. One that occurs nowhere stands alone."""
    texts = contexts.sample(anchor.stems, CONTEXTS_PER_ANCHOR)
    lemmas = [word_codes([*map(lemma_of, words)]).tolist() for words in words_of(texts)[1]]
    uses = [
        (text, codes.index(anchor.lemmas[0]))
        for text, codes in zip(texts, lemmas, strict=True)
        if anchor.lemmas[0] in codes
    ]
    return uses or [(anchor.text, 0)]


def largest_cluster(vectors: Tensor) -> Tensor:
    if len(vectors.unique(dim=0)) < 3:
        return vectors
    labels = KMeans(2, n_init=10, random_state=0).fit_predict(vectors.numpy())
    return vectors[torch.from_numpy(labels == np.bincount(labels).argmax())]
