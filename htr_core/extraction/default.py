"""The default method: a few pieces of evidence, mixed into calibrated probabilities."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from cachetools import LRUCache
from torch import Tensor

from htr_core import DEFAULT_THRESHOLD
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex
from htr_core.encoding.words import WordTable
from htr_core.extraction.learner import Learner, role_labels, type_label
from htr_core.extraction.mixing import Evidence, load_mixing, mix
from htr_core.extraction.pairs import Pairs, pair_up
from htr_core.extraction.prototypes import encode_types, roles_key
from htr_core.extraction.role_evidence import (
    RoleVectors,
    encode_roles,
    rivalry_evidence,
    role_evidence,
    role_logits,
)
from htr_core.extraction.scoring import TYPES_REMEMBERED, Hits, Ranking, best_by_label
from htr_core.extraction.senses import CONTEXTS_PER_ANCHOR
from htr_core.extraction.shortlist import Shortlist, Shortlister
from htr_core.extraction.trigger_evidence import (
    Candidates,
    pull_of_examples,
    trigger_evidence,
    with_anchor_floor,
)
from htr_core.extraction.views import pair_views, word_views
from htr_core.ontology import Ontology

_WORDS_AT_ONCE = 4096


class _Scored(NamedTuple):
    shortlist: Shortlist
    scores: Array


class DefaultMethod:
    contexts_per_anchor = CONTEXTS_PER_ANCHOR

    def __init__(self, table: WordTable, reader: Reader) -> None:
        self.table, self.reader = table, reader
        self.shortlister = Shortlister(table, reader.model.device.for_heads)
        self.scored: LRUCache[Hashable, _Scored] = LRUCache(TYPES_REMEMBERED)

    @cached_property
    def untaught(self) -> Learner:
        return Learner(load_mixing(), {}, {})

    def scorer(
        self, ontology: Ontology, contexts: StemIndex, learner: Learner | None
    ) -> "DefaultScorer":
        return DefaultScorer(self, ontology, contexts, learner or self.untaught)


class DefaultScorer:
    trigger_threshold = DEFAULT_THRESHOLD

    def __init__(
        self, method: DefaultMethod, ontology: Ontology, contexts: StemIndex, learner: Learner
    ) -> None:
        self._method, self._table, self._learner = method, method.table, learner
        self.argument_threshold = learner.mixing["thresholds"]["argument"]
        self.types = ontology.event_types
        self._vectors = encode_types(self.types, contexts, method.reader)

    def hits(self, threshold: float) -> Hits:
        parts = []
        for place in range(len(self.types)):
            (words, runs), scores = self._scored(place)
            kept = scores >= threshold
            parts.append((words[kept], runs[kept], np.full(kept.sum(), place), scores[kept]))
        words, runs, types, scores = map(np.concatenate, zip(*parts, strict=True))
        order = np.lexsort((-scores, words))
        best = order[np.diff(words[order], prepend=-1) > 0]
        return Hits(words[best], runs[best], types[best], scores[best])

    def rank_types(self, words: Array) -> Ranking:
        every = list(range(len(self.types)))
        anchors = torch.cat([each.anchor_vectors for each in self._vectors])
        counts = [len(each.anchors) for each in self._vectors]
        nearest = [
            best_by_label(self._table.meanings(some) @ anchors.T, counts)[1]
            for some in _in_parts(words)
        ]
        texts = [anchor.text for each in self._vectors for anchor in each.anchors]
        scores = self.trigger_logits(words, every).sigmoid()
        return Ranking(scores.numpy(), torch.cat(nearest).numpy(), texts)

    def rank_roles(self, event_type: int, pairs: Pairs) -> Ranking:
        roles = self.role_vectors(event_type)
        evidence, matched = role_evidence(self._table, self._method.reader, pairs, roles)
        logits = role_logits(self._learner.mixing, evidence, roles)
        if self._learner.roles:
            labels = role_labels(self.types[event_type])
            logits += self._learner.roles(pair_views(self._table, pairs), labels)
        if pairs.given:
            return Ranking(logits.softmax(1).numpy(), matched.numpy(), roles.texts)
        logits = mix(self._learner.mixing["rivalry"], rivalry_evidence(self._table, pairs, logits))
        return Ranking(logits.sigmoid().numpy(), matched.numpy(), roles.texts)

    def role_key(self, event_type: int) -> Hashable:
        its = self.types[event_type]
        return roles_key(its), tuple(role_labels(its)), self._learner

    def role_vectors(self, place: int) -> RoleVectors:
        return encode_roles(self.types[place], self._method.reader)

    def pairs(self, triggers: Array) -> Pairs:
        return pair_up(self._table, self._method.reader.model.heads.labeller, triggers)

    def role_evidence(self, pairs: Pairs, roles: RoleVectors) -> Evidence:
        return role_evidence(self._table, self._method.reader, pairs, roles)[0]

    def shortlist(self, place: int) -> Shortlist:
        learner, type_id = self._learner, self.types[place].id
        seen = learner.triggers_seen.get(type_id), learner.stems_seen.get(type_id, ())
        return self._method.shortlister.find(self._vectors[place], *seen)

    def trigger_evidence(self, words: Array, place: int) -> Evidence:
        return trigger_evidence(
            self._as_seen_by(Candidates.of(self._table, words), words, place), self._vectors[place]
        )

    def trigger_logits(self, words: Array, places: list[int]) -> Tensor:
        """Words by types."""
        return torch.cat([self._trigger_logits(some, places) for some in _in_parts(words)])

    def _trigger_logits(self, words: Array, places: list[int]) -> Tensor:
        plain, columns = Candidates.of(self._table, words), []
        for place in places:
            candidates, vectors = self._as_seen_by(plain, words, place), self._vectors[place]
            logits = mix(self._learner.mixing["trigger"], trigger_evidence(candidates, vectors))
            logits = with_anchor_floor(logits, candidates, vectors)
            columns.append(logits + pull_of_examples(plain.meanings, vectors))
        logits = torch.stack(columns, dim=1)
        if self._learner.triggers:
            labels = [type_label(self.types[place]) for place in places]
            logits += self._learner.triggers(word_views(self._table, words), labels)
        return logits

    def _as_seen_by(self, candidates: Candidates, words: Array, place: int) -> Candidates:
        """Where one of a type's anchors is a phrase, its head stands for all of it."""
        meanings, is_phrase = candidates.meanings, candidates.is_phrase.clone()
        for anchor in self._vectors[place].anchors:
            if len(anchor.stems) > 1:
                found = self._method.shortlister.occurrences(anchor)
                _, mine, theirs = np.intersect1d(words, found.heads, return_indices=True)
                phrases = found.only(theirs).meanings(self._table)
                meanings = meanings.index_copy(0, torch.from_numpy(mine), phrases)
                is_phrase[mine] = True
        return candidates._replace(meanings=meanings, is_phrase=is_phrase)

    def _scored(self, place: int) -> _Scored:
        key = self._vectors[place], self.types[place].id, self._learner
        if key not in self._method.scored:
            shortlist = self.shortlist(place)
            scores = self.trigger_logits(shortlist.words, [place])[:, 0].sigmoid().numpy()
            self._method.scored[key] = _Scored(shortlist, scores)
        return self._method.scored[key]


def _in_parts(words: Array) -> list[Array]:
    return np.split(words, range(_WORDS_AT_ONCE, len(words), _WORDS_AT_ONCE))
