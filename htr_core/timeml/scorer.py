"""Scores an ontology that has an open type: that one by the detector, the others by a method."""

from collections.abc import Hashable, MutableMapping

import numpy as np
import torch

from htr_core import DEFAULT_THRESHOLD
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex
from htr_core.encoding.words import WordTable
from htr_core.extraction.anchors import parse_anchor
from htr_core.extraction.learner import Learner
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.phrases import trigger_head
from htr_core.extraction.prototypes import encode_types
from htr_core.extraction.scoring import Hits, Method, Ranking
from htr_core.extraction.trigger_evidence import pull_of_examples
from htr_core.ontology import Ontology
from htr_core.timeml.detector import shipped_detector
from htr_core.timeml.extents import Extents

ExtentsMemo = MutableMapping[Hashable, Extents]

_MATCHED = "any event"
_FAINTEST = 1e-3
_WORDS_AT_ONCE = 8192


class OpenScorer:
    """A word that another type would be suggested for goes to that type."""

    def __init__(
        self,
        table: WordTable,
        reader: Reader,
        method: Method,
        ontology: Ontology,
        contexts: StemIndex,
        learner: Learner | None,
        memo: ExtentsMemo,
    ) -> None:
        self._table, self._reader, self._contexts, self._memo = table, reader, contexts, memo
        self._detector = (learner and learner.detector) or shipped_detector()
        types = ontology.event_types
        ((self._place, self._type),) = (each for each in enumerate(types) if each[1].open)
        others = Ontology(event_types=[each for each in types if not each.open])
        self._others = method.scorer(others, contexts, learner) if others.event_types else None
        self._roles = method.scorer(ontology, contexts, learner)
        self.trigger_threshold = (
            self._others.trigger_threshold if self._others else DEFAULT_THRESHOLD
        )
        self.argument_threshold = self._roles.argument_threshold

    def hits(self, threshold: float) -> Hits:
        own = self._own_hits(threshold)
        if not self._others:
            return own
        theirs = self._others.hits(threshold)
        theirs = theirs._replace(types=theirs.types + (theirs.types >= self._place))
        extents = self._extents()
        rivals = extents.scores[extents.places_of(theirs.words)]
        sure = theirs.scores >= np.minimum(self.trigger_threshold, rivals)
        claimed = extents.places_of(np.append(theirs.words[sure], theirs.runs[sure]))
        unclaimed = ~np.isin(extents.places_of(own.words), claimed)
        columns = [
            np.concatenate([a[unclaimed], b[sure]]) for a, b in zip(own, theirs, strict=True)
        ]
        order = columns[0].argsort(kind="stable")
        return Hits(*(column[order] for column in columns))

    def rank_types(self, words: Array) -> Ranking:
        extents = self._extents()
        own = extents.scores[extents.places_of(words)]
        if not self._others:
            return Ranking(own[:, None], np.zeros((len(words), 1), np.int64), [_MATCHED])
        scores, matched, texts = self._others.rank_types(words)
        claimed = scores.max(1) > self.trigger_threshold
        own = np.where(claimed, np.minimum(own, self.trigger_threshold), own)
        return Ranking(
            np.insert(scores, self._place, own, axis=1),
            np.insert(matched, self._place, len(texts), axis=1),
            [*texts, _MATCHED],
        )

    def rank_roles(self, event_type: int, pairs: Pairs) -> Ranking:
        return self._roles.rank_roles(event_type, pairs)

    def role_key(self, event_type: int) -> Hashable:
        return self._roles.role_key(event_type)

    def _own_hits(self, threshold: float) -> Hits:
        extents = self._extents()
        found = np.flatnonzero(extents.scores >= max(threshold, _FAINTEST))
        runs = extents.runs(found)
        heads = runs[:, 0].copy()
        for at in np.flatnonzero(runs[:, 1] > runs[:, 0]):
            heads[at] = trigger_head(self._table, np.arange(runs[at, 0], runs[at, 1] + 1))
        return Hits(heads, runs, np.full(len(found), self._place), extents.scores[found])

    def _extents(self) -> Extents:
        detector = self._detector
        if detector not in self._memo:
            self._memo[detector] = detector.detect(self._table)
        its, plain = self._type, self._memo[detector]
        if not (its.anchors or its.examples or its.counter_examples):
            return plain
        key = detector, tuple(its.anchors), tuple(its.examples), tuple(its.counter_examples)
        if key not in self._memo:
            self._memo[key] = self._steered(plain)
        return self._memo[key]

    def _steered(self, extents: Extents) -> Extents:
        """Anchors and examples add words to the detector's, and counter-examples remove some."""
        logits = torch.from_numpy(extents.scores).logit(_FAINTEST / 2)
        for anchor in map(parse_anchor, self._type.anchors):
            uses = extents.places_of(anchor.find(self._table).heads)
            logits[uses] = logits[uses].clamp(min=0)
        if self._type.examples or self._type.counter_examples:
            (vectors,) = encode_types([self._type], self._contexts, self._reader)
            possible = np.flatnonzero(extents.scores)
            for places in np.array_split(possible, 1 + len(possible) // _WORDS_AT_ONCE):
                meanings = self._table.meanings(extents.runs(places)[:, 1])
                logits[places] += pull_of_examples(meanings, vectors)
        return extents._replace(scores=logits.sigmoid().numpy())
