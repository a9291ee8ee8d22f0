"""The model's suggestions. Nothing here writes to a decision."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice, zip_longest
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, insert, select, update
from sqlalchemy.orm import Session

from db import assignments, labels
from db.database import Database
from db.decisions import Decision
from db.models import DocumentRow, StatusRow, SuggestionRow
from db.models.learning import SuggestedRow
from db.models.teams import AssignmentRow
from db.ontologies import Version, versions_in
from htr_core import Event
from htr_core.documents import Span, overlap

_DOCUMENTS_PER_TRANSACTION = 25  # few enough that saving a decision never waits long
_Columns = dict[str, Any]


def settled(version: Version) -> ColumnElement[bool]:
    """Whether a document is finished, and nobody's work on it, or pass over it, is still to come.

    Two kinds need suggestions once in any case: the test sample, since they are what gets scored,
    and what was imported as finished but is open to somebody else too.
    """
    own, finished = StatusRow.document_id == DocumentRow.id, StatusRow.finished_version_id
    open_ = exists().where(own, finished.is_(None) | finished.in_(versions_in(version.gaps)))
    begun = exists().where(own, StatusRow.layer_id == AssignmentRow.layer_id)
    due = exists().where(
        AssignmentRow.document_id == DocumentRow.id, ~begun.correlate(DocumentRow, AssignmentRow)
    )
    needs_some = DocumentRow.in_test_sample | assignments.shared(version.project_id)
    lacking = DocumentRow.suggested_version_id.is_(None) & needs_some
    return exists().where(own, finished.is_not(None)) & ~open_ & ~due & ~lacking


def key_of(suggestion: Event) -> str:
    """The same for every prediction of this type at this span, and for the decision on it."""
    return f"{suggestion.type}:{suggestion.trigger[0]}:{suggestion.trigger[1]}"


def outdated_ids(database: Database, project_id: int, version: Version) -> list[int]:
    """Documents that are not encoded, or that need this version's suggestions and lack them."""
    stale = DocumentRow.suggested_version_id.is_distinct_from(version.id) & ~settled(version)
    query = select(DocumentRow.id).filter_by(project_id=project_id)
    with database.read() as session:
        return list(
            session.scalars(query.where(stale | ~DocumentRow.encoded).order_by(DocumentRow.id))
        )


def replace(
    database: Database,
    version: Version,
    found: Mapping[int, list[Event]],
    round_: int = 0,
    teaching_values: Mapping[int, list[float]] | None = None,
) -> None:
    """Store the events, labelled by name, that `version` finds in each encoded document.

    A document that was finished meanwhile keeps the suggestions that it had.
    """
    to_ids, values = labels.names_to_ids(version.ontology), teaching_values or {}
    remaining = iter(found)
    while ids := list(islice(remaining, _DOCUMENTS_PER_TRANSACTION)):
        rows = {
            id_: [
                _columns(id_, to_ids.apply(event), value)
                for event, value in zip_longest(found[id_], values.get(id_, ()))
            ]
            for id_ in ids
        }
        with database.write() as session:
            query = select(DocumentRow.id, settled(version)).where(DocumentRow.id.in_(ids))
            states = session.execute(query).all()
            session.execute(update(DocumentRow).where(DocumentRow.id.in_(ids)).values(encoded=True))
            if wanted := {id_: rows[id_] for id_, is_settled in states if not is_settled}:
                _replace_rows(session, version, round_, wanted)


def _replace_rows(
    session: Session, version: Version, round_: int, rows: dict[int, list[_Columns]]
) -> None:
    documents = update(DocumentRow).where(DocumentRow.id.in_(rows))
    session.execute(documents.values(suggested_version_id=version.id))
    session.execute(delete(SuggestedRow).where(SuggestedRow.document_id.in_(rows)))
    session.execute(insert(SuggestedRow), [{"document_id": id_, "round": round_} for id_ in rows])
    theirs = SuggestionRow.document_id.in_(rows)
    session.execute(delete(SuggestionRow).where(theirs, ~SuggestionRow.imported))
    _insert_new(session, theirs, chain.from_iterable(rows.values()))


def _columns(document_id: int, event: Event, teaching_value: float | None) -> _Columns:
    return {
        "document_id": document_id,
        "type_id": event.type,
        "start": event.trigger[0],
        "end": event.trigger[1],
        "score": event.score,
        "event": event.model_dump(exclude_defaults=True),
        "teaching_value": teaching_value,
        "imported": False,
    }


def _insert_new(session: Session, among: ColumnElement[bool], rows: Iterable[_Columns]) -> None:
    """Of several with one key, the one that is stored already stays, or else the first."""
    key = SuggestionRow.document_id, SuggestionRow.type_id, SuggestionRow.start, SuggestionRow.end
    known = set(map(tuple, session.execute(select(*key).where(among))))
    new: dict[tuple[Any, ...], _Columns] = {}
    for row in rows:
        if (its_key := tuple(row[column.key] for column in key)) not in known:
            new.setdefault(its_key, row)
    if new:
        session.execute(insert(SuggestionRow), list(new.values()))


def undecided(
    session: Session, document_id: int, decisions: Mapping[str, Decision]
) -> dict[str, Event]:
    """Suggestions by key, less those that a decision of the same type overlaps or started from.

    The test sample has none to show.
    """
    if is_blind(session, document_id):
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


def is_blind(session: Session, document_id: int) -> bool:
    """Whether the document is in the test sample, where people get no help from the model."""
    return bool(session.scalar(select(DocumentRow.in_test_sample).filter_by(id=document_id)))


def round_of(session: Session, document_id: int) -> int:
    """Changes when the learner replaces the document's suggestions."""
    return session.scalar(select(SuggestedRow.round).filter_by(document_id=document_id)) or 0


def _by_key(session: Session, document_id: int) -> dict[str, Event]:
    rows = session.scalars(select(SuggestionRow.event).filter_by(document_id=document_id))
    return {key_of(event): event for event in map(Event.model_validate, rows)}
