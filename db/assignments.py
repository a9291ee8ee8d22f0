"""Which documents a person works on, and on which they may see other people's work.

The conditions are on `DocumentRow`. They use aliases, so they fit a query on any tables.
"""

from functools import lru_cache

from sqlalchemy import ColumnElement, SQLColumnExpression, exists, func, or_, select
from sqlalchemy.orm import Session, aliased

from db.models import DocumentRow, HistoryRow, LayerRow, StatusRow
from db.models.teams import AssignmentRow, MemberRow, SentBackRow
from db.people import ACCOUNTS_ON, FIRST_USER_ID, Right
from db.projects import Layer

_LayerId = int | SQLColumnExpression[int]

_sent = aliased(StatusRow)
# A comment is answered by finishing the document again, which undoing a reopening does too.
UNANSWERED = exists().where(
    _sent.document_id == SentBackRow.document_id,
    _sent.layer_id == SentBackRow.layer_id,
    _sent.finished_version_id.is_(None),
) & ~exists().where(
    HistoryRow.document_id == SentBackRow.document_id,
    HistoryRow.layer_id == SentBackRow.layer_id,
    HistoryRow.action == "finish",
    HistoryRow.created > SentBackRow.created,
)


@lru_cache(maxsize=256)  # building it takes longer than most of the queries that it is in
def open_to(layer: Layer) -> ColumnElement[bool]:
    """The documents assigned to this person, and those that they have begun.

    All are open while the project has no assignment, and to the gold layer.
    """
    own = aliased(LayerRow)
    is_gold = exists().where(own.id == layer.id, own.user_id.is_(None))
    in_project = DocumentRow.project_id == layer.project_id
    return in_project & or_(~in_use(layer.project_id), is_gold, taken_by(layer.id))


@lru_cache(maxsize=256)
def revealed_to(layer: Layer) -> ColumnElement[bool]:
    """The documents on which this person may see other people's work, gold included.

    A designer may on those that are not open to them. An owner, who has to adjudicate, may on all
    but those that they still have to finish themselves.
    """
    status = aliased(StatusRow)
    finished = _on_document(status, layer.id, status.finished_version_id.is_not(None))
    return or_(
        ~ACCOUNTS_ON,
        _holds(layer, Right.OWN) & (finished | ~taken_by(layer.id)),
        _holds(layer, Right.DESIGN) & ~open_to(layer),
    )


def shared(project_id: int) -> ColumnElement[bool]:
    """The documents that more than one person has or may take."""
    layer = aliased(LayerRow)
    size = select(func.count(layer.id)).where(_has_or_may_take(layer, project_id))
    return size.correlate(DocumentRow).scalar_subquery() > 1


def in_use(project_id: int) -> ColumnElement[bool]:
    """Whether the project has any assignment."""
    assignment, layer = aliased(AssignmentRow), aliased(LayerRow)
    return exists().where(assignment.layer_id == layer.id, layer.project_id == project_id)


def taken_by(layer_id: _LayerId) -> ColumnElement[bool]:
    """The documents that are assigned to this layer or begun in it."""
    assigned = _on_document(aliased(AssignmentRow), layer_id)
    return assigned | _on_document(aliased(StatusRow), layer_id)


def note_for(session: Session, layer: Layer, document_id: int) -> str | None:
    """The comment with which the document was sent back, until it is finished again."""
    query = select(SentBackRow.comment).filter_by(layer_id=layer.id, document_id=document_id)
    return session.scalar(query.where(UNANSWERED))


def _has_or_may_take(layer: type[LayerRow], project_id: int) -> ColumnElement[bool]:
    member = aliased(MemberRow)
    is_member = exists().where(member.project_id == project_id, member.user_id == layer.user_id)
    works_alone = ~ACCOUNTS_ON & (layer.user_id == FIRST_USER_ID)
    may_take = ~in_use(project_id) & (is_member.correlate_except(member) | works_alone)
    return (
        (DocumentRow.project_id == project_id)
        & (layer.project_id == project_id)
        & layer.user_id.is_not(None)
        & (may_take | taken_by(layer.id))
    )


def _on_document(
    table: type[AssignmentRow] | type[StatusRow], layer_id: _LayerId, *more: ColumnElement[bool]
) -> ColumnElement[bool]:
    found = exists().where(table.document_id == DocumentRow.id, table.layer_id == layer_id, *more)
    return found.correlate_except(table)


def _holds(layer: Layer, right: Right) -> ColumnElement[bool]:
    member = aliased(MemberRow)
    return exists().where(
        member.project_id == layer.project_id,
        member.user_id == layer.user_id,
        member.right >= right,
    )
