"""Projects, users and their layers."""

from dataclasses import dataclass

from sqlalchemy import select

from db import ontologies
from db.database import Database
from db.errors import WorkspaceError
from db.models import DraftRow, LayerRow, ProjectRow, UserRow
from htr_core import DEFAULT_THRESHOLD, Ontology

MAX_NAME_LENGTH = 80
_LOCAL_USER = "local"  # made by the first migration


@dataclass(frozen=True)
class Project:
    id: int
    name: str


@dataclass(frozen=True)
class Layer:
    """One user's work in one project."""

    id: int
    project_id: int
    user_id: int


def local_user_id(database: Database) -> int:
    """The user of a workspace that has no accounts."""
    with database.read() as session:
        return session.scalars(select(UserRow.id).filter_by(name=_LOCAL_USER)).one()


def create(database: Database, name: str, ontology: Ontology, user_id: int) -> Project:
    """A project with `ontology` as its draft and first version, and a layer for its maker."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise WorkspaceError(f"Give the project a name of 1 to {MAX_NAME_LENGTH} characters.")
    with database.write() as session:
        if session.scalar(select(ProjectRow.id).filter_by(name=name)):
            raise WorkspaceError(f"There is already a project named {name!r}. Choose another name.")
        row = ProjectRow(name=name)
        session.add(row)
        session.flush()
        first = {"ontology": ontology.model_dump(), "threshold": DEFAULT_THRESHOLD}
        session.add(DraftRow(project_id=row.id, row_version=1, **first))
        session.add(LayerRow(project_id=row.id, user_id=user_id))
        ontologies.add_version(session, row.id, user_id, ontology, DEFAULT_THRESHOLD, {})
        return Project(row.id, row.name)


def list_all(database: Database) -> list[Project]:
    """Oldest first."""
    with database.read() as session:
        rows = session.scalars(select(ProjectRow).order_by(ProjectRow.id))
        return [Project(row.id, row.name) for row in rows]


def layer_of(database: Database, project_id: int, user_id: int) -> Layer:
    with database.read() as session:
        found = session.scalar(
            select(LayerRow.id).filter_by(project_id=project_id, user_id=user_id)
        )
    if found is None:
        raise WorkspaceError("This workspace has no such project. Choose one on the Home page.")
    return Layer(found, project_id, user_id)
