"""The only way that review changes a decision: checked, applied once, and added to history."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from sqlalchemy import exists, select
from sqlalchemy.orm import Session, aliased

from db import assignments, doubts, finishing, labels, learning
from db.database import Database
from db.decisions import Decision, Sheet
from db.doubts import Doubt
from db.errors import ConflictError
from db.history import versions
from db.models import DocumentRow, HistoryRow, VersionRow
from db.projects import Layer
from htr_core import Document, HtrError
from htr_core.documents import Span
from htr_core.errors import InputError

STATUS_KEY = "status"
BULK_STEP = "bulk:"
"""The start of a bulk action's step."""
RowId = Annotated[int, Field(ge=1, lt=2**31)]
_Token = Annotated[str, Field(min_length=1, max_length=500)]

_ON_STATUS, _ON_DOUBT = ("finish", "reopen"), ("flag", "dismiss")
FRESH_ACTIONS = ("accept", "reject", "edit", "add", *_ON_STATUS, *_ON_DOUBT)
"""All that a person does, but for undo and redo."""

_later = aliased(HistoryRow)
STANDING = ~exists().where(
    _later.document_id == HistoryRow.document_id,
    _later.layer_id == HistoryRow.layer_id,
    _later.key == HistoryRow.key,
    _later.undoes == HistoryRow.operation_id,
)
"""The entries of history that no undo or redo has taken back."""


class Operation(BaseModel):
    id: _Token
    document: RowId
    action: Literal[
        "accept", "reject", "edit", "add", "finish", "reopen", "flag", "dismiss", "undo", "redo"
    ]
    key: _Token
    """The decision or the doubt that it changes, or `STATUS_KEY`."""
    base: _Token | None
    """The row version that its author saw: the id of the last operation on `key`."""
    version: RowId
    """The ontology version that its author worked with."""
    round: int | None = None
    """The learner's round whose suggestions its author saw. None stands for the latest."""
    step: _Token | None = None
    """Shared by operations that are undone together."""
    amends: bool = False
    """Its author knows that the document is finished, and means it to stay so."""
    decision: Decision | None = None
    doubt: Doubt | None = None
    undoes: _Token | None = None
    """For a redo, the undo that it takes back."""

    @model_validator(mode="after")
    def _check_key(self) -> Self:
        kind_of_key = self.key == STATUS_KEY, self.key.startswith(doubts.KEY_PREFIX)
        kind_of_action = self.action in _ON_STATUS, self.action in _ON_DOUBT
        if self.action in FRESH_ACTIONS and kind_of_key != kind_of_action:
            raise ValueError("the action does not suit the key")
        return self


def apply(database: Database, layer: Layer, operations: Sequence[Operation]) -> dict[str, str]:
    """Apply operations in order, skipping repeats. Returns why each refused one was, by id."""
    with database.write() as session:
        return apply_in(session, layer, operations)


def apply_in(session: Session, layer: Layer, operations: Sequence[Operation]) -> dict[str, str]:
    refused, writer = {}, _Writer(session, layer)
    for operation in operations:
        try:
            writer.apply(operation)
        except HtrError as error:
            refused[operation.id] = str(error)
    if len(refused) < len(operations):
        learning.note_change(session, layer.project_id)
    return refused


class _Writer:
    """Every check comes before an operation's first write, so a refusal leaves nothing behind."""

    def __init__(self, session: Session, layer: Layer) -> None:
        self._session, self._layer = session, layer
        self._names = labels.ids_to_names(session, layer.project_id)
        self._merges = versions.standing_merges(session, layer.project_id)
        self._versions = set(
            session.scalars(select(VersionRow.id).filter_by(project_id=layer.project_id))
        )
        self._open_documents = select(DocumentRow).where(assignments.open_to(layer))

    def apply(self, operation: Operation) -> None:
        session = self._session
        query = self._open_documents.filter_by(id=operation.document)
        document = session.scalar(query)
        if session.scalar(select(HistoryRow.id).filter_by(operation_id=operation.id)):
            return
        if not document or operation.version not in self._versions:
            raise InputError("the project has no such document, or it is not assigned to you")
        sheet = Sheet(session, self._layer.id, document.id)
        if operation.base != sheet.row_version(operation.key):
            raise ConflictError("it was changed in another tab first")

        undone = None if operation.action in FRESH_ACTIONS else _taken_back(sheet, operation)
        if operation.key == STATUS_KEY:
            before, after = _change_status(sheet, document, operation, undone)
        elif operation.key.startswith(doubts.KEY_PREFIX):
            before, after = _change_doubt(sheet, document, operation, undone)
        else:
            before, after = self._change_decision(sheet, document, operation, undone)
        session.add(
            HistoryRow(
                **sheet.scope,
                **operation.model_dump(include={"action", "key", "step"}),
                operation_id=operation.id,
                user_id=self._layer.user_id,
                version_id=operation.version,
                before=before,
                after=after,
                undoes=undone and undone.operation_id,
            )
        )

    def _change_decision(
        self, sheet: Sheet, document: DocumentRow, operation: Operation, undone: HistoryRow | None
    ) -> tuple[Any, Any]:
        """A finished document can only be amended, or changed in a pass, with a later version."""
        if undone:
            after = undone.before and Decision.model_validate(undone.before)
        else:
            after = _checked(operation.decision, document, self._names)
        key, finished = operation.key, sheet.finished_version_id()
        if finished and operation.version <= finished and not operation.amends:
            raise ConflictError("the document was finished in another tab first")
        before = sheet.decisions(key=key).get(key)
        after = after and versions.forwarded(after, self._merges)
        if before:
            sheet.remove(key)
        if after:
            sheet.add(key, after)
        sheet.set_status(finished)
        return _dump(before), _dump(after)


def _dump(state: BaseModel | None) -> Any:
    return state and state.model_dump(exclude_defaults=True)


def _taken_back(sheet: Sheet, operation: Operation) -> HistoryRow:
    entries = select(HistoryRow).filter_by(**sheet.scope, key=operation.key).where(STANDING)
    undone = sheet.session.scalar(entries.filter_by(operation_id=operation.undoes))
    if not undone:
        raise ConflictError("that change was never saved, or was taken back already")
    newer = HistoryRow.action.in_(FRESH_ACTIONS) & (HistoryRow.id > undone.id)
    if sheet.session.scalar(entries.where(newer).limit(1)):
        raise ConflictError("it has been changed since")
    return undone


def _checked(decision: Decision | None, document: DocumentRow, names: labels.Labels) -> Decision:
    if not decision or (decision.verdict == "confirmed" and not decision.event.origin):
        raise InputError("it does not say what was decided")
    names.apply(decision.event)
    try:
        Document(id=document.name, text=document.text, events=[decision.event])
    except ValidationError as error:
        raise InputError("one of its spans is empty or lies outside the text") from error
    return decision


def _change_doubt(
    sheet: Sheet, document: DocumentRow, operation: Operation, undone: HistoryRow | None
) -> tuple[Any, Any]:
    if undone:
        doubt, closed = Doubt.model_validate(undone.before or undone.after), not undone.before
    elif operation.doubt and _lies_in(operation.doubt.span, document):
        doubt, closed = operation.doubt, operation.action == "dismiss"
    else:
        raise InputError("it does not say which words of the text it is about")
    before = doubts.put(sheet, operation.key, doubt, closed=closed)
    return (_dump(before or doubt), None) if closed else (_dump(before), _dump(doubt))


def _lies_in(span: Span, document: DocumentRow) -> bool:
    return 0 <= span[0] < span[1] <= len(document.text)


def _change_status(
    sheet: Sheet, document: DocumentRow, operation: Operation, undone: HistoryRow | None
) -> tuple[int | None, int | None]:
    before = sheet.finished_version_id()
    after = undone.before if undone else None
    if operation.action == "finish":
        after = operation.version
        finishing.require_all_decided(sheet, document, operation.version, operation.round)
    finishing.set_status(sheet, document, after)
    return before, after
