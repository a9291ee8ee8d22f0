"""The finished work that one event type can be scored against."""

from sqlalchemy import select

from db import ontologies
from db.database import Database
from db.decisions import event_of
from db.models import EventRow, StatusRow
from db.projects import Layer
from htr_core import Event


def events_of_type(
    database: Database, layer: Layer, type_id: str, limit: int
) -> dict[int, list[Event]]:
    """Confirmed events, labelled by id, for up to `limit` documents finished for this type."""
    own = StatusRow.layer_id == layer.id
    with database.read() as session:
        used = session.scalars(select(StatusRow.finished_version_id).where(own).distinct())
        versions = [ontologies.version_in(session, each) for each in used.all() if each]
        with_type = [
            version.id
            for version in versions
            if any(each.id == type_id for each in version.ontology.event_types)
        ]
        latest = (
            select(StatusRow.document_id)
            .where(own, StatusRow.finished_version_id.in_(with_type))
            .order_by(StatusRow.id.desc())
            .limit(limit)
        )
        events: dict[int, list[Event]] = {each: [] for each in session.scalars(latest)}
        query = select(EventRow).filter_by(layer_id=layer.id, type_id=type_id)
        for row in session.scalars(query.where(EventRow.document_id.in_(events))):
            events[row.document_id].append(event_of(row))
        return events
