"""The model's suggestions. Nothing here writes to a decision."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import ColumnElement, delete, exists, select
from sqlalchemy.orm import Session

from db import labels
from db.database import Database
from db.decisions import Decision
from db.models import DocumentRow, StatusRow, SuggestionRow
from db.models.learning import SuggestedRow
from db.ontologies import Version, versions_in
from htr_core import Event
from htr_core.documents import Span, overlap


def _settled(version: Version) -> ColumnElement[bool]:
    """Whether a document is finished, and waits for no pass that needs suggestions."""
    own, finished = StatusRow.document_id == DocumentRow.id, StatusRow.finished_version_id
    waiting = exists().where(own, finished.in_(versions_in(version.gaps)))
    return exists().where(own, finished.is_not(None)) & ~waiting


def key_of(suggestion: Event) -> str:
    """The same for every prediction of this type at this span, and for the decision on it."""
    return f"{suggestion.type}:{suggestion.trigger[0]}:{suggestion.trigger[1]}"


def outdated_ids(database: Database, project_id: int, version: Version) -> list[int]:
    """Documents that are not encoded, or that need this version's suggestions and lack them."""
    stale = DocumentRow.suggested_version_id.is_distinct_from(version.id) & ~_settled(version)
    query = select(DocumentRow.id).filter_by(project_id=project_id)
    with database.read() as session:
        return list(
            session.scalars(query.where(stale | ~DocumentRow.encoded).order_by(DocumentRow.id))
        )


def replace(database: Database, version: Version, found: Mapping[int, list[Event]]) -> None:
    """Store the events, labelled by name, that `version` finds in each encoded document.

    A document that was finished meanwhile keeps the suggestions that it had.
    """
    to_ids = labels.names_to_ids(version.ontology)
    stored = {each: [to_ids.apply(event) for event in events] for each, events in found.items()}
    with database.write() as session:
        query = select(DocumentRow, _settled(version)).where(DocumentRow.id.in_(stored))
        for row, settled in session.execute(query.with_for_update(of=DocumentRow)).all():
            row.encoded = True
            if not settled:
                row.suggested_version_id = version.id
                session.execute(delete(SuggestionRow).filter_by(document_id=row.id, imported=False))
                add(session, row.id, stored[row.id], imported=False)


def add(session: Session, document_id: int, events: Iterable[Event], *, imported: bool) -> None:
    known = set(_by_key(session, document_id))
    for event in events:
        if key_of(event) not in known:
            known.add(key_of(event))
            session.add(
                SuggestionRow(
                    document_id=document_id,
                    type_id=event.type,
                    start=event.trigger[0],
                    end=event.trigger[1],
                    score=event.score,
                    event=event.model_dump(exclude_defaults=True),
                    imported=imported,
                )
            )


def undecided(
    session: Session, document_id: int, decisions: Mapping[str, Decision]
) -> dict[str, Event]:
    """Suggestions by key, less those that a decision of the same type overlaps or started from.

    The test sample has none to show.
    """
    if session.scalar(select(DocumentRow.in_test_sample).filter_by(id=document_id)):
        return {}
    decided: defaultdict[str, list[Span]] = defaultdict(list)
    for decision in decisions.values():
        for event in filter(None, (decision.event, decision.suggestion)):
            decided[event.type].append(event.trigger)
    return {
        key: event
        for key, event in _by_key(session, document_id).items()
        if key not in decisions
        and not any(overlap(event.trigger, span) for span in decided[event.type])
    }


def round_of(session: Session, document_id: int) -> int:
    """Changes when the learner replaces the document's suggestions."""
    return session.scalar(select(SuggestedRow.round).filter_by(document_id=document_id)) or 0


def _by_key(session: Session, document_id: int) -> dict[str, Event]:
    rows = session.scalars(select(SuggestionRow.event).filter_by(document_id=document_id))
    return {key_of(event): event for event in map(Event.model_validate, rows)}
