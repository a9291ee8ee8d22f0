"""Giving documents to annotators, and taking them back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, union
from sqlalchemy.orm import Session

from db import assignments, jobs
from db.database import Database
from db.errors import ConflictError
from db.models import DocumentRow, LayerRow, StatusRow
from db.models.teams import AssignmentRow, MemberRow
from db.projects import Layer
from db.team.dealing import Overlap, deal

Pool = Literal["free", "test sample", "finished"]
"""Those that no member has; those of them in the test sample; those that anyone has finished."""

_MEMBERS_LAYERS = select(LayerRow.id).join(
    MemberRow,
    (MemberRow.project_id == LayerRow.project_id) & (MemberRow.user_id == LayerRow.user_id),
)


@dataclass(frozen=True)
class Request:
    pool: Pool
    most: int
    """It takes the first documents of the pool that any of the people lacks."""
    layer_ids: Sequence[int]
    overlap: Overlap


Plan = Mapping[int, Sequence[int]]
"""By document id, the layers that are to get it."""


def in_use(database: Database, project_id: int) -> bool:
    with database.read() as session:
        return bool(session.scalar(select(assignments.in_use(project_id))))


def pool_sizes(database: Database, project_id: int) -> dict[Pool, int]:
    total = select(func.count(DocumentRow.id)).filter_by(project_id=project_id)
    with database.read() as session:
        return {pool: session.scalars(total.where(_in(pool))).one() for pool in get_args(Pool)}


def plan(database: Database, project_id: int, request: Request) -> Plan:
    with database.read() as session:
        return _plan(session, project_id, request)


def assign(database: Database, project_id: int, request: Request, seen: Plan) -> None:
    """Carry out the plan that was shown, or nothing."""
    with database.write() as session:
        members = session.scalars(_MEMBERS_LAYERS.where(LayerRow.project_id == project_id))
        if set(request.layer_ids) - set(members) or _plan(session, project_id, request) != seen:
            raise ConflictError(
                "The team or its documents changed meanwhile, so nothing was assigned. "
                "Check the new figures and assign again."
            )
        rows = [{"document_id": id_, "layer_id": each} for id_ in seen for each in seen[id_]]
        if rows:
            session.execute(insert(AssignmentRow), rows)
            # A document that someone has finished may lack current suggestions.
            jobs.enqueue_in(session, project_id, jobs.PRE_ANNOTATION)


def take_back(database: Database, layer: Layer) -> None:
    """Free the documents that this person has not begun."""
    begun = select(StatusRow.document_id).filter_by(layer_id=layer.id)
    own = delete(AssignmentRow).filter_by(layer_id=layer.id)
    with database.write() as session:
        session.execute(own.where(AssignmentRow.document_id.not_in(begun)))


def _plan(session: Session, project_id: int, request: Request) -> Plan:
    held = union(
        *(
            select(row.document_id, row.layer_id).where(row.layer_id.in_(request.layer_ids))
            for row in (AssignmentRow, StatusRow)
        )
    )
    holders = defaultdict(set)
    for document_id, layer_id in session.execute(held):
        holders[document_id].add(layer_id)
    pool = select(DocumentRow.id).filter_by(project_id=project_id).where(_in(request.pool))
    ids = session.scalars(pool.order_by(DocumentRow.id))
    wanted = [id_ for id_ in ids if len(holders[id_]) < len(request.layer_ids)][: request.most]
    return deal({id_: holders[id_] for id_ in wanted}, request.layer_ids, request.overlap)


def _in(pool: Pool) -> ColumnElement[bool]:
    begun = exists().where(StatusRow.document_id == DocumentRow.id)
    finished = begun.where(StatusRow.finished_version_id.is_not(None))
    if pool == "finished":
        return finished
    assigned = exists().where(AssignmentRow.document_id == DocumentRow.id)
    free = ~finished & ~assigned & ~begun.where(StatusRow.layer_id.in_(_MEMBERS_LAYERS))
    return free & DocumentRow.in_test_sample if pool == "test sample" else free
