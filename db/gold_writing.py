"""The operations that make a document's gold layer hold its merged version."""

import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from db import annotations, ontologies, operations, rulings
from db.database import Database
from db.decisions import Decision, Sheet
from db.errors import ConflictError
from db.finishers import Finishers
from db.models import HistoryRow
from db.models.quality import AdjudicationRow
from db.operations import BULK_STEP, STATUS_KEY, Operation
from db.projects import Layer
from db.suggestions import key_of
from htr_core import Event
from htr_core.adjudication import merge

COPY_STEP = f"{BULK_STEP}gold:"
"""The start of the step that copies a gold version into its adjudicator's own layer."""


@dataclass(frozen=True)
class GoldPlan:
    document_id: int
    events: list[Event]
    version_id: int
    """The newest that a finisher worked with, since their events of newer types are taken."""
    type_ids: set[str]
    """Gold events of other, deleted types stay as they are, in case the deletion is undone."""
    rulings: dict[str, str]
    last_history_id: int
    obstacle: str | None


def plans(work: Finishers, document_ids: Sequence[int]) -> Iterator[GoldPlan]:
    ruled = rulings.of_documents(work.session, document_ids)
    last = select(HistoryRow.document_id, func.max(HistoryRow.id)).group_by(HistoryRow.document_id)
    last_ids: dict[int, int] = {}
    for batch in annotations.batches(document_ids):
        last_ids.update(work.session.execute(last.where(HistoryRow.document_id.in_(batch))).all())
    types = {each.id: each.name for each in work.latest.ontology.event_types}
    for id_, sides in work.sides(document_ids):
        finishers = work.of(id_)
        merged = merge([sides[each] for each in finishers], ruled[id_])
        version_id = max(work.versions[id_][each] for each in finishers)
        in_doubt = set.intersection(*(work.unchecked(id_, each) for each in finishers))
        in_doubt -= ontologies.types_missed(work.latest.gaps, version_id)
        obstacle = None
        if in_doubt:
            obstacle = (
                f"Its events of {', '.join(sorted(types[each] for each in in_doubt))} wait for a "
                "new look, since the ontology changed. An annotator must do that pass first."
            )
        elif merged.unanswered:
            obstacle = "It has differences with no ruling, perhaps from a change made just now."
        yield GoldPlan(
            id_, merged.events, version_id, set(types), ruled[id_], last_ids[id_], obstacle
        )


def carry_out(database: Database, gold: Layer, plan: GoldPlan) -> None:
    """All or nothing. Work that annotators have done since the plan leaves it outdated."""
    id_ = plan.document_id
    with database.write() as session:
        if rulings.of_documents(session, [id_])[id_] != plan.rulings:
            raise ConflictError("Somebody else has just changed a ruling. Look again.")
        sheet = Sheet(session, gold.id, id_)
        changes, finished = list(_changes(sheet.decisions(), plan)), sheet.finished_version_id()
        if changes or finished != plan.version_id:
            reopening = [("reopen", STATUS_KEY, None)] if finished else []
            steps = [*reopening, *changes, ("finish", STATUS_KEY, None)]
            if refused := operations.apply_in(session, gold, _operations(steps, sheet, plan)):
                raise ConflictError(f"The gold version was not saved: {min(refused.values())}.")
        session.merge(AdjudicationRow(document_id=id_, last_history_id=plan.last_history_id))


def copy_for_correction(database: Database, own: Layer, plan: GoldPlan) -> None:
    """Make the plan's events this person's unfinished version, in one step that can be undone."""
    with database.write() as session:
        sheet = Sheet(session, own.id, plan.document_id)
        # A document that has been begun is open to them, whoever it is assigned to.
        sheet.set_status(sheet.finished_version_id())
        steps: list[_Step] = [("reopen", STATUS_KEY, None), *_changes(sheet.decisions(), plan)]
        step = COPY_STEP + uuid.uuid4().hex
        copying = [
            each.model_copy(update={"step": step}) for each in _operations(steps, sheet, plan)
        ]
        if refused := operations.apply_in(session, own, copying):
            raise ConflictError(f"The gold version was not copied: {min(refused.values())}.")


_Step = tuple[Any, str, Decision | None]
"""An action, a key and a decision."""


def _changes(present: dict[str, Decision], plan: GoldPlan) -> Iterator[_Step]:
    """An event keeps its key for as long as it keeps its type and trigger."""
    spare: defaultdict[str, list[str]] = defaultdict(list)
    for key, each in present.items():
        if each.verdict == "confirmed" and each.event.type in plan.type_ids:
            spare[key_of(each.event)].append(key)
    for event in plan.events:
        decision, name = Decision(verdict="confirmed", event=event), key_of(event)
        if spare[name]:
            key = spare[name].pop(0)
            if present[key] != decision:
                yield "edit", key, decision
        else:
            yield "add", uuid.uuid4().hex, decision
    for keys in spare.values():
        for key in keys:
            yield "reject", key, Decision(verdict="rejected", event=present[key].event)


def _operations(steps: list[_Step], sheet: Sheet, plan: GoldPlan) -> list[Operation]:
    made: list[Operation] = []
    bases: dict[str, str] = {}
    for action, key, decision in steps:
        operation = Operation(
            id=uuid.uuid4().hex,
            document=plan.document_id,
            action=action,
            key=key,
            base=bases.get(key) or sheet.row_version(key),
            version=plan.version_id,
            decision=decision,
        )
        bases[key] = operation.id
        made.append(operation)
    return made
