"""Everything that an annotator sees of one document, read in one snapshot. Labels are ids."""

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from db import assignments, documents, doubts, labels, ontologies, passes, suggestions
from db.database import Database
from db.decisions import Decision, Sheet
from db.doubts import Doubt
from db.errors import WorkspaceError
from db.models import DocumentRow, HistoryRow
from db.models.teams import SentBackRow
from db.projects import Layer
from htr_core import Document, Event, Ontology


class Stamp(BaseModel):
    """Changes whenever a document's view does, and is cheap to ask for."""

    version: int
    suggested_version: int | None
    round: int
    last_operation: str | None
    note: str | None
    """The comment with which it was sent back."""


class Neighbours(BaseModel):
    """Among the documents that are open to this person."""

    position: int
    total: int
    previous: int | None
    next: int | None
    """During a pass, the next document that waits for one, if there is any."""
    onward: int | None
    """Like `next`, but passing over finished documents."""
    others_in_pass: int
    """How many other documents wait for a pass."""


class View(Neighbours):
    id: int
    stamp: Stamp
    document: Document
    in_test_sample: bool
    ontology: Ontology
    labels: list[tuple[str, str, str, str]]
    """Last names, also of labels that have left the ontology."""
    suggestions: dict[str, Event]
    """The undecided ones."""
    decisions: dict[str, Decision]
    doubts: dict[str, Doubt]
    finished_version: int | None
    gaps: ontologies.Gaps
    row_versions: dict[str, str]


def stamp(database: Database, layer: Layer, document_id: int) -> Stamp:
    with database.read() as session:
        return _stamp(session, layer, _row(session, layer, document_id))


def view(database: Database, layer: Layer, document_id: int) -> View:
    with database.read() as session:
        row = _row(session, layer, document_id)
        sheet = Sheet(session, layer.id, document_id)
        decisions = sheet.decisions()
        history = select(HistoryRow.key, HistoryRow.operation_id).filter_by(**sheet.scope)
        latest = ontologies.latest_in(session, layer.project_id)
        return View(
            **dict(_neighbours(session, layer, row.id, latest)),
            id=row.id,
            stamp=_stamp(session, layer, row),
            document=documents.plain(row),
            in_test_sample=row.in_test_sample,
            ontology=latest.ontology,
            labels=labels.ids_to_names(session, layer.project_id).rows(),
            suggestions=suggestions.undecided(session, row.id, decisions),
            decisions=decisions,
            doubts=doubts.open_on(sheet),
            finished_version=sheet.finished_version_id(),
            gaps=latest.gaps,
            row_versions=dict(session.execute(history.order_by(HistoryRow.id)).all()),
        )


def document(database: Database, layer: Layer, document_id: int) -> Document:
    with database.read() as session:
        return documents.plain(_row(session, layer, document_id))


def first_document(database: Database, layer: Layer) -> int | None:
    """Where to begin: with what was sent back, if anything was."""
    query = select(func.min(SentBackRow.document_id)).where(SentBackRow.layer_id == layer.id)
    with database.read() as session:
        sent_back = session.scalar(query.where(assignments.UNANSWERED))
    return sent_back or documents.next_to_review(database, layer)


def _row(session: Session, layer: Layer, document_id: int) -> DocumentRow:
    query = select(DocumentRow).filter_by(id=document_id).where(assignments.open_to(layer))
    if not (row := session.scalar(query)):
        raise WorkspaceError("This project has no such document, or it is not assigned to you.")
    return row


def _stamp(session: Session, layer: Layer, row: DocumentRow) -> Stamp:
    operations = select(HistoryRow.operation_id).filter_by(layer_id=layer.id, document_id=row.id)
    return Stamp(
        version=ontologies.latest_id(session, row.project_id),
        suggested_version=row.suggested_version_id,
        round=suggestions.round_of(session, row.id),
        last_operation=session.scalar(operations.order_by(HistoryRow.id.desc()).limit(1)),
        note=assignments.note_for(session, layer, row.id),
    )


def _neighbours(
    session: Session, layer: Layer, document_id: int, latest: ontologies.Version
) -> Neighbours:
    ids = select(DocumentRow.id).where(assignments.open_to(layer))
    earlier = ids.where(DocumentRow.id < document_id)
    later = ids.where(DocumentRow.id > document_id).order_by(DocumentRow.id)
    unfinished = later.where(~passes.finished_in(layer))
    count = func.count(DocumentRow.id)
    waiting = passes.waiting_in(session, layer, latest)
    others = [each for each in waiting if each != document_id]
    in_turn = [each for each in others if each > document_id] + others
    in_pass = in_turn[0] if in_turn and document_id in waiting else None
    return Neighbours(
        position=session.scalars(earlier.with_only_columns(count)).one() + 1,
        total=session.scalars(ids.with_only_columns(count)).one(),
        previous=session.scalar(earlier.order_by(DocumentRow.id.desc()).limit(1)),
        next=in_pass or session.scalar(later.limit(1)),
        onward=in_pass or session.scalar(unfinished.limit(1)),
        others_in_pass=len(others),
    )
