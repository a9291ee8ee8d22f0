"""Deleting, and the list of what was deleted. Each takes the layer of the person who acts."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import Session

from db import jobs, learning, ontologies, people
from db.database import Database
from db.deleting import bins
from db.errors import ConflictError, WorkspaceError
from db.models import DocumentRow, ProjectRow, UserRow
from db.models.deletions import DeletionRow
from db.models.teams import MemberRow
from db.people import Right
from db.projects import Layer


@dataclass(frozen=True)
class Deletion:
    key: str
    title: str
    """The project's name, or the first document's."""
    documents: int
    author: str
    created: datetime
    """In UTC."""


def delete_project(database: Database, layer: Layer) -> None:
    """Its name becomes free, and its jobs wait."""
    with database.write() as session:
        require_owner(session, layer.project_id, layer.user_id)
        project, key = session.get_one(ProjectRow, layer.project_id), uuid.uuid4().hex
        size = session.scalars(select(func.count()).where(DocumentRow.project_id == project.id))
        _record(session, layer, key, project.id, project.name, size.one())
        project.name = key


def delete_documents(database: Database, layer: Layer, document_ids: Sequence[int]) -> None:
    """With everybody's work on them. Their ids and texts may be imported again."""
    with database.write() as session:
        require_owner(session, layer.project_id, layer.user_id)
        own = select(DocumentRow.id, DocumentRow.name).filter_by(project_id=layer.project_id)
        names, ids = dict(session.execute(own).all()), sorted(set(document_ids))
        if not ids or not names.keys() >= set(ids):
            raise ConflictError("Nothing was deleted, as the list has changed. Choose again.")
        key = uuid.uuid4().hex
        bin_id = bins.new_bin(session, layer.project_id, key)
        bins.move(session, ids, layer.project_id, bin_id)
        _record(session, layer, key, bin_id, names[ids[0]], len(ids))
        learning.note_change(session, layer.project_id)


def of_projects(database: Database, user_id: int) -> list[Deletion]:
    """Those that this person owned, the latest first."""
    owned = exists().where(
        MemberRow.project_id == DeletionRow.project_id,
        MemberRow.user_id == user_id,
        MemberRow.right == Right.OWN,
    )
    is_whole = DeletionRow.hidden_id == DeletionRow.project_id
    return _listed(database, is_whole & (owned | ~people.ACCOUNTS_ON))


def of_documents(database: Database, project_id: int) -> list[Deletion]:
    """The latest first."""
    is_part = DeletionRow.hidden_id != project_id
    return _listed(database, (DeletionRow.project_id == project_id) & is_part)


def require_owner(session: Session, project_id: int, user_id: int) -> None:
    if not people.user_in(session, user_id).may(Right.OWN, project_id):
        raise WorkspaceError("The project has been deleted, or you are not one of its owners.")


def _record(
    session: Session, layer: Layer, key: str, hidden_id: int, title: str, documents: int
) -> None:
    session.add(
        DeletionRow(
            key=key,
            project_id=layer.project_id,
            hidden_id=hidden_id,
            title=title,
            documents=documents,
            version_id=ontologies.latest_id(session, layer.project_id),
            user_id=layer.user_id,
        )
    )
    # Or it would go on encoding what was deleted.
    jobs.start_again_in(session, layer.project_id, jobs.PRE_ANNOTATION)


def _listed(database: Database, among: ColumnElement[bool]) -> list[Deletion]:
    row = DeletionRow
    query = select(row.key, row.title, row.documents, UserRow.name, row.created)
    query = query.join_from(row, UserRow).where(among).order_by(row.created.desc())
    with database.read() as session:
        return [Deletion(*each) for each in session.execute(query)]
