"""The documents that are open to a person."""

import re
from dataclasses import dataclass

from sqlalchemy import select

from db import assignments, documents
from db.database import Database
from db.models import DocumentRow
from db.projects import Layer
from db.search.results import Page, Quote, count_and_rows, quote


@dataclass(frozen=True)
class FoundDocument:
    id: int
    name: str
    status: documents.Status
    quote: Quote


def find(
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
    query = query.where(documents.holding(words))
    if status:
        query = query.where(documents.STATUS.in_([status]))
    with database.read() as session:
        total, rows = count_and_rows(session, query.order_by(DocumentRow.id), offset, limit)
    found = [
        FoundDocument(id_, name, state, _quote_match(text, words))
        for id_, name, state, text in rows
    ]
    return Page(total, found)


def _quote_match(text: str, words: str) -> Quote:
    match = re.search(re.escape(words), text, re.IGNORECASE)
    return quote(text, match.span() if match else (0, 0))
