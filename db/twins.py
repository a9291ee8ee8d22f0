"""Which stored document an incoming one is: the one with its id, or else the one with its text."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.models import DocumentRow, StatusRow
from db.projects import Layer
from htr_core import Document
from htr_core.formats.sources.admission import REPEAT_MARK

# Few enough rows that saving a decision never waits long for a batch.
_ROWS_PER_BATCH = 2_000
_ROWS_PER_DOCUMENT = 5
_CHARACTERS_PER_ROW = 1_000


@dataclass
class Match:
    document: Document
    digest: str
    stored_id: int | None = None
    is_clash: bool = False
    """Whether the project has another text under its id."""
    has_work: bool = False
    """Whether the layer has begun the stored document."""


def batches(documents: Iterable[Document]) -> Iterator[list[Match]]:
    """No two in a batch have the same id or text, so that each is matched by the stored alone."""
    batch: list[Match] = []
    seen: set[str | tuple[str]] = set()
    rows = 0
    for document in documents:
        match = Match(document, _digest(document.text))
        if rows > _ROWS_PER_BATCH or match.digest in seen or (document.id,) in seen:
            yield batch
            batch, seen, rows = [], set(), 0
        batch.append(match)
        seen |= {match.digest, (document.id,)}
        rows += _ROWS_PER_DOCUMENT + len(document.text) // _CHARACTERS_PER_ROW
        rows += sum(1 + 2 * len(event.arguments) for event in document.events)
    if batch:
        yield batch


class Finder:
    """For one import. `met` holds the stored documents that its earlier ones turned out to be."""

    def __init__(self, layer: Layer) -> None:
        self.met: set[int] = set()
        self._layer = layer

    def match(self, session: Session, batch: Sequence[Match], *, keep_repeats: bool) -> None:
        """An annotated corpus may hold one text under two ids, and `keep_repeats` keeps both."""
        stored = select(DocumentRow.id, DocumentRow.name, DocumentRow.digest)
        stored = stored.filter_by(project_id=self._layer.project_id)
        named = stored.where(DocumentRow.name.in_([each.document.id for each in batch]))
        by_name = {row.name: row for row in session.execute(named)}
        alike = stored.where(DocumentRow.digest.in_([each.digest for each in batch]))
        by_digest = {row.digest: row for row in session.execute(alike)}
        for each in batch:
            name = each.document.id
            if row := by_name.get(name):
                each.is_clash = row.digest not in (each.digest, _digest(each.digest + name))
                each.stored_id = None if each.is_clash else row.id
            elif row := by_digest.get(each.digest):
                is_other = row.id in self.met and not name.startswith(row.name + REPEAT_MARK)
                if keep_repeats and is_other:
                    each.digest = _digest(each.digest + name)
                else:
                    each.stored_id = row.id
        ids = [each.stored_id for each in batch if each.stored_id]
        self.met.update(ids)
        begun = select(StatusRow.document_id).filter_by(layer_id=self._layer.id)
        with_work = set(session.scalars(begun.where(StatusRow.document_id.in_(ids)))) if ids else ()
        for each in batch:
            each.has_work = each.stored_id in with_work


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
