"""Projects, and each user's layer in them."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import ontologies, people
from db.database import Database
from db.errors import WorkspaceError
from db.models import DraftRow, LayerRow, ProjectRow, UserRow
from db.models.deletions import is_live
from db.models.teams import MemberRow
from db.people import Right, User
from htr_core import DEFAULT_THRESHOLD, Ontology

MAX_NAME_LENGTH = 80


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


@dataclass(frozen=True)
class Annotator:
    name: str
    layer: Layer
    right: Right | None
    """None for a former member, and for a name that only came with an import."""


def create(database: Database, name: str, ontology: Ontology, user_id: int) -> Project:
    """A project with `ontology` as its draft and first version, owned by its maker."""
    with database.write() as session:
        row = ProjectRow(name=_free_name(session, name))
        session.add(row)
        session.flush()
        first = {"ontology": ontology.model_dump(), "threshold": DEFAULT_THRESHOLD}
        session.add(DraftRow(project_id=row.id, row_version=1, **first))
        session.add(LayerRow(project_id=row.id, user_id=user_id))
        session.add(MemberRow(project_id=row.id, user_id=user_id, right=Right.OWN))
        ontologies.add_version(session, row.id, user_id, ontology, DEFAULT_THRESHOLD, {})
        return Project(row.id, row.name)


def rename(database: Database, project_id: int, name: str) -> None:
    with database.write() as session:
        session.get_one(ProjectRow, project_id).name = _free_name(session, name, project_id)


def list_all(database: Database) -> list[Project]:
    """Oldest first. A page must use `list_for`."""
    with database.read() as session:
        rows = session.scalars(
            select(ProjectRow).where(is_live(ProjectRow.id)).order_by(ProjectRow.id)
        )
        return [Project(row.id, row.name) for row in rows]


def named(database: Database, name: str | None) -> Project:
    """For a command's argument. None will do if there is only one."""
    known = list_all(database)
    matching = [each for each in known if name in (None, each.name)]
    if len(matching) == 1:
        return matching[0]
    if not known:
        raise WorkspaceError("The workspace has no projects. Start one with `htr serve`.")
    problem = f"no project named {name!r}" if name else "several projects"
    names = ", ".join(repr(each.name) for each in known)
    raise WorkspaceError(f"The workspace has {problem}. Name one of: {names}.")


def list_for(database: Database, user: User, right: Right = Right.ANNOTATE) -> list[Project]:
    return [project for project in list_all(database) if user.may(right, project.id)]


def annotators(database: Database, project_id: int) -> list[Annotator]:
    """Everyone who has a layer in the project, in the order in which they joined it."""
    membership = (MemberRow.project_id == project_id) & (MemberRow.user_id == UserRow.id)
    query = (
        select(UserRow.name, LayerRow.id, UserRow.id, MemberRow.right)
        .join_from(LayerRow, UserRow)
        .outerjoin(MemberRow, membership)
        .where(LayerRow.project_id == project_id)
        .order_by(LayerRow.id)
    )
    with database.read() as session:
        return [
            Annotator(name, Layer(layer_id, project_id, user_id), Right(right) if right else None)
            for name, layer_id, user_id, right in session.execute(query)
        ]


def layer_of(database: Database, project_id: int, user_id: int) -> Layer:
    """Made if need be. It checks no right."""
    with database.read() as session:
        found = _find_layer(session, project_id, user_id)
    if found:
        return found
    with database.write() as session:
        return layer_in(session, project_id, user_id)


def layer_named(database: Database, project_id: int, name: str | None) -> Layer:
    """None is the first user. A new name becomes a user with no account and no right."""
    if name is None:
        return layer_of(database, project_id, people.first_user(database).id)
    with database.write() as session:
        return layer_in(session, project_id, people.find_or_add(session, name).id)


def layer_in(session: Session, project_id: int, user_id: int) -> Layer:
    if not session.get(ProjectRow, project_id):
        raise WorkspaceError("This workspace has no such project. Choose one on the Home page.")
    if found := _find_layer(session, project_id, user_id):
        return found
    row = LayerRow(project_id=project_id, user_id=user_id)
    session.add(row)
    session.flush()
    return Layer(row.id, project_id, user_id)


def _free_name(session: Session, name: str, for_project_id: int | None = None) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise WorkspaceError(f"Give the project a name of 1 to {MAX_NAME_LENGTH} characters.")
    if session.scalar(select(ProjectRow.id).filter_by(name=name)) not in (None, for_project_id):
        raise WorkspaceError(f"There is already a project named {name!r}. Choose another name.")
    return name


def _find_layer(session: Session, project_id: int, user_id: int) -> Layer | None:
    found = session.scalar(select(LayerRow.id).filter_by(project_id=project_id, user_id=user_id))
    return Layer(found, project_id, user_id) if found else None
