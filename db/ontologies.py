"""A project's editable draft, and the immutable versions published from it."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from db import jobs, labels
from db.database import Database
from db.errors import ConflictError
from db.models import DraftRow, VersionRow
from htr_core import Ontology

Gaps = dict[str, list[int]]
"""By type id, the ids of the versions whose finished documents are not finished for that type."""


@dataclass(frozen=True)
class Draft:
    ontology: Ontology
    threshold: float
    row_version: int

    def differs_from(self, version: "Version") -> bool:
        return (self.ontology, self.threshold) != (version.ontology, version.threshold)


@dataclass(frozen=True)
class Version:
    id: int
    project_id: int
    number: int
    ontology: Ontology
    threshold: float
    gaps: Gaps
    contexts: list[str] | None
    """The sentences that give its anchors their meaning. None until a job has frozen them."""


def draft(database: Database, project_id: int) -> Draft:
    with database.read() as session:
        row = session.get_one(DraftRow, project_id)
        return Draft(Ontology.model_validate(row.ontology), row.threshold, row.row_version)


def save_draft(database: Database, project_id: int, ontology: Ontology, row_version: int) -> Draft:
    """Replace the draft that was read at `row_version`, or raise `ConflictError`."""
    # Editing in place skips validation, and a draft that cannot be read back is lost.
    checked = Ontology.from_data(ontology.model_dump())
    with database.write() as session:
        row = unchanged_draft(session, project_id, row_version)
        row.ontology = checked.model_dump()
        row.row_version += 1
        return Draft(checked, row.threshold, row.row_version)


def draft_threshold(database: Database, project_id: int) -> float:
    with database.read() as session:
        return session.scalars(select(DraftRow.threshold).filter_by(project_id=project_id)).one()


def save_threshold(database: Database, project_id: int, threshold: float) -> None:
    with database.write() as session:
        row = session.get_one(DraftRow, project_id)
        row.threshold = threshold
        row.row_version += 1


def restore(database: Database, project_id: int, version: Version, row_version: int) -> None:
    """Make the draft that was read at `row_version` a copy of a version."""
    with database.write() as session:
        row = unchanged_draft(session, project_id, row_version)
        row.ontology, row.threshold = version.ontology.model_dump(), version.threshold
        row.row_version += 1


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
    ontology = Ontology.model_validate(row.ontology)
    return Version(
        row.id, row.project_id, row.number, ontology, row.threshold, row.gaps, row.contexts
    )


def add_version(
    session: Session,
    project_id: int,
    user_id: int,
    ontology: Ontology,
    threshold: float,
    gaps: Gaps,
    **columns: Any,
) -> Version:
    """Each version but the first queues new suggestions."""
    earlier = session.scalars(select(func.count()).where(VersionRow.project_id == project_id)).one()
    ids = (each.id for each in ontology.event_types)
    row = VersionRow(
        project_id=project_id,
        user_id=user_id,
        number=earlier + 1,
        ontology=ontology.model_dump(),
        threshold=threshold,
        gaps={id_: sorted(set(gaps[id_])) for id_ in ids if gaps.get(id_)},
        **columns,
    )
    session.add(row)
    session.flush()
    labels.remember(session, project_id, ontology)
    if earlier:
        jobs.enqueue_in(session, project_id, jobs.PRE_ANNOTATION)
    return Version(row.id, project_id, row.number, ontology, threshold, row.gaps, None)


def types_missed(gaps: Gaps, finished_version_id: int | None) -> set[str]:
    """The types for which a document that was finished with that version waits for a pass."""
    return {type_id for type_id, versions in gaps.items() if finished_version_id in versions}


def versions_in(gaps: Gaps) -> set[int]:
    return {each for versions in gaps.values() for each in versions}


def unchanged_draft(session: Session, project_id: int, row_version: int) -> DraftRow:
    row = session.get_one(DraftRow, project_id)
    if row.row_version != row_version:
        raise ConflictError(
            "The ontology was changed in another tab, so this change was not saved. "
            "Look at the current draft, then make it again."
        )
    return row
