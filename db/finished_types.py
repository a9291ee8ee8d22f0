"""The finished work that one event type can be scored against, or learnt from."""

from itertools import islice

from sqlalchemy import select

from db import ontologies, passes
from db.database import Database
from db.decisions import event_of
from db.models import EventRow, StatusRow
from db.projects import Layer
from htr_core import Event


def events_of_type(
    database: Database, layer: Layer, type_id: str, limit: int
) -> dict[int, list[Event]]:
    """Confirmed events, labelled by id, for up to `limit` documents finished for this type."""
    with database.read() as session:
        latest = ontologies.latest_in(session, layer.project_id)
        if all(each.id != type_id for each in latest.ontology.event_types):
            return {}
        waiting = passes.waiting_in(session, layer, latest)
        finished = select(StatusRow.document_id).where(
            StatusRow.layer_id == layer.id, StatusRow.finished_version_id.is_not(None)
        )
        newest_first = session.scalars(finished.order_by(StatusRow.id.desc())).all()
        complete = (each for each in newest_first if type_id not in waiting.get(each, ()))
        events: dict[int, list[Event]] = {each: [] for each in islice(complete, limit)}
        query = select(EventRow).filter_by(layer_id=layer.id, type_id=type_id)
        for row in session.scalars(query.where(EventRow.document_id.in_(events))):
            events[row.document_id].append(event_of(row))
        return events
