"""Many documents' rows in a few statements. Labels are ids."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.orm import Session

from db.documents import SOURCE_FIELDS
from db.models import (
    ArgumentRow,
    DocumentRow,
    EventRow,
    HistoryRow,
    MentionRow,
    StatusRow,
    SuggestionRow,
)
from db.operations import STATUS_KEY
from db.projects import Layer
from db.twins import Match
from htr_core import Argument, Event
from htr_core.documents import Span

Events = Mapping[int, Sequence[Event]]
"""By document id."""

_SPAN = ("start", "end", "head_start", "head_end")
_MENTION = ("document_id", *_SPAN, "entity_type_id", "cluster")
_SUGGESTION = ("document_id", "type_id", "start", "end")


def add_documents(session: Session, project_id: int, new: Sequence[Match]) -> None:
    """Sets each one's `stored_id`."""
    rows = [
        {"project_id": project_id, "name": each.document.id, "digest": each.digest}
        | each.document.model_dump(mode="json", include=set(SOURCE_FIELDS))
        for each in new
    ]
    ids = _insert(session, DocumentRow, rows, "name")
    for each in new:
        each.stored_id = ids[each.document.id,]


def complete_documents(session: Session, stored: Sequence[Match]) -> None:
    """Give stored documents the date and the preserved elements that they lack."""
    offered = {
        each.stored_id: each.document
        for each in stored
        if each.document.date or each.document.preserved
    }
    query = select(DocumentRow.id, DocumentRow.date, DocumentRow.preserved)
    changes = []
    for id_, date, preserved in session.execute(query.where(DocumentRow.id.in_(offered))):
        more = offered[id_].model_dump(mode="json", include={"preserved"})["preserved"] | preserved
        if (more, date or offered[id_].date) != (preserved, date):
            changes.append({"id": id_, "date": date or offered[id_].date, "preserved": more})
    if changes:
        session.execute(update(DocumentRow), changes)


def add_work(session: Session, layer: Layer, events: Events) -> None:
    """Confirmed events, in documents that the layer has not begun."""
    keyed = [(id_, uuid.uuid4().hex, event) for id_ in events for event in events[id_]]
    rows = [
        dict(zip(_SPAN, _edges(event.trigger, event.head), strict=True))
        | {"document_id": id_, "layer_id": layer.id, "key": key, "type_id": event.type}
        | {"attributes": event.attributes, "cluster": event.cluster, "origin": "imported"}
        for id_, key, event in keyed
    ]
    event_ids = _insert(session, EventRow, rows, "key")
    fillers = [
        (event_ids[key,], each.role, _mention(id_, each))
        for id_, key, event in keyed
        for each in event.arguments
    ]
    shared = dict.fromkeys(mention for _, _, mention in fillers)
    rows = [dict(zip(_MENTION, each, strict=True), layer_id=layer.id) for each in shared]
    mention_ids = _insert(session, MentionRow, rows, *_MENTION)
    rows = [
        {"event_id": event_id, "role_id": role, "mention_id": mention_ids[mention]}
        for event_id, role, mention in fillers
    ]
    _insert(session, ArgumentRow, rows)


def add_statuses(
    session: Session, layer: Layer, version_id: int, finished: Mapping[int, bool]
) -> None:
    statuses, entries = [], []
    for id_, is_finished in finished.items():
        scope = {"document_id": id_, "layer_id": layer.id}
        status = version_id if is_finished else None
        statuses.append(scope | {"finished_version_id": status})
        entries.append(
            scope
            | {"operation_id": uuid.uuid4().hex, "user_id": layer.user_id, "after": status}
            | {"version_id": version_id, "action": "import", "key": STATUS_KEY}
        )
    _insert(session, StatusRow, statuses)
    _insert(session, HistoryRow, entries)


def add_suggestions(session: Session, events: Events) -> int:
    """They replace the model's own of the same type and span. Returns how many were new."""
    if not events:
        return 0
    columns = [getattr(SuggestionRow, name) for name in _SUGGESTION]
    query = select(*columns, SuggestionRow.imported).where(SuggestionRow.document_id.in_(events))
    is_imported = {tuple(key): imported for *key, imported in session.execute(query)}
    new: dict[tuple[object, ...], Event] = {}
    for id_ in events:
        for event in events[id_]:
            if not is_imported.get(key := (id_, event.type, *event.trigger)):
                new.setdefault(key, event)
    if replaced := [dict(zip(_SUGGESTION, key, strict=True)) for key in new if key in is_imported]:
        same = delete(SuggestionRow).where(*(each == bindparam(each.key) for each in columns))
        session.connection().execute(same, replaced)
    rows = [
        dict(zip(_SUGGESTION, key, strict=True), score=event.score, imported=True)
        | {"event": event.model_dump(exclude_defaults=True)}
        for key, event in new.items()
    ]
    _insert(session, SuggestionRow, rows)
    return len(new)


def _insert(
    session: Session, model: Any, rows: list[dict[str, Any]], *keys: str
) -> dict[tuple[object, ...], int]:
    """With `keys`, returns the new ids by those columns, since they come back in no order."""
    table = model.__table__
    if rows and keys:
        statement = insert(table).returning(table.c.id, *(table.c[each] for each in keys))
        return {tuple(key): id_ for id_, *key in session.connection().execute(statement, rows)}
    if rows:
        session.connection().execute(insert(table), rows)
    return {}


def _mention(document_id: int, argument: Argument) -> tuple[object, ...]:
    edges = _edges(argument.span, argument.head)
    return document_id, *edges, argument.entity_type, argument.cluster


def _edges(span: Span, head: Span | None) -> tuple[int | None, ...]:
    return *span, *(head or (None, None))
