"""The record of background work: what waits, how far it has come and why it failed."""

from dataclasses import dataclass
from typing import Literal, cast

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from db.database import Database
from db.errors import ConflictError
from db.models import JobRow
from db.models.deletions import is_live

PRE_ANNOTATION = "pre-annotation"
State = Literal["queued", "running", "done", "failed"]
_WAITING = (JobRow.state == "queued") & is_live(JobRow.project_id)


@dataclass(frozen=True)
class Job:
    id: int
    project_id: int
    kind: str
    state: State
    step: str
    done: int
    total: int
    error: str

    @property
    def active(self) -> bool:
        return self.state in ("queued", "running")


def enqueue(database: Database, project_id: int, kind: str) -> None:
    """Ask for a run or a retry. A job reads what to do as it starts, so one waiting is enough."""
    with database.write() as session:
        enqueue_in(session, project_id, kind)


def enqueue_in(session: Session, project_id: int, kind: str) -> None:
    waiting = select(JobRow.id).filter_by(project_id=project_id, kind=kind, state="queued")
    if not session.scalar(waiting):
        session.add(JobRow(project_id=project_id, kind=kind))


def current(database: Database, project_id: int, kind: str) -> Job | None:
    """The running job, or else the newest."""
    query = select(JobRow).filter_by(project_id=project_id, kind=kind)
    with database.read() as session:
        row = session.scalar(query.order_by(JobRow.state != "running", JobRow.id.desc()).limit(1))
        return _plain(row) if row else None


def waiting_kinds(database: Database) -> set[str]:
    with database.read() as session:
        return set(session.scalars(select(JobRow.kind).where(_WAITING)))


def claim(database: Database, kind: str) -> Job | None:
    """Mark the oldest waiting job of this kind as running."""
    query = select(JobRow).filter_by(kind=kind).where(_WAITING).order_by(JobRow.id).limit(1)
    with database.write() as session:
        row = session.scalar(query)
        if row is None:
            return None
        row.state = "running"
        return _plain(row)


def report(database: Database, job_id: int, step: str, done: int, total: int) -> None:
    """Raises if the job has been sent back to the queue, which ends this run of it."""
    running = update(JobRow).filter_by(id=job_id, state="running").returning(JobRow.id)
    with database.write() as session:
        if not session.scalar(running.values(step=step, done=done, total=total)):
            raise ConflictError("The job starts again, since its project has changed.")


def start_again_in(session: Session, project_id: int, kind: str) -> None:
    running = update(JobRow).filter_by(project_id=project_id, kind=kind, state="running")
    session.execute(running.values(state="queued", step="", done=0, total=0))


def end_running(database: Database, kind: str, state: State, error: str = "") -> None:
    """Move the running jobs of this kind to `state`. One process runs them all."""
    with database.write() as session:
        running = update(JobRow).filter_by(kind=kind, state="running")
        session.execute(running.values(state=state, error=error))


def _plain(row: JobRow) -> Job:
    state = cast(State, row.state)
    return Job(row.id, row.project_id, row.kind, state, row.step, row.done, row.total, row.error)
