"""Works through one document, and sends what it does as the browser would."""

import uuid
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from benchmarks.annotator.plans import Plan, Planner
from db import operations, review
from db.decisions import Decision
from db.operations import Operation
from htr_core import Argument, Event
from htr_core.documents import Origin

_CHEAPEST_REDO = 3  # reject, select, and take or correct the proposal


@dataclass
class Sitting:
    view: review.View
    planner: Planner
    actions: Counter[str] = field(default_factory=Counter)
    operations: list[Operation] = field(default_factory=list)
    _row_versions: dict[str, str] = field(default_factory=dict)

    def annotate(self, gold: list[Event]) -> None:
        """Decide the suggestions in reading order, add the missed events, and finish."""
        missed = list(gold)
        shown = sorted(self.view.suggestions.items(), key=lambda each: each[1].trigger)
        for position, (key, suggestion) in enumerate(shown, start=1):
            moving_on = int(position < len(shown))
            if chosen := self._best_use(suggestion, missed, moving_on):
                plan, event = chosen
                missed.remove(event)
                self._save(key, plan, suggestion)
                if not plan.saved:
                    self._decide("accept", key, suggestion, "accepted", suggestion)
                self.actions["accepting and moving on"] += moving_on or not plan.saved
            else:
                self._decide("reject", key, suggestion, "accepted", suggestion)
                self.actions["rejecting"] += 1
        for event in missed:
            self._save(uuid.uuid4().hex, self.planner.add(event), None)
        self._send("finish", operations.STATUS_KEY)
        self.actions["finishing"] += 1

    def _best_use(
        self, suggestion: Event, missed: list[Event], moving_on: int
    ) -> tuple[Plan, Event] | None:
        """The gold event to make of it, unless rejecting it and starting afresh is cheaper."""
        plans = [(p, gold) for gold in missed if (p := self.planner.correct(suggestion, gold))]
        if not plans:
            return None
        plan, gold = min(plans, key=lambda each: each[0].actions)
        cost = plan.actions + moving_on
        if cost > _CHEAPEST_REDO and cost > 1 + self.planner.add(gold).actions:
            return None
        return plan, gold

    def _save(self, key: str, plan: Plan, suggestion: Event | None) -> None:
        self.actions["triggers and types"] += plan.on_trigger
        self.actions["arguments"] += plan.on_arguments
        for event in plan.saved:
            action = "edit" if suggestion or key in self._row_versions else "add"
            self._decide(action, key, event, "corrected" if suggestion else "hand-made", suggestion)

    def _decide(
        self, action: str, key: str, event: Event, origin: Origin, suggestion: Event | None
    ) -> None:
        arguments = [Argument(role=each.role, span=each.span) for each in event.arguments]
        decided = Event(type=event.type, trigger=event.trigger, arguments=arguments, origin=origin)
        decision = Decision(
            verdict="rejected" if action == "reject" else "confirmed",
            event=decided,
            suggestion=suggestion,
        )
        self._send(action, key, decision=decision)

    def _send(self, action: str, key: str, **details: Any) -> None:
        base, self._row_versions[key] = self._row_versions.get(key), uuid.uuid4().hex
        stamp = self.view.stamp
        self.operations.append(
            Operation.model_validate(
                {"id": self._row_versions[key], "document": self.view.id, "action": action}
                | {"key": key, "base": base, "version": stamp.version, "round": stamp.round}
                | details
            )
        )
