"""The plan that takes one version back. It becomes a new version, and erases nothing."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import ontologies
from db.decisions import Decision
from db.errors import ConflictError
from db.history import versions
from db.history.changes import Delete, Merge, MoveRole, Split, queued
from db.history.plans import REORGANISE, Plan, decisions_in, gaps_after
from db.history.versions import Entry
from db.models import HistoryRow
from htr_core.ontology.parts import by_id, carry_over, differing


def plan(number: int, session: Session, project_id: int) -> Plan:
    """What that version changed returns to how it was just before. All else stays."""
    entries = versions.list_in(session, project_id)
    entry, since = entries[number - 1], entries[number - 1 :]
    if not entry.can_be_undone:
        raise ConflictError(f"Version {number} is the first, is an undo, or has been undone.")
    before, after, base = (
        ontologies.version_in(session, each.id)
        for each in (entries[number - 2], entry, entries[-1])
    )
    touched = differing(before.ontology, after.ontology).keys() | entry.relabelled_types
    for later in reversed(since[1:]):
        if later.relabelled_types & touched:
            raise ConflictError(f"Undo version {later.number} first: {later.summary}.")

    result = Plan(
        base,
        f"Undid version {number}" + (f": {entry.summary}" if entry.summary else ""),
        carry_over(after.ontology, before.ontology, base.ontology),
        base.threshold if before.threshold == after.threshold else before.threshold,
        dict(base.gaps),
        undoes=number,
    )
    if isinstance(entry.change, Split):
        result.merge = entry.change.rejoined()
        result.gaps = gaps_after(result.merge, base.gaps)
    present = by_id(base.ontology.event_types)
    for type_id in touched:
        # Documents finished since then were finished for another meaning, or for none.
        redefined = any(each.id in base.gaps.get(type_id, []) for each in entries[number - 2 :])
        if (
            redefined
            or type_id not in present
            or isinstance(entry.change, Merge | Delete | MoveRole)
        ):
            result.gaps[type_id] = before.gaps.get(type_id, []) + [each.id for each in since]
    if entry.change:
        _take_back(session, project_id, entry, touched, result)
    return result


def _take_back(
    session: Session, project_id: int, entry: Entry, type_ids: set[str], result: Plan
) -> None:
    """A decision that somebody has changed since then keeps their change."""
    query = select(HistoryRow).filter_by(version_id=entry.id, action=REORGANISE)
    made = {(each.layer_id, each.document_id, each.key): each for each in session.scalars(query)}
    for row, now in decisions_in(session, project_id, type_ids):
        rewrite = made.get((row.layer_id, row.document_id, row.key))
        if rewrite and Decision.model_validate(rewrite.after) == now:
            wanted = Decision.model_validate(rewrite.before)
        elif result.merge:
            wanted = result.merge.rewrite(now, result.summary)
        elif rewrite and isinstance(entry.change, Merge):
            wanted = queued(now, sorted(type_ids), result.summary)
        else:
            continue
        if wanted != now:
            result.rewrites.append((row, wanted))
