"""A reorganisation or an undo, worked out in full before anything is written.

The preview and the write build the same plan, so what was shown is what happens.
"""

import uuid
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import labels, ontologies
from db.database import Database
from db.decisions import Decision, decision_of, relabel
from db.errors import ConflictError
from db.history.changes import Change, Merge
from db.models import DraftRow, EventRow, HistoryRow, LayerRow, RejectionRow
from db.ontologies import Gaps, Version
from htr_core import Ontology
from htr_core.ontology.parts import LISTS, carry_over, differing

REORGANISE = "reorganise"
"""The action in the history of every decision that a plan rewrites."""
Row = EventRow | RejectionRow


@dataclass
class Plan:
    base: Version
    summary: str
    ontology: Ontology
    threshold: float
    gaps: Gaps
    rewrites: list[tuple[Row, Decision]] = field(default_factory=list)
    merge: Merge | None = None
    change: Change | None = None
    undoes: int | None = None


Planner = Callable[[Session, int], Plan]
"""Takes the project's id."""


@dataclass(frozen=True)
class PlanPreview:
    base: Version
    summary: str
    ontology: Ontology
    threshold: float
    gaps: Gaps
    shifts: Counter[tuple[str, str | None]]
    """How many annotations each type id and role id gains. None stands for the type itself."""
    rejections: int
    """Those that get other labels."""
    queued: int
    """Events that will wait for a new look."""


def preview(database: Database, project_id: int, planner: Planner) -> PlanPreview:
    """Raises what `carry_out` would."""
    with database.read() as session:
        plan = planner(session, project_id)
        _next_draft(session.get_one(DraftRow, project_id), plan)
        shifts = Counter(label for _, after in plan.rewrites for label in _labels(after))
        shifts.subtract(label for row, _ in plan.rewrites for label in _labels(decision_of(row)))
        rejections = sum(after.verdict == "rejected" for _, after in plan.rewrites)
        queued = sum(after.look_again is not None for _, after in plan.rewrites)
        shown = plan.base, plan.summary, plan.ontology, plan.threshold, plan.gaps
        return PlanPreview(*shown, shifts, rejections, queued)


def carry_out(
    database: Database, project_id: int, user_id: int, seen_version_id: int, planner: Planner
) -> Version:
    """Publish a plan as a version, and bring the draft and the decisions along, all or nothing."""
    with database.write() as session:
        draft = session.get_one(DraftRow, project_id)
        if ontologies.latest_id(session, project_id) != seen_version_id:
            raise ConflictError(
                "Another version has just been published, so nothing was changed. "
                "Look at the preview again."
            )
        plan = planner(session, project_id)
        draft.ontology = _next_draft(draft, plan).model_dump()
        if draft.threshold == plan.base.threshold:
            draft.threshold = plan.threshold
        draft.row_version += 1
        version = ontologies.add_version(
            session,
            project_id,
            user_id,
            plan.ontology,
            plan.threshold,
            plan.gaps,
            summary=plan.summary,
            change=plan.change and plan.change.model_dump(),
            undoes=plan.undoes,
        )
        if plan.merge and not plan.merge.role_id:
            labels.share_roles(session, project_id, plan.merge.type_id, plan.merge.into_id)
        for row, after in plan.rewrites:
            session.add(history_entry(row, after, user_id, version.id))
            relabel(row, after)
        return version


def decisions_in(
    session: Session, project_id: int, type_ids: Collection[str]
) -> list[tuple[Row, Decision]]:
    """Every annotator's decisions on events of these types."""
    layers = select(LayerRow.id).filter_by(project_id=project_id)
    rows: list[Row] = []
    for table in (EventRow, RejectionRow):
        query = select(table).where(table.layer_id.in_(layers), table.type_id.in_(type_ids))
        rows += session.scalars(query.order_by(table.id))
    return [(row, decision_of(row)) for row in rows]


def gaps_after(merge: Merge, gaps: Gaps) -> Gaps:
    """A document is finished for a merged type if it was finished for both halves."""
    if merge.role_id:
        return gaps
    return gaps | {merge.into_id: gaps.get(merge.into_id, []) + gaps.get(merge.type_id, [])}


def _labels(decision: Decision) -> list[tuple[str, str | None]]:
    event = decision.event
    roles = [None, *(each.role for each in event.arguments)]
    return [(event.type, role) for role in roles if decision.verdict == "confirmed"]


def _next_draft(row: DraftRow, plan: Plan) -> Ontology:
    """Unpublished edits to other parts stay in the draft."""
    published, draft = plan.base.ontology, Ontology.model_validate(row.ontology)
    for name in LISTS:
        edited = differing(published, draft, name)
        if both := edited.keys() & differing(published, plan.ontology, name).keys():
            raise ConflictError(
                f"{edited[min(both)]} has unpublished edits. Publish or discard them first."
            )
    return carry_over(published, plan.ontology, draft)


def history_entry(row: Row, after: Decision, user_id: int, version_id: int) -> HistoryRow:
    return HistoryRow(
        document_id=row.document_id,
        layer_id=row.layer_id,
        key=row.key,
        operation_id=uuid.uuid4().hex,
        user_id=user_id,
        version_id=version_id,
        action=REORGANISE,
        before=decision_of(row).model_dump(exclude_defaults=True),
        after=after.model_dump(exclude_defaults=True),
    )
