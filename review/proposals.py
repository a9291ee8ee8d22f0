"""The model's type and arguments for a trigger that a person selected."""

import contextlib
import threading
from functools import lru_cache

import htr_core
from db import Database, labels, ontologies, review
from db.projects import Layer
from htr_core import Event
from htr_core.documents import Span


def propose(
    database: Database, layer: Layer, document_id: int, trigger: Span, type_id: str | None
) -> Event | None:
    """Labelled by id. None while there is no model, or no published type to propose."""
    version = ontologies.latest(database, layer.project_id)
    names = {each.id: each.name for each in version.ontology.event_types}
    if version.contexts is None or not names or not htr_core.model_is_cached():
        return None
    if type_id and type_id not in names:
        return None
    event = _analyse(database, layer, document_id).propose(
        version.ontology, 0, trigger, event_type=names.get(type_id or ""), contexts=version.contexts
    )
    return labels.names_to_ids(version.ontology).apply(event)


def warm_up(database: Database, layer: Layer, document_id: int) -> None:
    """Load the model in the background, so that the first proposal does not wait for it."""

    def propose_anything() -> None:
        with contextlib.suppress(Exception):  # a real proposal meets the same failure, and logs it
            if sentences := review.document(database, layer, document_id).sentences:
                propose(database, layer, document_id, sentences[0], None)

    threading.Thread(target=propose_anything, daemon=True).start()


@lru_cache(maxsize=8)
def _analyse(database: Database, layer: Layer, document_id: int) -> "htr_core.Analysis":
    return htr_core.analyze([review.document(database, layer, document_id)])
