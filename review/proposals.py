"""What the model proposes for words that a person selected. Labels are ids."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

import htr_core
from db import Database, labels, ontologies, review, suggestions
from db.projects import Layer
from htr_core import Argument, Event, Ontology
from htr_core.documents import Span
from server.learning.taught import newest

_MOST_OFFERS = 10
_RUNNERS_UP = 3
_DOCUMENTS_OPEN_AT_ONCE = 48
_turn = threading.Lock()


class Proposal(BaseModel):
    event: Event
    offers: list[Argument]
    """Other words, edges or roles than the event's arguments have, the likeliest first."""
    by_type: dict[str, list[Argument]]
    """The arguments under each runner-up type, unless a type was given."""


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Or after a new version everybody would encode it at once, and crowd out the saves."""
    with _turn:
        yield


@dataclass(frozen=True)
class _Model:
    analysis: "htr_core.Analysis"
    ontology: Ontology
    options: dict[str, Any]

    def name_of(self, type_id: str | None) -> str | None:
        return next((each.name for each in self.ontology.event_types if each.id == type_id), None)

    def event(self, trigger: Span, name: str | None) -> Event:
        return self.analysis.propose(self.ontology, 0, trigger, event_type=name, **self.options)


@_one_at_a_time()
def propose(
    database: Database, layer: Layer, document_id: int, trigger: Span, type_id: str | None
) -> Proposal | None:
    """None while there is no model or no such published type, and on the test sample."""
    model = _model(database, layer, document_id)
    if not model or (type_id and not model.name_of(type_id)):
        return None
    to_ids = labels.names_to_ids(model.ontology).apply
    event = model.event(trigger, model.name_of(type_id))
    has = {(each.role, each.span) for each in event.arguments}
    possible = model.analysis.offer_arguments(model.ontology, 0, event, **model.options)
    offers = [each for each in possible if (each.role, each.span) not in has][:_MOST_OFFERS]
    others = event.reason.runners_up[:_RUNNERS_UP] if event.reason and not type_id else []
    rivals = [to_ids(model.event(trigger, each.label)) for each in others]
    return Proposal(
        event=to_ids(event),
        offers=to_ids(event.model_copy(update={"arguments": offers})).arguments,
        by_type={each.type: each.arguments for each in rivals},
    )


@_one_at_a_time()
def propose_role(
    database: Database, layer: Layer, document_id: int, trigger: Span, type_id: str, span: Span
) -> Argument | None:
    """The words at `span`, in any sentence, as an argument. None as for `propose`."""
    model = _model(database, layer, document_id)
    if not model or not (name := model.name_of(type_id)):
        return None
    event = Event(type=name, trigger=trigger, arguments=[Argument(role="", span=span)])
    event.arguments = model.analysis.propose_roles(model.ontology, 0, event, **model.options)
    return next(iter(labels.names_to_ids(model.ontology).apply(event).arguments), None)


def warm_up(database: Database, layer: Layer, document_id: int) -> None:
    """Load the model in the background, so that the first proposal does not wait for it."""

    def propose_anything() -> None:
        with contextlib.suppress(Exception):  # a real proposal meets the same failure, and logs it
            if sentences := review.document(database, layer, document_id).sentences:
                propose(database, layer, document_id, sentences[0], None)

    threading.Thread(target=propose_anything, daemon=True).start()


def _model(database: Database, layer: Layer, document_id: int) -> _Model | None:
    """The learner is left out where it has seen somebody else's work on this document."""
    stamp = review.stamp(database, layer, document_id)  # refuses what is not open to the layer
    with database.read() as session:
        if suggestions.is_blind(session, document_id):
            return None
    version = _version(database, stamp.version)
    if version.contexts is None:
        _version.cache_clear()  # they will be frozen soon
        return None
    if not version.ontology.event_types or not htr_core.model_is_cached():
        return None
    taught = newest(database, layer.project_id, version)
    learner = taught.learner if taught.sources.get(document_id, layer.id) == layer.id else None
    analysis = _analyse(database, layer, document_id, taught.round)
    return _Model(analysis, version.ontology, {"contexts": version.contexts, "learner": learner})


@lru_cache(maxsize=8)
def _version(database: Database, version_id: int) -> ontologies.Version:
    with database.read() as session:
        return ontologies.version_in(session, version_id)


@lru_cache(maxsize=_DOCUMENTS_OPEN_AT_ONCE)
def _analyse(
    database: Database, layer: Layer, document_id: int, _round: int
) -> "htr_core.Analysis":
    """An analysis keeps every learner that it was used with, so it serves for one round only."""
    return htr_core.analyze([review.document(database, layer, document_id)])
