"""Every trigger that an ontology finds, as columns, so that a large corpus costs little."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import LRUCache

from htr_core import Event, EventType, Ontology
from htr_core.encoding.shards import Array

if TYPE_CHECKING:
    from htr_core import Analysis
    from htr_core.extraction.pipeline import Triggers

NEAR_MISS_SHARE = 0.5
"""A near miss scores at least this share of the threshold."""

_kept: "WeakKeyDictionary[Analysis, LRUCache[tuple[str, float], Triggers]]" = WeakKeyDictionary()
_lock = threading.Lock()


@dataclass(frozen=True)
class Findings:
    """Rows are in text order. `triggers.words` names the same word under any ontology."""

    analysis: "Analysis"
    ontology: Ontology
    triggers: "Triggers"

    def __len__(self) -> int:
        return len(self.triggers.words)

    def only(self, rows: Array) -> "Findings":
        """`rows` is a mask, or positions."""
        return replace(self, triggers=self.triggers.only(rows))

    def above(self, threshold: float) -> "Findings":
        return self.only(self.triggers.scores >= threshold)

    def is_of(self, type_id: str) -> Array:
        places = [at for at, each in enumerate(self.ontology.event_types) if each.id == type_id]
        return np.isin(self.triggers.types, places)

    def of_type(self, type_id: str) -> "Findings":
        return self.only(self.is_of(type_id))

    def surest_first(self) -> "Findings":
        return self.only(np.argsort(-self.triggers.scores, kind="stable"))

    def type_at(self, row: int) -> EventType:
        return self.ontology.event_types[int(self.triggers.types[row])]

    def counts(self) -> Counter[str]:
        """By type id."""
        counts = np.bincount(self.triggers.types).tolist()
        ids = [each.id for each in self.ontology.event_types]
        return Counter(dict(zip(ids, counts, strict=False)))

    def events(self) -> list[Event]:
        """With arguments and reasons. This is the costly part, so narrow the rows first."""
        return self.analysis.events(self.ontology, self.triggers) if len(self) else []


def find(analysis: "Analysis", ontology: Ontology, threshold: float) -> Findings:
    """The triggers that publishing `ontology` would suggest."""
    return find_with_near_misses(analysis, ontology, threshold).above(threshold)


def find_with_near_misses(analysis: "Analysis", ontology: Ontology, threshold: float) -> Findings:
    key = ontology.model_dump_json(), threshold
    with _lock:
        kept = _kept.setdefault(analysis, LRUCache(8))
        triggers = kept.get(key)
    if triggers is None:
        triggers = analysis.triggers(ontology, threshold=threshold * NEAR_MISS_SHARE)
        with _lock:
            kept[key] = triggers
    return Findings(analysis, ontology, triggers)
