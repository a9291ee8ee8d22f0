"""Reading a project's documents, and how far each has come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVarTuple, get_args

from sqlalchemy import ColumnElement, Select, case, func, select

from db import passes
from db.database import Database
from db.models import DocumentRow, EventRow, StatusRow
from db.projects import Layer
from htr_core import Document

Status = Literal["waiting", "to review", "in progress", "finished"]
STATUSES: tuple[Status, ...] = get_args(Status)
SOURCE_FIELDS = ("text", "sentences", "tokens", "pos", "date", "split", "meta", "preserved")
_OPENING_LENGTH = 160
_Columns = TypeVarTuple("_Columns")

_STATUS: ColumnElement[Status] = case(
    (StatusRow.finished_version_id.is_not(None), "finished"),
    (StatusRow.id.is_not(None), "in progress"),
    (DocumentRow.suggested_version_id.is_not(None), "to review"),
    else_="waiting",
).label("status")


@dataclass(frozen=True)
class Listed:
    id: int
    name: str
    opening: str
    status: Status
    events: int
    """Those confirmed."""


def plain(row: DocumentRow) -> Document:
    """The document as imported, with sentences and without events."""
    return Document(id=row.name, **{field: getattr(row, field) for field in SOURCE_FIELDS})


def load(database: Database, document_ids: Sequence[int]) -> list[Document]:
    """In the order given, without events."""
    with database.read() as session:
        return [plain(session.get_one(DocumentRow, each)) for each in document_ids]


def encoded_ids(database: Database, project_id: int) -> list[int]:
    """The documents whose vectors have been computed, in import order."""
    query = select(DocumentRow.id).filter_by(project_id=project_id, encoded=True)
    with database.read() as session:
        return list(session.scalars(query.order_by(DocumentRow.id)))


def count_by_status(database: Database, layer: Layer) -> dict[Status, int]:
    statuses = _in_layer(select(_STATUS), layer).subquery()
    query = select(statuses.c.status, func.count()).group_by(statuses.c.status)
    with database.read() as session:
        return dict.fromkeys(STATUSES, 0) | dict(session.execute(query).all())


def list_page(
    database: Database, layer: Layer, status: Status | None, offset: int, limit: int
) -> list[Listed]:
    """Part of the project's documents, or of those with one status, in import order."""
    events = select(func.count()).where(
        EventRow.document_id == DocumentRow.id, EventRow.layer_id == layer.id
    )
    opening = func.substr(DocumentRow.text, 1, _OPENING_LENGTH, type_=DocumentRow.text.type)
    query = select(DocumentRow.id, DocumentRow.name, opening, _STATUS, events.scalar_subquery())
    if status:
        query = query.where(_STATUS.in_([status]))
    query = _in_layer(query, layer).order_by(DocumentRow.id).offset(offset).limit(limit)
    with database.read() as session:
        return [Listed(*row) for row in session.execute(query)]


def next_to_review(database: Database, layer: Layer) -> int | None:
    """The first unfinished document, or else the first that waits for a pass, or the first."""
    query = _in_layer(select(DocumentRow.id, _STATUS), layer)
    with database.read() as session:
        found = session.execute(query.order_by(_STATUS == "finished", DocumentRow.id).limit(1))
        first, status = found.first() or (None, None)
    return next(iter(passes.waiting(database, layer)), first) if status == "finished" else first


def _in_layer(query: Select[*_Columns], layer: Layer) -> Select[*_Columns]:
    own = (StatusRow.document_id == DocumentRow.id) & (StatusRow.layer_id == layer.id)
    joined = query.select_from(DocumentRow).outerjoin(StatusRow, own)
    return joined.where(DocumentRow.project_id == layer.project_id)
