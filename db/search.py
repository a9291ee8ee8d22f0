"""Finding a person's events, documents and flags. Labels are ids, and spans are code points."""

import re
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from sqlalchemy import ColumnElement, Select, case, func, literal, or_, select
from sqlalchemy.orm import Session

from db import assignments, documents, doubts, queues, suggestions
from db.database import Database
from db.decisions import decision_of
from db.models import DocumentRow, EventRow, LayerRow, RejectionRow, SuggestionRow, UserRow
from db.models.base import AnyText
from db.models.queues import DoubtRow
from db.people import Right
from db.projects import Layer
from htr_core import Event
from htr_core.documents import Origin, Span

State = Literal["suggested", "confirmed", "rejected"]
_Table = type[SuggestionRow] | type[EventRow] | type[RejectionRow]
_Row = TypeVar("_Row")
_NEARBY = 100
_QUOTED = 60

# A NUL is stored as two characters, which would shift every later offset.
_TEXT = func.replace(DocumentRow.text, literal("\0", AnyText), " ", type_=AnyText)


@dataclass(frozen=True)
class Filters:
    state: State = "suggested"
    type_id: str | None = None
    trigger: str = ""
    nearby: str = ""
    document: str = ""
    """Part of its name."""
    scores: tuple[float, float] | None = None
    """Only for suggestions."""
    origin: Origin | None = None
    """Only for confirmed events."""


@dataclass(frozen=True)
class Page(Generic[_Row]):
    total: int
    rows: list[_Row]


@dataclass(frozen=True)
class Quote:
    before: str
    words: str
    after: str


@dataclass(frozen=True)
class Found:
    document_id: int
    document: str
    key: str
    event: Event
    quote: Quote
    argument_words: list[str]


@dataclass(frozen=True)
class Group:
    """The events that have one type and one trigger."""

    type_id: str
    trigger: str
    size: int


@dataclass(frozen=True)
class FoundDocument:
    id: int
    name: str
    status: documents.Status
    quote: Quote


@dataclass(frozen=True)
class Flag:
    document_id: int
    document: str
    key: str
    quote: Quote
    comment: str
    author: str
    own: bool


def events(
    database: Database, layer: Layer, filters: Filters, offset: int, limit: int
) -> Page[Found]:
    """In reading order."""
    table, query = _matching(layer, filters)
    query = query.order_by(table.document_id, table.start, table.end, table.type_id)
    with database.read() as session:
        total, rows = _page(session, query, offset, limit)
        texts = _texts(session, {row.document_id for (row,) in rows})
        return Page(total, [_found(row, *texts[row.document_id]) for (row,) in rows])


def groups(database: Database, layer: Layer, filters: Filters, limit: int) -> list[Group]:
    """The largest first."""
    table, query = _matching(layer, filters)
    found = query.with_only_columns(table.type_id, _trigger(table).label("trigger")).subquery()
    grouped = select(*found.c, func.count()).group_by(*found.c).having(func.count() > 1)
    with database.read() as session:
        rows = session.execute(grouped.order_by(func.count().desc(), *found.c).limit(limit))
        return [Group(*row) for row in rows]


def find_documents(
    database: Database,
    layer: Layer,
    words: str,
    status: documents.Status | None,
    offset: int,
    limit: int,
) -> Page[FoundDocument]:
    """Those whose name or text has `words`, in import order."""
    query = select(DocumentRow.id, DocumentRow.name, documents.STATUS, DocumentRow.text)
    query = documents.in_layer(query, layer).where(assignments.open_to(layer))
    if words:
        query = query.where(_has(DocumentRow.name, words) | _has(DocumentRow.text, words))
    if status:
        query = query.where(documents.STATUS.in_([status]))
    with database.read() as session:
        total, rows = _page(session, query.order_by(DocumentRow.id), offset, limit)
    return Page(total, [FoundDocument(*row[:-1], _quote_match(row[-1], words)) for row in rows])


def flags(database: Database, layer: Layer, right: Right, offset: int, limit: int) -> Page[Flag]:
    """The person's own open flags and, for an owner, those of others that they may see."""
    own = DoubtRow.layer_id == layer.id
    visible = own & assignments.open_to(layer)
    if right >= Right.OWN:
        visible |= ~own & assignments.revealed_to(layer)
    query = select(DoubtRow, UserRow.name).join_from(DoubtRow, DocumentRow)
    query = query.join_from(DoubtRow, LayerRow).join_from(LayerRow, UserRow)
    query = query.where(DocumentRow.project_id == layer.project_id, visible, doubts.OPEN)
    query = query.where(DoubtRow.source == doubts.FLAGS).order_by(DoubtRow.id)
    with database.read() as session:
        total, rows = _page(session, query, offset, limit)
        texts = _texts(session, {row.document_id for row, _ in rows})
        found = []
        for row, author in rows:
            name, text = texts[row.document_id]
            quote, is_own = _quote(text, (row.start, row.end)), row.layer_id == layer.id
            found.append(Flag(row.document_id, name, row.key, quote, row.why, author, is_own))
        return Page(total, found)


def _matching(layer: Layer, filters: Filters) -> tuple[_Table, Select[Any]]:
    table: _Table
    query: Select[Any]
    if filters.state == "suggested":
        table, query = SuggestionRow, queues.undecided(layer)
    else:
        table = EventRow if filters.state == "confirmed" else RejectionRow
        query = select(table).filter_by(layer_id=layer.id).join_from(table, DocumentRow)
    if filters.type_id:
        query = query.where(table.type_id == filters.type_id)
    if filters.trigger:
        query = query.where(_trigger(table).in_(map(func.lower, _casings(filters.trigger))))
    if filters.nearby:
        start = case((table.start > _NEARBY, table.start - _NEARBY), else_=0)
        query = query.where(_has(_cut(start, table.end + _NEARBY), filters.nearby))
    if filters.document:
        query = query.where(_has(DocumentRow.name, filters.document))
    if filters.scores:
        query = query.where(SuggestionRow.score.between(*filters.scores))
    if filters.origin:
        query = query.where(EventRow.origin == filters.origin)
    return table, query


def _cut(start: Any, end: Any) -> ColumnElement[str]:
    return func.substr(_TEXT, start + 1, end - start, type_=AnyText)


def _trigger(table: _Table) -> ColumnElement[str]:
    return func.lower(_cut(table.start, table.end), type_=AnyText)


def _casings(words: str) -> list[ColumnElement[str]]:
    """SQLite folds only ASCII letters, so the others are tried in their usual cases."""
    cased = {words, words.lower(), words.capitalize(), words.title(), words.upper()}
    return [literal(each, AnyText) for each in ([words] if words.isascii() else cased)]


def _has(text: Any, words: str) -> ColumnElement[bool]:
    escaped = words.replace("/", "//").replace("%", "/%").replace("_", "/_")
    return or_(*(text.icontains(each, escape="/") for each in _casings(escaped)))


def _page(session: Session, query: Select[*tuple[Any, ...]], offset: int, limit: int) -> Any:
    counting = query.with_only_columns(func.count(), maintain_column_froms=True).order_by(None)
    return session.scalar(counting), session.execute(query.offset(offset).limit(limit)).all()


def _texts(session: Session, document_ids: set[int]) -> dict[int, tuple[str, str]]:
    query = select(DocumentRow.id, DocumentRow.name, DocumentRow.text)
    rows = session.execute(query.where(DocumentRow.id.in_(document_ids)))
    return {id_: (name, text) for id_, name, text in rows}


def _found(row: SuggestionRow | EventRow | RejectionRow, name: str, text: str) -> Found:
    if isinstance(row, SuggestionRow):
        event = Event.model_validate(row.event)
        key = suggestions.key_of(event)
    else:
        event, key = decision_of(row).event, row.key
    words = [text[slice(*each.span)] for each in event.arguments]
    return Found(row.document_id, name, key, event, _quote(text, event.trigger), words)


def _quote(text: str, span: Span) -> Quote:
    start, end = span
    before, after = text[max(start - _QUOTED, 0) : start], text[end : end + _QUOTED]
    if start > _QUOTED:
        before = "… " + before.partition(" ")[2]
    if end + _QUOTED < len(text):
        after = after.rpartition(" ")[0] + " …"
    return Quote(before, text[start:end], after)


def _quote_match(text: str, words: str) -> Quote:
    match = re.search(re.escape(words), text, re.IGNORECASE)
    return _quote(text, match.span() if match else (0, 0))
