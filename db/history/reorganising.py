"""The plan for renaming, moving, merging, splitting or deleting a type or a role."""

from sqlalchemy.orm import Session

from db import ontologies
from db.history.changes import Change, Merge, MoveRole, Split, queued
from db.history.plans import Plan, decisions_in, gaps_after
from htr_core import Ontology
from htr_core.errors import OntologyError


def plan(change: Change, session: Session, project_id: int) -> Plan:
    base = ontologies.latest_in(session, project_id)
    edited = base.ontology.model_copy(deep=True)
    summary = change.edit(edited)
    ontology = Ontology.from_data(edited.model_dump())
    if ontology == base.ontology:
        raise OntologyError("That would change nothing. Choose another name or place.")
    result = Plan(base, summary, ontology, base.threshold, dict(base.gaps), change=change)
    if isinstance(change, Merge | Split):
        result.rewrites = [
            (row, after)
            for row, before in decisions_in(session, project_id, [change.type_id])
            if (after := change.rewrite(before, summary)) != before
        ]
    if isinstance(change, Merge):
        result.merge, result.gaps = change, gaps_after(change, base.gaps)
        if not change.role_id:
            _queue_twins(session, project_id, change, result)
    elif isinstance(change, Split) and not change.role_id:
        result.gaps[change.new_id] = base.gaps.get(change.type_id, [])
    elif isinstance(change, MoveRole):
        # The target's events have never been looked at for this role.
        result.rewrites = [
            (row, queued(before, [change.to_type_id], summary))
            for row, before in decisions_in(session, project_id, [change.to_type_id])
            if before.verdict == "confirmed"
        ]
    return result


def _queue_twins(session: Session, project_id: int, merge: Merge, result: Plan) -> None:
    """Words that had an event of both types now have two of one. A person chooses which stays."""
    taken = {
        (row.layer_id, row.document_id, decision.event.trigger)
        for row, decision in decisions_in(session, project_id, [merge.into_id])
        if decision.verdict == "confirmed"
    }
    why = f"{result.summary}, and these words had an event of each. Reject one"
    for index, (row, after) in enumerate(result.rewrites):
        if (row.layer_id, row.document_id, after.event.trigger) in taken:
            result.rewrites[index] = row, queued(after, [merge.into_id], why)
