"""Suggestions, confirmed events and rejected ones."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Select, case, select

from db import annotations, queues, suggestions
from db.database import Database
from db.decisions import decision_of
from db.models import DocumentRow, EventRow, RejectionRow, SuggestionRow
from db.projects import Layer
from db.search.matching import contains, cut, equals
from db.search.results import Page, Quote, count_and_rows, names_and_texts, quote
from htr_core import Event
from htr_core.documents import Origin

State = Literal["suggested", "confirmed", "rejected"]
_Table = type[SuggestionRow] | type[EventRow] | type[RejectionRow]
NEARBY_CHARACTERS = 100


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


def find(
    database: Database, layer: Layer, filters: Filters, offset: int, limit: int
) -> Page[Found]:
    """In reading order."""
    table, query = _matching(layer, filters)
    query = query.order_by(table.document_id, table.start, table.end, table.type_id)
    with database.read() as session:
        total, rows = count_and_rows(session, query, offset, limit)
        texts = names_and_texts(session, {row.document_id for (row,) in rows})
        return Page(total, [_found(row, *texts[row.document_id]) for (row,) in rows])


def groups(database: Database, layer: Layer, filters: Filters, limit: int) -> list[Group]:
    """The largest first."""
    table, query = _matching(layer, filters)
    places = query.with_only_columns(table.document_id, table.type_id, table.start, table.end)
    by_document: defaultdict[int, list[Any]] = defaultdict(list)
    sizes: Counter[tuple[str, str]] = Counter()
    with database.read() as session:
        for document_id, *place in session.connection().execute(places).all():
            by_document[document_id].append(place)
        # Cutting the words out in SQL would read a document once for each of its events.
        for batch in annotations.batches(list(by_document)):
            for id_, (_, text) in names_and_texts(session, batch).items():
                sizes.update((type_id, text[a:b].lower()) for type_id, a, b in by_document[id_])
    largest = sorted(sizes.items(), key=lambda each: (-each[1], each[0]))[:limit]
    return [Group(*alike, size) for alike, size in largest if size > 1]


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
        query = query.where(equals(cut(table.start, table.end), filters.trigger))
    if filters.nearby:
        start = case((table.start > NEARBY_CHARACTERS, table.start - NEARBY_CHARACTERS), else_=0)
        query = query.where(contains(cut(start, table.end + NEARBY_CHARACTERS), filters.nearby))
    if filters.document:
        query = query.where(contains(DocumentRow.name, filters.document))
    if filters.scores:
        query = query.where(SuggestionRow.score.between(*filters.scores))
    if filters.origin:
        query = query.where(EventRow.origin == filters.origin)
    return table, query


def _found(row: SuggestionRow | EventRow | RejectionRow, name: str, text: str) -> Found:
    if isinstance(row, SuggestionRow):
        event = Event.model_validate(row.event)
        key = suggestions.key_of(event)
    else:
        event, key = decision_of(row).event, row.key
    words = [text[slice(*each.span)] for each in event.arguments]
    return Found(row.document_id, name, key, event, quote(text, event.trigger), words)
