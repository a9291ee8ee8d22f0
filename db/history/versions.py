"""The list of a project's versions, and the reorganisations among them that still stand."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import ontologies
from db.database import Database
from db.decisions import Decision
from db.history.changes import CHANGES, Change, Merge, MoveRole, Split
from db.models import UserRow, VersionRow


@dataclass(frozen=True)
class Entry:
    id: int
    number: int
    summary: str
    author: str
    created: datetime
    """In UTC."""
    change: Change | None
    undoes: int | None
    undone_by: int | None
    """Both are version numbers."""

    @property
    def can_be_undone(self) -> bool:
        return self.number > 1 and not self.undoes and not self.undone_by

    @property
    def relabelled_types(self) -> set[str]:
        """The types whose decisions it rewrote, unless that was undone."""
        change = None if self.undone_by else self.change
        if isinstance(change, MoveRole):
            return {change.to_type_id}
        if not isinstance(change, Merge | Split):
            return set()
        other = change.into_id if isinstance(change, Merge) else change.new_id
        return {change.type_id} if change.role_id else {change.type_id, other}


def list_all(database: Database, project_id: int) -> list[Entry]:
    """Oldest first."""
    with database.read() as session:
        return list_in(session, project_id)


def list_in(session: Session, project_id: int) -> list[Entry]:
    row = VersionRow
    query = select(
        row.id, row.number, row.summary, UserRow.name, row.created, row.change, row.undoes
    )
    query = query.join_from(row, UserRow).where(row.project_id == project_id)
    rows = session.execute(query.order_by(row.id)).all()
    undone_by = {each.undoes: each.number for each in rows}
    return [
        Entry(id_, number, summary, author, created, change, undoes, undone_by.get(number))
        for id_, number, summary, author, created, stored, undoes in rows
        for change in [stored and CHANGES.validate_python(stored)]
    ]


def load(database: Database, entry: Entry) -> ontologies.Version:
    with database.read() as session:
        return ontologies.version_in(session, entry.id)


def standing_merges(session: Session, project_id: int) -> list[Merge]:
    """Oldest first, and only those whose source has not come back into the ontology."""
    merges = []
    for entry in list_in(session, project_id):
        if isinstance(entry.change, Merge) and not entry.undone_by:
            merges.append(entry.change)
        elif isinstance(entry.change, Split) and entry.undone_by:
            merges.append(entry.change.rejoined())
    types = ontologies.latest_in(session, project_id).ontology.event_types if merges else []
    present = {(each.id, role and role.id) for each in types for role in [None, *each.roles]}
    return [each for each in merges if (each.type_id, each.role_id) not in present]


def forwarded(decision: Decision, merges: list[Merge]) -> Decision:
    """A decision from a page or a suggestion that is older than a merge follows that merge."""
    for merge in merges:
        decision = merge.rewrite(decision, "")
    return decision
