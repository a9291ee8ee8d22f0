"""The state of a project's background learner."""

from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from db import jobs
from db.database import Database
from db.models import JobRow
from db.models.learning import CurvePointRow, LearnerRow

JOB = "learning"
MISTAKES = "likely-mistakes"
"""The source of its doubts."""

Basis = Literal["cross-validation", "test sample"]


@dataclass(frozen=True)
class State:
    paused: bool = False
    round: int = 0
    digest: str = ""
    checked_round: int = 0
    checked_work: int = 0
    check_wanted: bool = False


@dataclass(frozen=True)
class CurvePoint:
    """F1 from 0 to 1 at head level, on finished documents that the learner had not learnt from."""

    basis: Basis
    events: int
    """How many confirmed events it had learnt from."""
    scored_events: int
    trigger_f1: float
    argument_f1: float
    zero_shot_trigger_f1: float
    zero_shot_argument_f1: float


def note_change(session: Session, project_id: int) -> None:
    """Say that there may be something new to learn. Any number of calls make one job."""
    if not session.scalar(select(LearnerRow.paused).filter_by(project_id=project_id)):
        jobs.enqueue_in(session, project_id, JOB)


def ask_for_check(database: Database, project_id: int) -> None:
    """Look for likely mistakes now, instead of when enough new work has come. Also when paused."""
    with database.write() as session:
        _row(session, project_id).check_wanted = True
        jobs.enqueue_in(session, project_id, JOB)


def set_paused(database: Database, project_id: int, paused: bool) -> None:
    with database.write() as session:
        _row(session, project_id).paused = paused
        note_change(session, project_id)


def state(database: Database, project_id: int) -> State:
    with database.read() as session:
        row = session.get(LearnerRow, project_id)
        return State(*(getattr(row, each.name) for each in fields(State))) if row else State()


def begin_round(database: Database, project_id: int, digest: str) -> int:
    """Record a new learner, and return its round."""
    with database.write() as session:
        row = _row(session, project_id)
        row.round, row.digest = row.round + 1, digest
        return row.round


def end_check(database: Database, project_id: int, work: int, points: list[CurvePoint]) -> None:
    """A point replaces an earlier one for as many events."""
    with database.write() as session:
        row = _row(session, project_id)
        row.checked_round, row.checked_work, row.check_wanted = row.round, work, False
        for point in points:
            same = {"project_id": project_id, "basis": point.basis, "events": point.events}
            session.execute(delete(CurvePointRow).filter_by(**same))
            session.add(CurvePointRow(project_id=project_id, **vars(point)))


def curve(database: Database, project_id: int) -> list[CurvePoint]:
    """Oldest first."""
    columns = (getattr(CurvePointRow, each.name) for each in fields(CurvePoint))
    query = select(*columns).filter_by(project_id=project_id).order_by(CurvePointRow.id)
    with database.read() as session:
        return [CurvePoint(*row) for row in session.execute(query)]


def forget_ended_jobs(database: Database, project_id: int) -> None:
    """Or there would be a row for nearly every decision."""
    ended = JobRow.state.in_(["done", "failed"])
    with database.write() as session:
        session.execute(delete(JobRow).filter_by(project_id=project_id, kind=JOB).where(ended))


def _row(session: Session, project_id: int) -> LearnerRow:
    row = session.get(LearnerRow, project_id)
    if not row:
        row = LearnerRow(project_id=project_id)
        session.add(row)
        session.flush()
    return row
