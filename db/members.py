"""Giving and taking rights in a project."""

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from db import jobs, projects
from db.database import Database
from db.errors import WorkspaceError
from db.models import DocumentRow, StatusRow
from db.models.teams import AccountRow, AssignmentRow, MemberRow
from db.people import Right


def set_right(database: Database, project_id: int, user_id: int, right: Right | None) -> None:
    """None removes the member. Their work stays, and their unfinished documents become free."""
    with database.write() as session:
        set_right_in(session, project_id, user_id, right)


def set_right_in(session: Session, project_id: int, user_id: int, right: Right | None) -> None:
    layer = projects.layer_in(session, project_id, user_id)
    member = session.get(MemberRow, (project_id, user_id))
    if member and member.right > (right or 0):
        owners = select(MemberRow.user_id).filter_by(project_id=project_id, right=Right.OWN)
        if session.scalars(owners).all() == [user_id]:
            raise WorkspaceError("A project needs an owner. Make someone else an owner first.")
        account = update(AccountRow).filter_by(user_id=user_id)
        session.execute(account.values(rights_lost=AccountRow.rights_lost + 1))
    if right:
        session.merge(MemberRow(project_id=project_id, user_id=user_id, right=right))
        # Work that was imported as finished needs suggestions once a colleague may take it.
        bare = select(DocumentRow.id).filter_by(project_id=project_id, suggested_version_id=None)
        if not member and session.scalar(bare.limit(1)):
            jobs.enqueue_in(session, project_id, jobs.PRE_ANNOTATION)
    elif member:
        session.delete(member)
        finished = exists().where(
            StatusRow.layer_id == layer.id,
            StatusRow.document_id == AssignmentRow.document_id,
            StatusRow.finished_version_id.is_not(None),
        )
        session.execute(delete(AssignmentRow).filter_by(layer_id=layer.id).where(~finished))
