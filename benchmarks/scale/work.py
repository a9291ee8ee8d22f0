"""Weeks of a team's decisions, written straight into the tables that Review would have filled."""

import random
import uuid
from collections import defaultdict
from datetime import timedelta
from typing import Any

from sqlalchemy import insert, select

from db import Database, ontologies, suggestions
from db.decisions import Decision
from db.models import (
    ArgumentRow,
    EventRow,
    HistoryRow,
    MentionRow,
    RejectionRow,
    StatusRow,
    SuggestionRow,
)
from db.models.base import now
from db.operations import STATUS_KEY
from db.projects import Layer
from db.team.assigning import Plan
from htr_core import Event

_TABLES = (StatusRow, EventRow, MentionRow, ArgumentRow, RejectionRow, HistoryRow)
_SLIPS = 0.05
_SPELL = timedelta(days=30)


def verdict_on(suggestion: Event, chance: random.Random) -> Decision:
    """The unsure ones are rejected, but for a few slips, so that annotators sometimes differ."""
    event = suggestion.model_copy(update={"score": None, "reason": None})
    event.arguments = [
        each.model_copy(update={"score": None, "reason": None}) for each in event.arguments
    ]
    if ((suggestion.score or 0) < 0.4) != (chance.random() < _SLIPS):
        return Decision(verdict="rejected", event=event, suggestion=suggestion)
    event.origin = "accepted"
    return Decision(verdict="confirmed", event=event, suggestion=suggestion)


def add_work(database: Database, layers: list[Layer], plan: Plan, decisions: int) -> None:
    """Finishes the plan's documents in order, in an otherwise unworked workspace."""
    version_id = ontologies.latest(database, layers[0].project_id).id
    by_id, rows = {each.id: each for each in layers}, _Rows(version_id, _SPELL / decisions)
    with database.write() as session:
        for document_id in sorted(plan):
            stored = select(SuggestionRow.event).filter_by(document_id=document_id)
            events = [Event.model_validate(each) for each in session.scalars(stored)]
            for layer_id in plan[document_id]:
                rows.finish(by_id[layer_id], document_id, events)
            if len(rows.tables[EventRow]) + len(rows.tables[RejectionRow]) >= decisions:
                break
        for table in _TABLES:
            session.execute(insert(table), rows.tables[table])


class _Rows:
    def __init__(self, version_id: int, pace: timedelta) -> None:
        self.tables: defaultdict[object, list[dict[str, Any]]] = defaultdict(list)
        self._version_id, self._pace, self._time = version_id, pace, now() - 2 * _SPELL
        self._chance = random.Random(0)

    def finish(self, layer: Layer, document_id: int, events: list[Event]) -> None:
        scope = {"layer_id": layer.id, "document_id": document_id}

        def log(action: str, key: str, after: object) -> None:
            self._time += self._pace
            entry = {"operation_id": uuid.uuid4().hex, "user_id": layer.user_id}
            entry |= {"version_id": self._version_id, "created": self._time}
            self._add(HistoryRow, **scope, **entry, action=action, key=key, after=after)

        for event in events:
            decision, key = verdict_on(event, self._chance), suggestions.key_of(event)
            dumped = decision.model_dump(exclude_defaults=True)
            shared = scope | {"key": key, "type_id": event.type, "suggestion": dumped["suggestion"]}
            shared |= {"start": event.trigger[0], "end": event.trigger[1]}
            if decision.verdict == "rejected":
                self._add(RejectionRow, **shared, event=dumped["event"])
            else:
                id_ = self._add(EventRow, **shared, attributes=event.attributes, origin="accepted")
                for each in event.arguments:
                    mention = self._add(MentionRow, **scope, start=each.span[0], end=each.span[1])
                    self._add(ArgumentRow, event_id=id_, mention_id=mention, role_id=each.role)
            log("reject" if decision.verdict == "rejected" else "accept", key, dumped)
        self._add(StatusRow, **scope, finished_version_id=self._version_id)
        log("finish", STATUS_KEY, self._version_id)

    def _add(self, table: object, **columns: Any) -> int:
        rows = self.tables[table]
        rows.append(columns | {"id": len(rows) + 1})
        return len(rows)
