"""An ontology's types as the model sees them, and what they find."""

import numpy as np

from htr_core.advice.uses import sample
from htr_core.documents import Event
from htr_core.encoding.shards import Array
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import anchors_of
from htr_core.extraction.prototypes import TypeVectors, encode_types
from htr_core.ontology import EventType, Ontology

MOST_HITS = 1000
"""How many hits are examined for their rivals and their arguments."""


def vectors_of(analysis: Analysis, event_types: list[EventType]) -> list[TypeVectors]:
    return encode_types(event_types, analysis.context_index(None), analysis.reader)


def place_of(ontology: Ontology, event_type: EventType) -> int:
    return [each.id for each in ontology.event_types].index(event_type.id)


def anchored_stems(event_types: list[EventType]) -> set[tuple[int, ...]]:
    return {anchor.stems for each in event_types for anchor in anchors_of(each)}


def with_anchor(ontology: Ontology, place: int, anchor: str) -> Ontology:
    """A shallow copy, in which one type has one more anchor."""
    types = [*ontology.event_types]
    types[place] = types[place].model_copy(update={"anchors": [*types[place].anchors, anchor]})
    return ontology.model_copy(update={"event_types": types})


def hits_of(
    analysis: Analysis, ontology: Ontology, event_type: EventType, threshold: float | None
) -> Array:
    """The words that a type finds, with all the types competing."""
    triggers = analysis.triggers(ontology, threshold=threshold)
    return triggers.only(triggers.types == place_of(ontology, event_type)).words


def some_events(
    analysis: Analysis, ontology: Ontology, event_type: EventType | None, threshold: float | None
) -> list[tuple[int, Event]]:
    """A sample of the events of one type, or of all, each with the place of its document."""
    triggers = analysis.triggers(ontology, threshold=threshold)
    if event_type:
        triggers = triggers.only(triggers.types == place_of(ontology, event_type))
    words = sample(analysis.corpus.words, triggers.words, MOST_HITS)
    some = triggers.only(np.isin(triggers.words, words))
    return list(zip(some.documents.tolist(), analysis.events(ontology, some), strict=True))
