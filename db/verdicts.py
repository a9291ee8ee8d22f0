"""The confirmed and rejected triggers that a person's previews may use."""

from typing import NamedTuple

from sqlalchemy import select

from db import gold
from db.database import Database
from db.models import DocumentRow, EventRow, RejectionRow
from db.projects import Layer
from htr_core.documents import Span


class Verdict(NamedTuple):
    document_id: int
    type_id: str
    span: Span
    confirmed: bool


def seen_by(database: Database, viewer: Layer) -> list[Verdict]:
    """Settled work, and their own elsewhere. Rejections first, then confirmed events."""
    with database.read() as session:
        layers = gold.for_previews(session, viewer)
        return [
            Verdict(document_id, type_id, (start, end), confirmed=row is EventRow)
            for row in (RejectionRow, EventRow)
            for document_id, layer_id, type_id, start, end in session.connection()
            .execute(
                select(row.document_id, row.layer_id, row.type_id, row.start, row.end)
                .join(DocumentRow)
                .where(row.layer_id.in_({viewer.id, *layers.values()}), ~DocumentRow.in_test_sample)
                .order_by(row.id)
            )
            .all()
            if layer_id == layers.get(document_id, viewer.id)
        ]
