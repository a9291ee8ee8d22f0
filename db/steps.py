"""Undo and redo from the stored history, a step at a time, across all of a person's documents."""

import uuid
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from db import assignments, ontologies, operations, passes
from db.database import Database
from db.decisions import Sheet
from db.errors import ConflictError
from db.models import DocumentRow, HistoryRow
from db.operations import BULK_STEP, FRESH_ACTIONS, STANDING, STATUS_KEY, Operation
from db.projects import Layer

Direction = Literal["undo", "redo"]


@dataclass(frozen=True)
class Step:
    """What one key press or one bulk action changed."""

    id: str
    bulk: bool
    size: int
    document: int
    key: str
    """Both say where it began."""


def upcoming(database: Database, layer: Layer, direction: Direction) -> Step | None:
    """The step that `take_back` would take back now."""
    with database.read() as session:
        entries = _entries(session, layer, direction)
        return _step(entries) if entries else None


def take_back(
    database: Database, layer: Layer, direction: Direction, expected: Step | None = None
) -> Step:
    """Undo or redo one step, all or nothing. With `expected`, only if it is that step."""
    with database.write() as session:
        entries = _entries(session, layer, direction)
        if not entries:
            raise ConflictError(f"There is nothing to {direction}.")
        step, latest = _step(entries), ontologies.latest_in(session, layer.project_id)
        if expected and step != expected:
            raise ConflictError(f"You have made other changes since. Use {direction} in Review.")
        finishing = direction == "undo" and step.key == STATUS_KEY
        if finishing and step.document in passes.waiting_in(session, layer, latest):
            raise ConflictError("There is nothing to undo in this pass.")
        new_step = (BULK_STEP if step.bulk else "") + uuid.uuid4().hex
        reversals = [
            Operation(
                id=uuid.uuid4().hex,
                document=entry.document_id,
                action=direction,
                key=entry.key,
                base=Sheet(session, layer.id, entry.document_id).row_version(entry.key),
                version=latest.id,
                step=new_step,
                amends=True,
                undoes=entry.operation_id,
            )
            for entry in entries
        ]
        for reason in operations.apply_in(session, layer, reversals).values():
            raise ConflictError(f"Could not {direction}: {reason}.")
        return step


def _entries(session: Session, layer: Layer, direction: Direction) -> list[HistoryRow]:
    """Those of the next step in that direction, oldest first. A step changes no key twice."""
    own = select(HistoryRow).filter_by(layer_id=layer.id, user_id=layer.user_id)
    own = own.join(DocumentRow).where(assignments.open_to(layer))
    if direction == "undo":
        candidates = own.where(HistoryRow.action.in_([*FRESH_ACTIONS, "redo"]), STANDING)
    else:
        fresh = _last(session, own.where(HistoryRow.action.in_(FRESH_ACTIONS)))
        since = HistoryRow.id > (fresh.id if fresh else 0)
        candidates = own.where(HistoryRow.action == "undo", since, STANDING)
    last = _last(session, candidates)
    if not last or not last.step:
        return [last] if last else []
    members = candidates.where(HistoryRow.step == last.step)
    return list(session.scalars(members.order_by(HistoryRow.id)))


def _last(session: Session, entries: Select[HistoryRow]) -> HistoryRow | None:
    return session.scalar(entries.order_by(HistoryRow.id.desc()).limit(1))


def _step(entries: list[HistoryRow]) -> Step:
    first = entries[0]
    id_ = first.step or first.operation_id
    return Step(id_, id_.startswith(BULK_STEP), len(entries), first.document_id, first.key)
