"""Lists of places to visit across a person's documents: undecided suggestions, or doubts.

A queue's name is one of `ORDERS`, or `TYPE_PREFIX` and a type's id, or a source of doubts.
"""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, Text, cast, exists, func, select
from sqlalchemy.orm import aliased

from db import assignments, doubts, passes
from db.database import Database
from db.models import DocumentRow, EventRow, RejectionRow, StatusRow, SuggestionRow
from db.models.queues import DoubtRow
from db.projects import Layer
from db.search.results import count_and_rows

TYPE_PREFIX = "type:"
ORDERS: dict[str, ColumnElement[Any]] = {
    "most-instructive": SuggestionRow.teaching_value.desc().nulls_last(),
    "most-confident": SuggestionRow.score.desc().nulls_last(),
    "least-confident": SuggestionRow.score.asc().nulls_last(),
}
SUGGESTION_KEY = (
    SuggestionRow.type_id
    + ":"
    + cast(SuggestionRow.start, Text)
    + ":"
    + cast(SuggestionRow.end, Text)
)
"""`suggestions.key_of`, in SQL."""


@dataclass(frozen=True)
class Entry:
    document: int
    key: str
    """Of a suggestion or a doubt."""


@dataclass(frozen=True)
class Queue:
    size: int
    first: list[Entry]


def undecided(layer: Layer) -> Select[SuggestionRow]:
    """What `suggestions.undecided` gives for each unfinished document, joined to that document."""
    query = select(SuggestionRow).join_from(SuggestionRow, DocumentRow)
    query = query.where(assignments.open_to(layer), ~DocumentRow.in_test_sample)
    query = query.where(~passes.finished_in(layer))
    begun = aliased(StatusRow)
    is_untouched = SuggestionRow.document_id.not_in(
        select(begun.document_id).where(begun.layer_id == layer.id)
    )
    for table in (EventRow, RejectionRow):
        own = exists().where(table.document_id == SuggestionRow.document_id)
        own = own.where(table.layer_id == layer.id)
        overlaps = (table.start < SuggestionRow.end) & (SuggestionRow.start < table.end)
        same_type = table.type_id == SuggestionRow.type_id
        is_decided = own.where((table.key == SUGGESTION_KEY) | (same_type & overlaps))
        query = query.where(is_untouched | ~is_decided)  # the first is far quicker to tell
    return query


def sizes(database: Database, layer: Layer) -> dict[str, int]:
    """By name, of every queue that has something in it."""
    types = undecided(layer).with_only_columns(SuggestionRow.type_id, func.count())
    sources = _doubts(layer).with_only_columns(DoubtRow.source, func.count())
    with database.read() as session:
        by_type = dict(session.execute(types.group_by(SuggestionRow.type_id)).all())
        by_source = dict(session.execute(sources.group_by(DoubtRow.source)).all())
    ordered = dict.fromkeys(ORDERS if by_type else (), sum(by_type.values()))
    return ordered | by_source | {TYPE_PREFIX + id_: size for id_, size in by_type.items()}


def load(database: Database, layer: Layer, name: str, limit: int) -> Queue:
    if name in ORDERS or name.startswith(TYPE_PREFIX):
        query = undecided(layer).with_only_columns(SuggestionRow.document_id, SUGGESTION_KEY)
        if name not in ORDERS:
            query = query.where(SuggestionRow.type_id == name.removeprefix(TYPE_PREFIX))
        order = ORDERS.get(name, ORDERS["most-confident"])
        query = query.order_by(order, SuggestionRow.document_id, SuggestionRow.start)
    else:
        query = _doubts(layer).with_only_columns(DoubtRow.document_id, DoubtRow.key)
        query = query.where(DoubtRow.source == name).order_by(DoubtRow.id)
    with database.read() as session:
        size, rows = count_and_rows(session, query, 0, limit)
    return Queue(size, [Entry(*row) for row in rows])


def _doubts(layer: Layer) -> Select[DoubtRow]:
    query = select(DoubtRow).filter_by(layer_id=layer.id).join_from(DoubtRow, DocumentRow)
    return query.where(doubts.OPEN, assignments.open_to(layer))
