"""Words that deserve a second look: a person's flags, and what a check of their work finds.

Each source is a queue in Review. Spans are code points, end exclusive, and labels are ids.
"""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, delete, insert, select
from sqlalchemy.orm import Session

from db.database import Database
from db.decisions import Sheet
from db.models import DocumentRow
from db.models.queues import DoubtRow
from db.projects import Layer
from htr_core import Event
from htr_core.documents import Span

FLAGS = "flags"
KEY_PREFIX = "doubt:"
LONGEST_COMMENT = 2000


class Doubt(BaseModel):
    document_id: int
    span: Span
    why: str = Field(max_length=LONGEST_COMMENT)
    proposed: Event | None = None
    """What should stand at `span`, in place of any event there."""


OPEN: ColumnElement[bool] = ~DoubtRow.closed & (
    (DoubtRow.source == FLAGS) | ~DocumentRow.in_test_sample
)
"""For doubts joined to their documents. No check may sway the work on the test sample."""


def key_of(source: str, span: Span) -> str:
    return f"{KEY_PREFIX}{source}:{span[0]}:{span[1]}"


def source_of(key: str) -> str:
    return key.removeprefix(KEY_PREFIX).rsplit(":", 2)[0]


def replace(database: Database, layer: Layer, source: str, doubts: Iterable[Doubt]) -> None:
    """Make these, in this order, the source's queue. One that was fixed or dismissed stays away."""
    with database.write() as session:
        session.execute(delete(DoubtRow).filter_by(layer_id=layer.id, source=source, closed=False))
        _insert_new(session, layer, source, doubts)


def add(database: Database, layer: Layer, source: str, doubts: Iterable[Doubt]) -> int:
    """Put these at the end of the source's queue. Returns how many it has never held before."""
    with database.write() as session:
        return _insert_new(session, layer, source, doubts)


def open_on(sheet: Sheet) -> dict[str, Doubt]:
    """By key."""
    query = select(DoubtRow).filter_by(**sheet.scope).join(DocumentRow).where(OPEN)
    return {row.key: _doubt_of(row) for row in sheet.session.scalars(query)}


def put(sheet: Sheet, key: str, doubt: Doubt, *, closed: bool) -> Doubt | None:
    """Raise, reword or close a doubt. Returns the one that was open under this key."""
    row = sheet.session.scalar(select(DoubtRow).filter_by(**sheet.scope, key=key))
    before = _doubt_of(row) if row and not row.closed else None
    row = row or DoubtRow(key=key, source=source_of(key))
    for name, value in (_columns(doubt) | sheet.scope | {"closed": closed}).items():
        setattr(row, name, value)
    sheet.session.add(row)
    return before


def _insert_new(session: Session, layer: Layer, source: str, doubts: Iterable[Doubt]) -> int:
    own = {"layer_id": layer.id, "source": source}
    stored = select(DoubtRow.document_id, DoubtRow.key).filter_by(**own)
    known, rows = {(id_, key) for id_, key in session.execute(stored)}, []
    for doubt in doubts:
        key = key_of(source, doubt.span)
        if (doubt.document_id, key) not in known:
            known.add((doubt.document_id, key))
            rows.append(own | _columns(doubt) | {"key": key, "closed": False})
    if rows:
        session.execute(insert(DoubtRow), rows)
    return len(rows)


def _columns(doubt: Doubt) -> dict[str, Any]:
    proposed = doubt.proposed and doubt.proposed.model_dump(exclude_defaults=True)
    start, end = doubt.span
    return {
        "document_id": doubt.document_id,
        "start": start,
        "end": end,
        "why": doubt.why,
        "proposed": proposed,
    }


def _doubt_of(row: DoubtRow) -> Doubt:
    span = row.start, row.end
    return Doubt(document_id=row.document_id, span=span, why=row.why, proposed=row.proposed)
