"""Pages of results, and the words that they quote."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from db.models import DocumentRow
from htr_core.documents import Span

_Row = TypeVar("_Row")
_QUOTED = 60


@dataclass(frozen=True)
class Page(Generic[_Row]):
    total: int
    rows: list[_Row]


@dataclass(frozen=True)
class Quote:
    before: str
    words: str
    after: str


def count_and_rows(
    session: Session, query: Select[*tuple[Any, ...]], offset: int, limit: int
) -> tuple[int, Sequence[Any]]:
    counting = query.with_only_columns(func.count(), maintain_column_froms=True).order_by(None)
    return session.scalars(counting).one(), session.execute(query.offset(offset).limit(limit)).all()


def names_and_texts(session: Session, document_ids: Collection[int]) -> dict[int, tuple[str, str]]:
    query = select(DocumentRow.id, DocumentRow.name, DocumentRow.text)
    rows = session.execute(query.where(DocumentRow.id.in_(document_ids)))
    return {id_: (name, text) for id_, name, text in rows}


def quote(text: str, span: Span) -> Quote:
    start, end = span
    before, after = text[max(start - _QUOTED, 0) : start], text[end : end + _QUOTED]
    if start > _QUOTED:
        before = "… " + before.partition(" ")[2]
    if end + _QUOTED < len(text):
        after = after.rpartition(" ")[0] + " …"
    return Quote(before, text[start:end], after)
