"""Accepting or rejecting many suggestions as one step, which one undo takes back."""

import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import ontologies, operations, suggestions
from db.database import Database
from db.decisions import Decision, Sheet
from db.models import DocumentRow
from db.operations import BULK_STEP, Operation
from db.projects import Layer
from db.search.events import Found
from htr_core import Event

Action = Literal["accept", "reject"]
MOST_AT_ONCE = 500
"""As many as a person can look through, and one undo can take back without holding up others."""
_PER_TRANSACTION = 50


def decide(database: Database, layer: Layer, action: Action, previewed: Sequence[Found]) -> int:
    """Decide suggestions as they were previewed. Returns how many: some may be decided already."""
    step, decided = BULK_STEP + uuid.uuid4().hex, 0
    for start in range(0, len(previewed), _PER_TRANSACTION):
        with database.write() as session:
            part = previewed[start : start + _PER_TRANSACTION]
            batch = list(_operations(session, layer, action, part, step))
            decided += len(batch) - len(operations.apply_in(session, layer, batch))
    return decided


def _operations(
    session: Session, layer: Layer, action: Action, previewed: Sequence[Found], step: str
) -> Iterator[Operation]:
    by_document = defaultdict(list)
    for found in previewed:
        by_document[found.document_id].append(found)
    latest_id = ontologies.latest_id(session, layer.project_id)
    query = select(DocumentRow.id, DocumentRow.suggested_version_id)
    for document_id, version_id in session.execute(query.where(DocumentRow.id.in_(by_document))):
        sheet = Sheet(session, layer.id, document_id)
        if sheet.finished_version_id():
            continue
        undecided = suggestions.undecided(session, document_id, sheet.decisions())
        for found in by_document[document_id]:
            if found.key in undecided:
                yield Operation(
                    id=uuid.uuid4().hex,
                    document=document_id,
                    action=action,
                    key=found.key,
                    base=sheet.row_version(found.key),
                    version=version_id or latest_id,
                    step=step,
                    decision=_decision(action, found.event),
                )


def _decision(action: Action, suggestion: Event) -> Decision:
    event = suggestion.model_copy(deep=True)
    event.score = event.reason = None
    for argument in event.arguments:
        argument.score = argument.reason = None
    if action == "reject":
        return Decision(verdict="rejected", event=event, suggestion=suggestion)
    event.origin = "bulk-accepted"
    return Decision(verdict="confirmed", event=event, suggestion=suggestion)
