"""How much each annotator has done, and how fast. Days are in UTC."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import BigInteger, case, cast, extract, func, select
from sqlalchemy.orm import Session

from db import doubts
from db.database import Database
from db.models import DocumentRow, EventRow, HistoryRow, LayerRow, StatusRow, UserRow
from db.models.queues import DoubtRow
from db.models.teams import AssignmentRow
from db.operations import BULK_STEP, STATUS_KEY

LONGEST_PAUSE = timedelta(minutes=5)
"""A longer gap between two actions is a break, and does not count as time worked."""
_DAY = 86_400
_SECONDS = cast(extract("epoch", HistoryRow.created), BigInteger)
_DECIDING = ("accept", "reject", "edit", "add")
_AT_WORK = (*_DECIDING, "finish", "reopen", "undo", "redo", "flag", "dismiss")


@dataclass(frozen=True)
class Day:
    layer_id: int
    day: date
    decisions: int
    """Events decided one by one for the first time, less those that ended a break."""
    seconds: int


@dataclass(frozen=True)
class Activity:
    """The dictionaries are by an annotator's layer id."""

    documents: int
    finished_documents: int
    """By anybody."""
    assigned: dict[int, int]
    begun: dict[int, int]
    """And not finished."""
    events: dict[int, int]
    finished: list[tuple[int, date, int]]
    """A layer id, a day, and how many of its finished documents were last finished on that day."""
    days: list[Day]


def of_project(database: Database, project_id: int) -> Activity:
    with database.read() as session:
        annotators = select(LayerRow.id).filter_by(project_id=project_id)
        layer_ids = list(session.scalars(annotators.where(LayerRow.user_id.is_not(None))))
        assigned, begun, events = (
            select(table.layer_id, func.count())
            .where(table.layer_id.in_(layer_ids))
            .group_by(table.layer_id)
            for table in (AssignmentRow, StatusRow, EventRow)
        )
        documents = select(func.count()).where(DocumentRow.project_id == project_id)
        finished = select(func.count(StatusRow.document_id.distinct())).where(
            StatusRow.layer_id.in_(layer_ids), StatusRow.finished_version_id.is_not(None)
        )
        return Activity(
            documents=session.scalars(documents).one(),
            finished_documents=session.scalars(finished).one(),
            assigned=dict(session.execute(assigned).all()),
            begun=dict(session.execute(begun.where(StatusRow.finished_version_id.is_(None))).all()),
            events=dict(session.execute(events).all()),
            finished=_finished_by_day(session, layer_ids),
            days=_days(session, layer_ids),
        )


def open_doubts(database: Database, project_id: int, source: str) -> dict[str, int]:
    """How many doubts from this source wait for each annotator, by name."""
    query = select(UserRow.name, func.count()).select_from(DoubtRow)
    query = query.join(DocumentRow).join(LayerRow, LayerRow.id == DoubtRow.layer_id).join(UserRow)
    query = query.where(LayerRow.project_id == project_id, DoubtRow.source == source, doubts.OPEN)
    with database.read() as session:
        return dict(session.execute(query.group_by(UserRow.name).order_by(UserRow.name)).all())


def _finished_by_day(session: Session, layer_ids: list[int]) -> list[tuple[int, date, int]]:
    row = HistoryRow
    own = (row.document_id == StatusRow.document_id) & (row.layer_id == StatusRow.layer_id)
    last = select(func.max(_SECONDS)).where(own, row.key == STATUS_KEY).scalar_subquery()
    statuses = select(StatusRow.layer_id, (last // _DAY).label("day")).where(
        StatusRow.layer_id.in_(layer_ids), StatusRow.finished_version_id.is_not(None)
    )
    layer_id, day = statuses.subquery().c
    query = select(layer_id, day, func.count()).group_by(layer_id, day).order_by(day)
    return [(id_, _date(number), total) for id_, number, total in session.execute(query)]


def _days(session: Session, layer_ids: list[int]) -> list[Day]:
    row = HistoryRow
    in_bulk = func.coalesce(row.step, "").startswith(BULK_STEP)
    previous = func.lag(_SECONDS).over(partition_by=row.layer_id, order_by=row.id)
    entries = select(
        row.layer_id,
        (_SECONDS // _DAY).label("day"),
        (_SECONDS - previous).label("gap"),
        case((row.action.in_(_DECIDING) & row.before.is_(None) & ~in_bulk, 1), else_=0),
    )
    # An owner's sending back is in the annotator's layer, but is not the annotator's time.
    entries = entries.join(LayerRow).where(LayerRow.user_id == row.user_id)
    entries = entries.where(row.layer_id.in_(layer_ids), row.action.in_(_AT_WORK))
    layer_id, day, gap, decided = entries.subquery().c
    query = select(layer_id, day, func.sum(decided), func.sum(gap))
    query = query.where(gap.between(0, LONGEST_PAUSE.seconds)).group_by(layer_id, day)
    return [
        Day(id_, _date(number), int(decisions), int(seconds))
        for id_, number, decisions, seconds in session.execute(query.order_by(day))
    ]


def _date(days: int) -> date:
    return date(1970, 1, 1) + timedelta(days=int(days))
