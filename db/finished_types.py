"""The finished work that one event type can be scored against, or learnt from."""

from itertools import islice

from sqlalchemy import select

from db import gold, ontologies, passes
from db.database import Database
from db.decisions import event_of
from db.models import EventRow
from db.projects import Layer
from htr_core import Event


def events_of_type(
    database: Database, viewer: Layer, type_id: str, limit: int
) -> dict[int, list[Event]]:
    """Confirmed events, labelled by id, for the last `limit` documents finished for this type."""
    with database.read() as session:
        latest = ontologies.latest_in(session, viewer.project_id)
        if all(each.id != type_id for each in latest.ontology.event_types):
            return {}
        layers = gold.for_previews(session, viewer)
        waiting = {
            each: passes.waiting_in(session, Layer(each, viewer.project_id, viewer.user_id), latest)
            for each in set(layers.values())
        }
        newest_first = sorted(layers, reverse=True)
        complete = (id_ for id_ in newest_first if type_id not in waiting[layers[id_]].get(id_, ()))
        events: dict[int, list[Event]] = {each: [] for each in islice(complete, limit)}
        query = select(EventRow).filter_by(type_id=type_id)
        for row in session.scalars(query.where(EventRow.document_id.in_(events))):
            if row.layer_id == layers[row.document_id]:
                events[row.document_id].append(event_of(row))
        return events
