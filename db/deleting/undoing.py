"""Bringing back what was deleted."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from sqlalchemy import exists, select
from sqlalchemy.orm import Session, aliased

from db import jobs, learning, ontologies
from db.database import Database
from db.decisions import relabel
from db.deleting import bins
from db.deleting.deletions import require_owner
from db.errors import ConflictError
from db.history import plans, versions
from db.history.changes import Merge, queued
from db.models import DocumentRow, ProjectRow
from db.models.deletions import DeletionRow
from db.projects import MAX_NAME_LENGTH, Project

_WHY = "Its type was reorganised while this document was deleted"


def bring_back_project(database: Database, key: str, user_id: int) -> Project:
    """If its name has been taken meanwhile, it gets a number."""
    with database.write() as session:
        deletion = _find(session, key)
        project, name = session.get_one(ProjectRow, deletion.hidden_id), deletion.title
        session.delete(deletion)
        require_owner(session, project.id, user_id)
        taken, numbers = set(session.scalars(select(ProjectRow.name))), count(2)
        while name in taken:
            number = f" ({next(numbers)})"
            name = deletion.title[: MAX_NAME_LENGTH - len(number)] + number
        project.name = name
        return Project(project.id, name)


def bring_back_documents(database: Database, key: str, user_id: int) -> list[str]:
    """Returns the names of those that stay deleted, as their id or text was imported again."""
    with database.write() as session:
        deletion = _find(session, key)
        project_id, bin_id = deletion.project_id, deletion.hidden_id
        require_owner(session, project_id, user_id)
        newer = aliased(DocumentRow)
        clash = exists().where(newer.project_id == project_id)
        is_taken = clash.where(newer.name == DocumentRow.name) | clash.where(
            newer.digest == DocumentRow.digest
        )
        binned = select(DocumentRow.id, DocumentRow.name, is_taken).filter_by(project_id=bin_id)
        rows = session.execute(binned.order_by(DocumentRow.id)).all()
        returning = [id_ for id_, _, stays in rows if not stays]
        staying = [name for _, name, stays in rows if stays]
        _catch_up(session, deletion, set(returning), user_id)
        bins.move(session, returning, bin_id, project_id)
        if staying:
            deletion.title, deletion.documents = staying[0], len(staying)
        else:
            bins.remove_empty(session, bin_id)
        jobs.enqueue_in(session, project_id, jobs.PRE_ANNOTATION)
        learning.note_change(session, project_id)
        return staying


def _find(session: Session, key: str) -> DeletionRow:
    if deletion := session.get(DeletionRow, key):
        return deletion
    raise ConflictError("That deletion has been undone already.")


def _catch_up(
    session: Session, deletion: DeletionRow, document_ids: Collection[int], user_id: int
) -> None:
    """Decisions follow the merges that they missed. After any other relabelling, a person looks."""
    entries = versions.list_in(session, deletion.project_id)
    merges = versions.standing_merges(session, deletion.project_id)
    ontology = ontologies.latest_in(session, deletion.project_id).ontology
    present = {each.id for each in ontology.event_types}
    for entry in (each for each in entries if each.id > deletion.version_id):
        touched = entry.relabelled_types
        if entry.undoes and (undone := entries[entry.undoes - 1]).id <= deletion.version_id:
            touched = replace(undone, undone_by=None).relabelled_types
        for row, before in plans.decisions_in(session, deletion.hidden_id, touched):
            after = versions.forwarded(before, merges)
            if not isinstance(entry.change, Merge):
                after = queued(after, sorted(touched & present) or [after.event.type], _WHY)
            if row.document_id in document_ids and after != before:
                session.add(plans.history_entry(row, after, user_id, entry.id))
                relabel(row, after)
    session.flush()
