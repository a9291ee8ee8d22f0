"""Annotators' work as it stood when its document was first adjudicated. Labels are ids.

What they change afterwards may follow from the adjudication, and so says nothing of agreement.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import func, select

from db import annotations, doubts, ontologies
from db.decisions import Decision, event_of
from db.finishers import Finishers, Sides
from db.gold_writing import COPY_STEP
from db.history import versions
from db.history.plans import REORGANISE
from db.models import EventRow, HistoryRow
from db.operations import STATUS_KEY
from htr_core import Event
from htr_core.adjudication import Side

_Work = tuple[int, int]
"""A document id and a layer id."""


def sides(work: Finishers, document_ids: Sequence[int]) -> Iterator[tuple[int, Sides]]:
    """As `Finishers.sides`. Whoever finished only after the adjudication counts as they are,
    unless they began from a copy of gold. Then they are left out.
    """
    for batch in annotations.batches(document_ids):
        earlier = _states_before_changes(work, batch)
        events = _events(work, earlier)
        copies = _copies_of_gold(work, batch) - earlier.keys()
        for id_, every in work.sides(batch):
            found = {each: side for each, side in every.items() if (id_, each) not in copies}
            for layer_id, side in found.items():
                if states := earlier.get((id_, layer_id)):
                    missed = ontologies.types_missed(work.latest.gaps, states.get(STATUS_KEY))
                    then = side.document.model_copy(update={"events": events[id_, layer_id]})
                    found[layer_id] = Side(then, {*side.unchecked, *missed})
            yield id_, found


def _copies_of_gold(work: Finishers, batch: Sequence[int]) -> set[_Work]:
    row = HistoryRow
    query = select(row.document_id, row.layer_id).where(row.document_id.in_(batch))
    rows = work.session.execute(query.where(row.step.startswith(COPY_STEP)))
    return {(document_id, layer_id) for document_id, layer_id in rows}


def _states_before_changes(work: Finishers, batch: Sequence[int]) -> dict[_Work, dict[str, Any]]:
    """By key, what each decision or status was before the first change since the adjudication."""
    row = HistoryRow
    first = select(row.document_id, func.min(row.id).label("id")).group_by(row.document_id)
    adjudicated = first.where(row.layer_id == work.gold_id, row.document_id.in_(batch)).subquery()
    since = (row.document_id == adjudicated.c.document_id) & (row.id > adjudicated.c.id)
    query = select(row.document_id, row.layer_id, row.key, row.before).join(adjudicated, since)
    query = query.where(row.layer_id.in_(work.names), row.action != REORGANISE)
    found: defaultdict[_Work, dict[str, Any]] = defaultdict(dict)
    for document_id, layer_id, key, before in work.session.execute(query.order_by(row.id)):
        if not key.startswith(doubts.KEY_PREFIX):
            found[document_id, layer_id].setdefault(key, before)
    return {each: states for each, states in found.items() if states.get(STATUS_KEY, True)}


def _events(work: Finishers, earlier: dict[_Work, dict[str, Any]]) -> dict[_Work, list[Event]]:
    if not earlier:
        return {}
    merges = versions.standing_merges(work.session, work.project_id)
    found: dict[_Work, list[Event]] = {}
    for each, states in earlier.items():
        stored = (state for key, state in states.items() if state and key != STATUS_KEY)
        decisions = (versions.forwarded(Decision.model_validate(one), merges) for one in stored)
        found[each] = [one.event for one in decisions if one.verdict == "confirmed"]
    query = select(EventRow).where(EventRow.document_id.in_({id_ for id_, _ in earlier}))
    for row in work.session.scalars(query):
        each = row.document_id, row.layer_id
        if each in earlier and row.key not in earlier[each]:
            found[each].append(event_of(row))
    return {each: work.current(events) for each, events in found.items()}
