"""Confirmed events in bulk, from plain rows, which load far faster than mapped ones.

Labels are ids. Results are by document id and layer id.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.models import ArgumentRow, EventRow, MentionRow
from htr_core import Argument, Event

_BATCH = 500


class Stored(NamedTuple):
    """An event or an argument."""

    label: str
    start: int
    end: int
    head_start: int | None
    head_end: int | None
    cluster: str | None
    details: Any
    """An event's attributes, or an argument's entity type."""

    def shared_fields(self) -> dict[str, Any]:
        head = None if self.head_start is None else (self.head_start, self.head_end)
        return {"head": head, "cluster": self.cluster}


class StoredEvent(NamedTuple):
    trigger: Stored
    arguments: list[Stored]
    origin: Any


def batches(document_ids: Sequence[int]) -> Iterator[Sequence[int]]:
    """Few enough at a time for one query, and for memory."""
    return (document_ids[at : at + _BATCH] for at in range(0, len(document_ids), _BATCH))


def stored_in(
    session: Session, layer_ids: Collection[int], document_ids: Collection[int]
) -> defaultdict[tuple[int, int], list[StoredEvent]]:
    """In reading order."""
    connection, event = session.connection(), EventRow
    wanted = event.layer_id.in_(layer_ids) & event.document_id.in_(document_ids)
    on_mention, on_event = (
        (row.start, row.end, row.head_start, row.head_end, row.cluster)
        for row in (MentionRow, EventRow)
    )
    query = select(
        ArgumentRow.event_id, ArgumentRow.role_id, *on_mention, MentionRow.entity_type_id
    )
    query = query.join_from(ArgumentRow, MentionRow).join_from(ArgumentRow, event)
    arguments: defaultdict[int, list[Stored]] = defaultdict(list)
    for event_id, *rest in connection.execute(query.where(wanted).order_by(ArgumentRow.id)).all():
        arguments[event_id].append(Stored._make(rest))
    events = select(event.id, event.document_id, event.layer_id, event.origin, event.type_id)
    events = events.add_columns(*on_event, event.attributes).where(wanted)
    found: defaultdict[tuple[int, int], list[StoredEvent]] = defaultdict(list)
    for id_, document_id, layer_id, origin, *rest in connection.execute(
        events.order_by(event.start, event.end, event.type_id, event.id)
    ).all():
        found[document_id, layer_id].append(StoredEvent(Stored._make(rest), arguments[id_], origin))
    return found


def events_in(
    session: Session, layer_ids: Collection[int], document_ids: Collection[int]
) -> defaultdict[tuple[int, int], list[Event]]:
    """In reading order."""
    stored = stored_in(session, layer_ids, document_ids)
    return defaultdict(list, {key: [*map(_event, events)] for key, events in stored.items()})


def _event(stored: StoredEvent) -> Event:
    trigger = stored.trigger
    return Event(
        type=trigger.label,
        trigger=(trigger.start, trigger.end),
        attributes=trigger.details,
        origin=stored.origin,
        arguments=[
            Argument(
                role=each.label,
                span=(each.start, each.end),
                entity_type=each.details,
                **each.shared_fields(),
            )
            for each in stored.arguments
        ],
        **trigger.shared_fields(),
    )
