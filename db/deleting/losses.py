"""What a deletion would take away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select

from db import annotations
from db.database import Database
from db.models import DocumentRow, EventRow, LayerRow, RejectionRow, StatusRow, UserRow


@dataclass(frozen=True)
class Loss:
    documents: int
    finished: int
    """Documents that somebody has finished."""
    events: int
    rejections: int
    annotators: list[str]
    """Those who have begun any of the documents."""
    gold: int
    """Documents with a gold version."""


def of_project(database: Database, project_id: int) -> Loss:
    with database.read() as session:
        ids = session.scalars(select(DocumentRow.id).filter_by(project_id=project_id)).all()
    return of_documents(database, ids)


def of_documents(database: Database, document_ids: Sequence[int]) -> Loss:
    finished = events = rejections = 0
    begun: Counter[str | None] = Counter()
    with database.read() as session:
        for ids in annotations.batches(document_ids):
            theirs = StatusRow.document_id.in_(ids)
            finished += session.scalars(
                select(func.count(StatusRow.document_id.distinct())).where(
                    theirs, StatusRow.finished_version_id.is_not(None)
                )
            ).one()
            events += session.scalars(
                select(func.count()).where(EventRow.document_id.in_(ids))
            ).one()
            rejections += session.scalars(
                select(func.count()).where(RejectionRow.document_id.in_(ids))
            ).one()
            people = select(UserRow.name).select_from(StatusRow).join(LayerRow).outerjoin(UserRow)
            begun.update(session.scalars(people.where(theirs)))
    annotators = sorted(filter(None, begun))
    return Loss(len(document_ids), finished, events, rejections, annotators, begun[None])
