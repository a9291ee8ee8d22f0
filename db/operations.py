"""The only way that review changes a decision: checked, applied once, and added to history."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from db import jobs, labels, ontologies, suggestions
from db.database import Database
from db.decisions import Decision, Sheet
from db.errors import ConflictError
from db.history import versions
from db.history.changes import Merge
from db.models import DocumentRow, HistoryRow, VersionRow
from db.projects import Layer
from htr_core import Document, HtrError
from htr_core.errors import InputError

STATUS_KEY = "status"
RowId = Annotated[int, Field(ge=1, lt=2**31)]
_Token = Annotated[str, Field(min_length=1, max_length=500)]


class Operation(BaseModel):
    id: _Token
    document: RowId
    action: Literal["accept", "reject", "edit", "add", "finish", "reopen", "undo"]
    key: _Token
    """The decision that it changes, or `STATUS_KEY`."""
    base: _Token | None
    """The row version that its author saw: the id of the last operation on `key`."""
    version: RowId
    """The ontology version that its author worked with."""
    decision: Decision | None = None
    undoes: _Token | None = None


def apply(database: Database, layer: Layer, operations: Sequence[Operation]) -> dict[str, str]:
    """Apply operations in order, skipping repeats. Returns why each refused one was, by id."""
    refused = {}
    with database.write() as session:
        names = labels.ids_to_names(session, layer.project_id)
        merges = versions.standing_merges(session, layer.project_id)
        for operation in operations:
            try:
                _apply_one(session, layer, names, merges, operation)
            except HtrError as error:
                refused[operation.id] = str(error)
    return refused


def _apply_one(
    session: Session, layer: Layer, names: labels.Labels, merges: list[Merge], operation: Operation
) -> None:
    """Every check comes before the first write, so a refusal leaves nothing behind."""
    document = session.get(DocumentRow, operation.document, with_for_update=True)
    if session.scalar(select(HistoryRow.id).filter_by(operation_id=operation.id)):
        return
    version_project = session.scalar(select(VersionRow.project_id).filter_by(id=operation.version))
    if not document or {document.project_id, version_project} != {layer.project_id}:
        raise InputError("the project has no such document or ontology version")
    sheet = Sheet(session, layer.id, document.id)
    entries = select(HistoryRow).filter_by(**sheet.scope, key=operation.key)
    last = session.scalar(entries.order_by(HistoryRow.id.desc()).limit(1))
    if operation.base != (last.operation_id if last else None):
        raise ConflictError("it was changed in another tab first")

    after: Any
    if operation.action == "undo":
        undone = session.scalar(entries.filter_by(operation_id=operation.undoes))
        if not undone:
            raise ConflictError("the change to undo was never saved")
        after = undone.before
    elif operation.key == STATUS_KEY:
        after = operation.version if operation.action == "finish" else None
    else:
        after = _checked(operation.decision, document, names).model_dump(exclude_defaults=True)

    if operation.key == STATUS_KEY:
        if operation.action == "finish" and any(e.look_again for e in sheet.decisions().values()):
            raise ConflictError("the document still has events that wait for a new look")
        before = _change_status(sheet, document, after)
    else:
        decision = versions.forwarded(Decision.model_validate(after), merges) if after else None
        after = decision and decision.model_dump(exclude_defaults=True)
        before = _change_decision(sheet, operation, decision)
    session.add(
        HistoryRow(
            **sheet.scope,
            **operation.model_dump(include={"action", "key", "undoes"}),
            operation_id=operation.id,
            user_id=layer.user_id,
            version_id=operation.version,
            before=before,
            after=after,
        )
    )


def _checked(decision: Decision | None, document: DocumentRow, names: labels.Labels) -> Decision:
    if not decision or (decision.verdict == "confirmed" and not decision.event.origin):
        raise InputError("it does not say what was decided")
    names.apply(decision.event)
    try:
        Document(id=document.name, text=document.text, events=[decision.event])
    except ValidationError as error:
        raise InputError("one of its spans is empty or lies outside the text") from error
    return decision


def _change_status(sheet: Sheet, document: DocumentRow, version_id: int | None) -> Any:
    before = sheet.finished_version_id()
    latest = ontologies.latest_in(sheet.session, document.project_id)
    # Suggestions from another version were never shown, so they do not hold finishing back.
    if version_id and version_id == document.suggested_version_id:
        undecided = suggestions.undecided(sheet.session, document.id, sheet.decisions()).values()
        in_pass = ontologies.types_missed(latest.gaps, before)
        if any(not before or each.type in in_pass for each in undecided):
            raise ConflictError("the document still has undecided suggestions")
    if not version_id or ontologies.types_missed(latest.gaps, version_id):
        jobs.enqueue_in(sheet.session, document.project_id, jobs.PRE_ANNOTATION)
    sheet.set_status(version_id)
    return before


def _change_decision(sheet: Sheet, operation: Operation, after: Decision | None) -> Any:
    """A finished document can only be changed in a pass, which works with a later version."""
    key, finished = operation.key, sheet.finished_version_id()
    if finished and operation.version <= finished:
        raise ConflictError("the document was finished in another tab first")
    before = sheet.decisions(key=key).get(key)
    sheet.remove(key)
    if after:
        sheet.add(key, after)
    sheet.set_status(finished)
    return before and before.model_dump(exclude_defaults=True)
