"""The test sample: documents that are annotated with no suggestions, and never learnt from."""

import random
from dataclasses import dataclass

from sqlalchemy import exists, func, select, update
from sqlalchemy.orm import aliased

from db import assignments
from db.database import Database
from db.errors import WorkspaceError
from db.models import DocumentRow, EventRow, RejectionRow, StatusRow
from db.projects import Layer

MOST_AT_ONCE = 1000

_status, _event, _rejection = aliased(StatusRow), aliased(EventRow), aliased(RejectionRow)
_BEGUN = exists().where(_status.document_id == DocumentRow.id)
_FINISHED = _BEGUN.where(_status.finished_version_id.is_not(None))
_FREE = ~DocumentRow.in_test_sample & ~_BEGUN

BLIND = (
    DocumentRow.in_test_sample
    & ~exists().where(_event.document_id == DocumentRow.id, _event.suggestion.is_not(None))
    & ~exists().where(_rejection.document_id == DocumentRow.id, _rejection.suggestion.is_not(None))
)
"""Somebody may have had a document open, with its suggestions, at the moment that it was drawn."""


@dataclass(frozen=True)
class SampleState:
    size: int
    begun: int
    finished: int
    free: int
    """How many other documents nobody has begun."""
    next_id: int | None
    """The first that this person may work on and has not finished."""


def describe(database: Database, layer: Layer) -> SampleState:
    drawn = DocumentRow.in_test_sample
    ids = select(DocumentRow.id).where(DocumentRow.project_id == layer.project_id)
    with database.read() as session:
        size, begun, finished, free = (
            session.scalars(ids.with_only_columns(func.count(DocumentRow.id)).where(each)).one()
            for each in (drawn, drawn & _BEGUN, drawn & _FINISHED, _FREE)
        )
        to_do = drawn & assignments.open_to(layer) & ~_FINISHED.where(_status.layer_id == layer.id)
        next_id = session.scalar(ids.where(to_do).order_by(DocumentRow.id).limit(1))
    return SampleState(size, begun, finished, free, next_id)


def draw(database: Database, project_id: int, size: int) -> None:
    """Add documents to the sample, at random among those that nobody has begun."""
    with database.write() as session:
        query = select(DocumentRow.id).filter_by(project_id=project_id).where(_FREE)
        free = session.scalars(query).all()
        if not 0 < size <= min(len(free), MOST_AT_ONCE):
            raise WorkspaceError(
                f"Draw 1 to {MOST_AT_ONCE:,} documents, and no more than the {len(free):,} that "
                "nobody has begun."
            )
        drawn = DocumentRow.id.in_(random.sample(free, size))
        session.execute(update(DocumentRow).where(drawn).values(in_test_sample=True))


def put_back(database: Database, project_id: int) -> None:
    """Take out of the sample the documents that nobody has begun."""
    unbegun = (DocumentRow.project_id == project_id) & DocumentRow.in_test_sample & ~_BEGUN
    with database.write() as session:
        session.execute(update(DocumentRow).where(unbegun).values(in_test_sample=False))
