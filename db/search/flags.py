"""The flags that are still open."""

from dataclasses import dataclass

from sqlalchemy import select

from db import assignments, doubts
from db.database import Database
from db.models import DocumentRow, LayerRow, UserRow
from db.models.queues import DoubtRow
from db.projects import Layer
from db.search.results import Page, Quote, count_and_rows, names_and_texts, quote


@dataclass(frozen=True)
class Flag:
    document_id: int
    document: str
    key: str
    quote: Quote
    comment: str
    author: str
    own: bool


def find(
    database: Database, layer: Layer, offset: int, limit: int, *, of_others: bool
) -> Page[Flag]:
    """The person's own open flags and, with `of_others`, those on documents revealed to them."""
    own = DoubtRow.layer_id == layer.id
    visible = own & assignments.open_to(layer)
    if of_others:
        visible |= ~own & assignments.revealed_to(layer)
    query = select(DoubtRow, UserRow.name).join_from(DoubtRow, DocumentRow)
    query = query.join_from(DoubtRow, LayerRow).join_from(LayerRow, UserRow)
    query = query.where(DocumentRow.project_id == layer.project_id, visible, doubts.OPEN)
    query = query.where(DoubtRow.source == doubts.FLAGS).order_by(DoubtRow.id)
    with database.read() as session:
        total, rows = count_and_rows(session, query, offset, limit)
        texts = names_and_texts(session, {row.document_id for row, _ in rows})
        found = []
        for row, author in rows:
            name, text = texts[row.document_id]
            words, is_own = quote(text, (row.start, row.end)), row.layer_id == layer.id
            found.append(Flag(row.document_id, name, row.key, words, row.why, author, is_own))
        return Page(total, found)
