"""Reading a project's documents, and how far each has come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVarTuple, get_args

from sqlalchemy import ColumnElement, Row, Select, case, func, select, true
from sqlalchemy.orm import aliased

from db import annotations, assignments, passes
from db.database import Database
from db.models import DocumentRow, EventRow, LayerRow, StatusRow
from db.projects import Layer
from db.search.matching import contains
from htr_core import Document

Status = Literal["waiting", "to review", "in progress", "finished"]
STATUSES: tuple[Status, ...] = get_args(Status)
SOURCE_FIELDS = ("text", "sentences", "tokens", "pos", "date", "split", "meta", "preserved")
_OPENING_LENGTH = 160
_Columns = TypeVarTuple("_Columns")

STATUS: ColumnElement[Status] = case(
    (StatusRow.finished_version_id.is_not(None), "finished"),
    (StatusRow.id.is_not(None), "in progress"),
    (DocumentRow.suggested_version_id.is_not(None), "to review"),
    else_="waiting",
).label("status")
"""For a query that went through `in_layer`."""


@dataclass(frozen=True)
class Listed:
    id: int
    name: str
    opening: str
    status: Status
    events: int
    """Those confirmed."""
    finished_by_others: int
    is_open: bool
    """Whether this person may work on it."""


def plain(row: DocumentRow | Row[Any]) -> Document:
    """The document as imported, with sentences and without events."""
    return Document(id=row.name, **{field: getattr(row, field) for field in SOURCE_FIELDS})


def load(database: Database, document_ids: Sequence[int]) -> list[Document]:
    """In the order given, without events."""
    found: dict[int, Document] = {}
    with database.read() as session:
        for batch in annotations.batches(document_ids):
            rows = session.execute(select(DocumentRow.__table__).where(DocumentRow.id.in_(batch)))
            found |= {row.id: plain(row) for row in rows}
    return [found[each] for each in document_ids]


def encoded_ids(database: Database, project_id: int) -> list[int]:
    """The documents whose vectors have been computed, in import order, less the test sample."""
    query = select(DocumentRow.id).filter_by(
        project_id=project_id, encoded=True, in_test_sample=False
    )
    with database.read() as session:
        return list(session.scalars(query.order_by(DocumentRow.id)))


def count_by_status(database: Database, layer: Layer) -> dict[Status, int]:
    """Of the documents that are open to this person."""
    return _count(database, layer, assignments.open_to(layer))


def count_listed(database: Database, layer: Layer, search: str) -> dict[Status, int]:
    """Of all the documents that `list_page` finds."""
    return _count(database, layer, holding(search))


def list_page(
    database: Database,
    layer: Layer,
    status: Status | None,
    offset: int,
    limit: int,
    search: str = "",
) -> list[Listed]:
    """Part of the project's documents, in import order. `search` is sought in ids and texts."""
    events = select(func.count()).where(
        EventRow.document_id == DocumentRow.id, EventRow.layer_id == layer.id
    )
    other = aliased(StatusRow)
    others = select(func.count()).join_from(other, LayerRow, other.layer_id == LayerRow.id)
    others = others.where(
        other.document_id == DocumentRow.id,
        other.finished_version_id.is_not(None),
        LayerRow.user_id != layer.user_id,
    )
    query = select(
        DocumentRow.id,
        DocumentRow.name,
        func.substr(DocumentRow.text, 1, _OPENING_LENGTH, type_=DocumentRow.text.type),
        STATUS,
        events.scalar_subquery(),
        others.scalar_subquery(),
        assignments.open_to(layer),
    )
    with database.read() as session:
        page = session.scalars(_listed(layer, status, search).offset(offset).limit(limit)).all()
        rows = in_layer(query, layer).where(DocumentRow.id.in_(page)).order_by(DocumentRow.id)
        return [Listed(*row) for row in session.execute(rows)]


def listed_ids(database: Database, layer: Layer, status: Status | None, search: str) -> list[int]:
    """Of all the documents that `list_page` finds."""
    with database.read() as session:
        return list(session.scalars(_listed(layer, status, search)))


def next_to_review(database: Database, layer: Layer) -> int | None:
    """The first unfinished document, or else the first that waits for a pass, or the first."""
    query = in_layer(select(DocumentRow.id, STATUS), layer).where(assignments.open_to(layer))
    with database.read() as session:
        found = session.execute(query.order_by(STATUS == "finished", DocumentRow.id).limit(1))
        first, status = found.first() or (None, None)
    return next(iter(passes.waiting(database, layer)), first) if status == "finished" else first


def in_layer(query: Select[*_Columns], layer: Layer) -> Select[*_Columns]:
    """Over the project's documents, each with this layer's status if it has one."""
    own = (StatusRow.document_id == DocumentRow.id) & (StatusRow.layer_id == layer.id)
    joined = query.select_from(DocumentRow).outerjoin(StatusRow, own)
    return joined.where(DocumentRow.project_id == layer.project_id)


def holding(words: str) -> ColumnElement[bool]:
    """The documents with `words` in their name or text."""
    if not words:
        return true()
    return contains(DocumentRow.name, words) | contains(DocumentRow.text, words)


def _count(database: Database, layer: Layer, among: ColumnElement[bool]) -> dict[Status, int]:
    statuses = in_layer(select(STATUS), layer).where(among).subquery()
    query = select(statuses.c.status, func.count()).group_by(statuses.c.status)
    with database.read() as session:
        return dict.fromkeys(STATUSES, 0) | dict(session.execute(query).all())


def _listed(layer: Layer, status: Status | None, search: str) -> Select[int]:
    ids = in_layer(select(DocumentRow.id), layer).where(holding(search)).order_by(DocumentRow.id)
    return ids.where(STATUS.in_([status])) if status else ids
