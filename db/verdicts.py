"""Every trigger that an annotator has confirmed or rejected."""

from typing import NamedTuple

from sqlalchemy import select

from db.database import Database
from db.models import EventRow, RejectionRow
from db.projects import Layer
from htr_core.documents import Span


class Verdict(NamedTuple):
    document_id: int
    type_id: str
    span: Span
    confirmed: bool


def of_layer(database: Database, layer: Layer) -> list[Verdict]:
    """Rejections first, then confirmed events."""
    with database.read() as session:
        return [
            Verdict(document_id, type_id, (start, end), confirmed=row is EventRow)
            for row in (RejectionRow, EventRow)
            for document_id, type_id, start, end in session.execute(
                select(row.document_id, row.type_id, row.start, row.end)
                .where(row.layer_id == layer.id)
                .order_by(row.id)
            )
        ]
