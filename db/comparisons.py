"""Requests to compare corpora, and their results."""

import uuid
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, select, update

from db import jobs
from db.database import Database
from db.models.corpora import ComparisonRow
from db.projects import Layer

_WAITING = ComparisonRow.result.is_(None) & ComparisonRow.error.is_(None)


@dataclass(frozen=True)
class SavedComparison:
    user_id: int
    token: str
    request: dict[str, Any]
    saved: dict[str, Any]
    result: dict[str, Any] | None
    error: str | None
    created: datetime


def ask(database: Database, layer: Layer, kind: str, request: dict[str, Any]) -> None:
    """Replace this person's request of this kind, and queue the job of the same kind."""
    with database.write() as session:
        session.execute(delete(ComparisonRow).filter_by(**_own(layer, kind)))
        token = uuid.uuid4().hex
        session.add(ComparisonRow(**_own(layer, kind), token=token, request=request, saved={}))
        jobs.enqueue_in(session, layer.project_id, kind)


def withdraw(database: Database, layer: Layer, kind: str) -> None:
    with database.write() as session:
        session.execute(delete(ComparisonRow).filter_by(**_own(layer, kind)))


def latest(database: Database, layer: Layer, kind: str) -> SavedComparison | None:
    with database.read() as session:
        row = session.scalar(select(ComparisonRow).filter_by(**_own(layer, kind)))
        return _plain(row) if row else None


def next_waiting(database: Database, project_id: int, kind: str) -> SavedComparison | None:
    query = select(ComparisonRow).filter_by(project_id=project_id, kind=kind).where(_WAITING)
    with database.read() as session:
        row = session.scalar(query.order_by(ComparisonRow.created).limit(1))
        return _plain(row) if row else None


def is_wanted(database: Database, comparison: SavedComparison) -> bool:
    """False once it is withdrawn or replaced."""
    with database.read() as session:
        return bool(session.scalar(select(ComparisonRow.token).filter_by(token=comparison.token)))


def record(database: Database, comparison: SavedComparison, **columns: Any) -> None:
    """Set its `saved`, `result` or `error`, unless it was withdrawn or replaced."""
    with database.write() as session:
        session.execute(update(ComparisonRow).filter_by(token=comparison.token).values(columns))


def _own(layer: Layer, kind: str) -> dict[str, Any]:
    return {"project_id": layer.project_id, "user_id": layer.user_id, "kind": kind}


def _plain(row: ComparisonRow) -> SavedComparison:
    return SavedComparison(
        row.user_id, row.token, row.request, row.saved, row.result, row.error, row.created
    )
