"""Confirmed events in bulk. Labels are ids."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.models import ArgumentRow, EventRow, MentionRow
from htr_core import Argument, Event
from htr_core.documents import Span

BATCH = 500
"""How many documents to ask for at once."""


def events_in(
    session: Session, layer_ids: Collection[int], document_ids: Collection[int]
) -> defaultdict[tuple[int, int], list[Event]]:
    """By document id and layer id, in reading order. Plain rows beat mapped ones for speed."""
    connection = session.connection()
    wanted = EventRow.layer_id.in_(layer_ids) & EventRow.document_id.in_(document_ids)
    arguments: defaultdict[int, list[Argument]] = defaultdict(list)
    fillers = select(ArgumentRow.event_id, ArgumentRow.role_id, MentionRow.__table__)
    fillers = fillers.join_from(ArgumentRow, MentionRow).join_from(ArgumentRow, EventRow)
    for row in connection.execute(fillers.where(wanted).order_by(ArgumentRow.id)):
        arguments[row.event_id].append(
            Argument(
                role=row.role_id,
                span=(row.start, row.end),
                head=_head(row.head_start, row.head_end),
                entity_type=row.entity_type_id,
                cluster=row.cluster,
            )
        )
    found: defaultdict[tuple[int, int], list[Event]] = defaultdict(list)
    columns = (each for each in EventRow.__table__.c if each.name != "suggestion")
    events = select(*columns).order_by(EventRow.start, EventRow.end, EventRow.type_id, EventRow.id)
    for row in connection.execute(events.where(wanted)):
        found[row.document_id, row.layer_id].append(
            Event(
                type=row.type_id,
                trigger=(row.start, row.end),
                head=_head(row.head_start, row.head_end),
                arguments=arguments[row.id],
                attributes=row.attributes,
                cluster=row.cluster,
                origin=row.origin,
            )
        )
    return found


def _head(start: int | None, end: int | None) -> Span | None:
    return None if start is None or end is None else (start, end)
