"""A project's editable draft, and the immutable versions published from it."""

from dataclasses import dataclass

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from db import jobs, labels
from db.database import Database
from db.errors import ConflictError
from db.models import DraftRow, VersionRow
from htr_core import Ontology


@dataclass(frozen=True)
class Draft:
    ontology: Ontology
    row_version: int


@dataclass(frozen=True)
class Version:
    id: int
    number: int
    ontology: Ontology
    contexts: list[str] | None
    """The sentences that give its anchors their meaning. None until a job has frozen them."""


def draft(database: Database, project_id: int) -> Draft:
    with database.read() as session:
        row = session.get_one(DraftRow, project_id)
        return Draft(Ontology.model_validate(row.ontology), row.row_version)


def save_draft(database: Database, project_id: int, ontology: Ontology, row_version: int) -> Draft:
    """Replace the draft that was read at `row_version`, or raise `ConflictError`."""
    # Editing in place skips validation, and a draft that cannot be read back is lost.
    checked = Ontology.from_data(ontology.model_dump())
    with database.write() as session:
        row = _unchanged_draft(session, project_id, row_version)
        row.ontology = checked.model_dump()
        row.row_version += 1
        return Draft(checked, row.row_version)


def publish(database: Database, project_id: int, row_version: int, user_id: int) -> Version:
    """Make a version of the draft, and queue new suggestions for the unfinished documents."""
    with database.write() as session:
        row = _unchanged_draft(session, project_id, row_version)
        version = add_version(session, project_id, Ontology.model_validate(row.ontology), user_id)
        jobs.enqueue_in(session, project_id, jobs.PRE_ANNOTATION)
        return version


def latest(database: Database, project_id: int) -> Version:
    with database.read() as session:
        return latest_in(session, project_id)


def freeze_contexts(database: Database, version_id: int, contexts: list[str]) -> None:
    """Set a version's contexts, unless it has them already."""
    with database.write() as session:
        unfrozen = (VersionRow.id == version_id) & VersionRow.contexts.is_(None)
        session.execute(update(VersionRow).where(unfrozen).values(contexts=contexts))


def latest_id(session: Session, project_id: int) -> int:
    query = select(func.max(VersionRow.id)).where(VersionRow.project_id == project_id)
    return session.scalars(query).one()


def latest_in(session: Session, project_id: int) -> Version:
    return version_in(session, latest_id(session, project_id))


def version_in(session: Session, version_id: int) -> Version:
    row = session.get_one(VersionRow, version_id)
    return Version(row.id, row.number, Ontology.model_validate(row.ontology), row.contexts)


def add_version(session: Session, project_id: int, ontology: Ontology, user_id: int) -> Version:
    earlier = session.scalars(select(func.count()).where(VersionRow.project_id == project_id)).one()
    row = VersionRow(
        project_id=project_id, number=earlier + 1, ontology=ontology.model_dump(), user_id=user_id
    )
    session.add(row)
    session.flush()
    labels.remember(session, project_id, ontology)
    return Version(row.id, row.number, ontology, None)


def _unchanged_draft(session: Session, project_id: int, row_version: int) -> DraftRow:
    row = session.get_one(DraftRow, project_id, with_for_update=True)
    if row.row_version != row_version:
        raise ConflictError(
            "The ontology was changed in another tab, so this change was not saved. "
            "Look at the current draft, then make it again."
        )
    return row
