"""Everything that an annotator sees of one document, read in one snapshot. Labels are ids."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from db import documents, labels, ontologies, passes, suggestions
from db.database import Database
from db.decisions import Decision, Sheet
from db.errors import WorkspaceError
from db.history.plans import REORGANISE
from db.models import DocumentRow, HistoryRow
from db.projects import Layer
from htr_core import Document, Event, Ontology


class Stamp(BaseModel):
    """Changes whenever a document's view does, and is cheap to ask for."""

    version: int
    suggested_version: int | None
    last_operation: str | None


class Undoable(BaseModel):
    id: str
    key: str
    before: Any


class View(BaseModel):
    id: int
    stamp: Stamp
    document: Document
    ontology: Ontology
    labels: list[tuple[str, str, str, str]]
    """Last names, also of labels that have left the ontology."""
    suggestions: dict[str, Event]
    """The undecided ones."""
    decisions: dict[str, Decision]
    finished_version: int | None
    gaps: ontologies.Gaps
    others_in_pass: int
    """How many other documents wait for a pass."""
    row_versions: dict[str, str]
    undoable: list[Undoable]
    """Oldest first."""
    position: int
    total: int
    previous: int | None
    next: int | None
    """During a pass, the next document that waits for one, if there is any."""


def stamp(database: Database, layer: Layer, document_id: int) -> Stamp:
    with database.read() as session:
        return _stamp(Sheet(session, layer.id, document_id), _row(session, layer, document_id))


def view(database: Database, layer: Layer, document_id: int) -> View:
    with database.read() as session:
        row = _row(session, layer, document_id)
        sheet = Sheet(session, layer.id, document_id)
        decisions = sheet.decisions()
        entries = select(HistoryRow).filter_by(**sheet.scope).order_by(HistoryRow.id)
        history = session.scalars(entries).all()
        undone = {entry.undoes for entry in history}
        ids = select(DocumentRow.id).filter_by(project_id=layer.project_id)
        earlier, later = ids.where(DocumentRow.id < row.id), ids.where(DocumentRow.id > row.id)
        count = func.count(DocumentRow.id)
        latest = ontologies.latest_in(session, layer.project_id)
        waiting = passes.waiting_in(session, layer, latest)
        others = [each for each in waiting if each != row.id]
        in_turn = [each for each in others if each > row.id] + others if row.id in waiting else []
        following = session.scalar(later.order_by(DocumentRow.id).limit(1))
        return View(
            id=row.id,
            stamp=_stamp(sheet, row),
            document=documents.plain(row),
            ontology=latest.ontology,
            labels=labels.ids_to_names(session, layer.project_id).rows(),
            suggestions=suggestions.undecided(session, row.id, decisions),
            decisions=decisions,
            finished_version=sheet.finished_version_id(),
            gaps=latest.gaps,
            others_in_pass=len(others),
            row_versions={entry.key: entry.operation_id for entry in history},
            undoable=[
                Undoable(id=entry.operation_id, key=entry.key, before=entry.before)
                for entry in history
                if entry.action not in ("undo", "import", REORGANISE)
                and entry.operation_id not in undone
            ],
            position=session.scalars(earlier.with_only_columns(count)).one() + 1,
            total=session.scalars(ids.with_only_columns(count)).one(),
            previous=session.scalar(earlier.order_by(DocumentRow.id.desc()).limit(1)),
            next=next(iter(in_turn), following),
        )


def document(database: Database, layer: Layer, document_id: int) -> Document:
    with database.read() as session:
        return documents.plain(_row(session, layer, document_id))


def _row(session: Session, layer: Layer, document_id: int) -> DocumentRow:
    row = session.get(DocumentRow, document_id)
    if not row or row.project_id != layer.project_id:
        raise WorkspaceError("This project has no such document. Choose one on the Documents page.")
    return row


def _stamp(sheet: Sheet, row: DocumentRow) -> Stamp:
    operations = select(HistoryRow.operation_id).filter_by(**sheet.scope)
    return Stamp(
        version=ontologies.latest_id(sheet.session, row.project_id),
        suggested_version=row.suggested_version_id,
        last_operation=sheet.session.scalar(operations.order_by(HistoryRow.id.desc()).limit(1)),
    )
