"""Returning a finished document to its annotator, with a comment."""

import uuid
from dataclasses import dataclass

from sqlalchemy import delete, select

from db import assignments, jobs, learning
from db.database import Database
from db.decisions import Sheet
from db.errors import ConflictError
from db.models import DocumentRow, HistoryRow, StatusRow
from db.models.teams import SentBackRow
from db.operations import STATUS_KEY
from db.projects import Layer
from htr_core.errors import InputError

MAX_COMMENT_LENGTH = 2000


@dataclass(frozen=True)
class SentBack:
    document_id: int
    document_name: str
    comment: str


def finished_by(database: Database, layer: Layer) -> dict[int, str]:
    """The names of the documents that can be sent back, by id, the last begun first."""
    query = select(DocumentRow.id, DocumentRow.name).join(StatusRow)
    query = query.where(StatusRow.layer_id == layer.id, StatusRow.finished_version_id.is_not(None))
    with database.read() as session:
        return dict(session.execute(query.order_by(StatusRow.id.desc())).all())


def send_back(
    database: Database, layer: Layer, document_id: int, comment: str, sender_id: int
) -> None:
    """Reopen the document in `layer`. Its decisions stay, and its annotator cannot undo this."""
    comment = comment.strip()
    if not 0 < len(comment) <= MAX_COMMENT_LENGTH:
        raise InputError(f"Say what to look at again, in up to {MAX_COMMENT_LENGTH:,} characters.")
    with database.write() as session:
        sheet = Sheet(session, layer.id, document_id)
        version_id = sheet.finished_version_id()
        if not version_id:
            raise ConflictError("The document is no longer finished, so it was not sent back.")
        sheet.set_status(None)
        session.execute(delete(SentBackRow).filter_by(**sheet.scope))
        session.add(SentBackRow(**sheet.scope, comment=comment))
        session.add(
            HistoryRow(
                **sheet.scope,
                operation_id=uuid.uuid4().hex,
                user_id=sender_id,
                version_id=version_id,
                action="send back",
                key=STATUS_KEY,
                before=version_id,
            )
        )
        jobs.enqueue_in(session, layer.project_id, jobs.PRE_ANNOTATION)
        learning.note_change(session, layer.project_id)


def unanswered(database: Database, layer: Layer) -> list[SentBack]:
    """Oldest first."""
    query = select(DocumentRow.id, DocumentRow.name, SentBackRow.comment).join(SentBackRow)
    query = query.where(SentBackRow.layer_id == layer.id, assignments.UNANSWERED)
    with database.read() as session:
        return [SentBack(*row) for row in session.execute(query.order_by(SentBackRow.id))]
