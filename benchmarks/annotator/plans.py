"""The cheapest actions that the annotator finds to arrive at one gold event. Labels are ids."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from benchmarks.annotator import keys
from htr_core import Argument, Event, Ontology
from htr_core.documents import Span, overlap
from review.proposals import Proposal


@dataclass(frozen=True)
class Plan:
    event: Event
    """As it stands on the card."""
    on_trigger: int = 0
    on_arguments: int = 0
    saved: tuple[Event, ...] = field(default=())
    """The event after each change."""

    @property
    def actions(self) -> int:
        return self.on_trigger + self.on_arguments

    def with_trigger(self, actions: int, event: Event) -> Self:
        return type(self)(event, self.on_trigger + actions, self.on_arguments, (*self.saved, event))

    def with_arguments(self, actions: int, arguments: list[Argument]) -> Self:
        event = self.event.model_copy(update={"arguments": arguments})
        return type(self)(event, self.on_trigger, self.on_arguments + actions, (*self.saved, event))


@dataclass(frozen=True)
class Planner:
    """For one document. On a blank page, both functions answer None."""

    ontology: Ontology
    to_find_type: Callable[[str], int]
    propose: Callable[[Span, str | None], Proposal | None]
    propose_role: Callable[[Span, str, Span], Argument | None]

    def add(self, gold: Event) -> Plan:
        """Select the trigger, then take a proposed type with its arguments, or find the type."""
        bare = Event(type=gold.type, trigger=gold.trigger)
        starts = [Plan(bare).with_trigger(1 + self.to_find_type(gold.type), bare)]
        if proposal := self.propose(gold.trigger, None):
            by_type = proposal.by_type | {proposal.event.type: proposal.event.arguments}
            if gold.type in by_type:
                taken = bare.model_copy(update={"arguments": by_type[gold.type]})
                starts.append(Plan(bare).with_trigger(2, taken))
        return min((self._complete(each, gold) for each in starts), key=lambda plan: plan.actions)

    def correct(self, suggestion: Event, gold: Event) -> Plan | None:
        """None where a selection with Shift would not move the suggestion's trigger."""
        plan = Plan(suggestion)
        if suggestion.trigger != gold.trigger:
            if not overlap(suggestion.trigger, gold.trigger) or _nearest(suggestion, gold.trigger):
                return None
            plan = plan.with_trigger(1, suggestion.model_copy(update={"trigger": gold.trigger}))
        if suggestion.type != gold.type:
            others = suggestion.reason.runners_up[: keys.RUNNERS_UP] if suggestion.reason else []
            is_listed = any(each.label == gold.type for each in others)
            actions = 1 if is_listed else self.to_find_type(gold.type)
            plan = plan.with_trigger(actions, keys.retyped(self.ontology, plan.event, gold.type))
        return self._complete(plan, gold)

    def _complete(self, plan: Plan, gold: Event) -> Plan:
        """With or without `Y`, which takes all of the proposed arguments that the event lacks."""
        has = _labelled(plan.event.arguments)
        proposal = (
            None if _labelled(gold.arguments) <= has else self.propose(gold.trigger, gold.type)
        )
        if not proposal:
            return self._mend(plan, gold, [])
        lacking = [each for each in proposal.event.arguments if (each.role, each.span) not in has]
        others = [each for each in proposal.offers if (each.role, each.span) not in has]
        offers = [*lacking, *others][: keys.OFFERS_SHOWN]
        starts = [plan, plan.with_arguments(1, _replacing(plan.event.arguments, lacking))]
        return min((self._mend(each, gold, offers) for each in starts), key=lambda p: p.actions)

    def _mend(self, plan: Plan, gold: Event, offers: list[Argument]) -> Plan:
        wanted = _labelled(gold.arguments)
        for argument in gold.arguments:
            if (argument.role, argument.span) not in _labelled(plan.event.arguments):
                plan = plan.with_arguments(*self._supply(plan.event, argument, wanted, offers))
        for spare in [a for a in plan.event.arguments if (a.role, a.span) not in wanted]:
            plan = plan.with_arguments(1, [a for a in plan.event.arguments if a is not spare])
        return plan

    def _supply(
        self, event: Event, new: Argument, wanted: set[tuple[str, Span]], offers: list[Argument]
    ) -> tuple[int, list[Argument]]:
        """The actions that put one argument in place, and the event's arguments after them."""
        event_type, present = keys.type_of(self.ontology, event.type), event.arguments
        touched = [each for each in present if overlap(each.span, new.span)]
        if (new.role, new.span) in _labelled(offers) and not _labelled(touched) & wanted:
            return 1, _replacing(present, [new])
        nearest = _nearest(event, new.span)
        if nearest and (nearest.role, nearest.span) not in wanted:
            # Its edges move, or it only takes the focus. A click on its role does that too.
            relabel = nearest.role != new.role and keys.to_change_role(
                event_type, nearest, new.role
            )
            actions = 2 if nearest.span == new.span else 1 + relabel
            return actions, [new if each is nearest else each for each in present]
        is_clear = not touched and not overlap(event.trigger, new.span)
        if is_clear and (guess := self.propose_role(event.trigger, event.type, new.span)):
            relabel = guess.role != new.role and keys.to_change_role(event_type, guess, new.role)
            return 1 + relabel, [*present, new]
        return 1 + keys.to_give_role(event_type, event, new.role), [*present, new]


def _labelled(arguments: list[Argument]) -> set[tuple[str, Span]]:
    return {(each.role, each.span) for each in arguments}


def _replacing(present: list[Argument], new: list[Argument]) -> list[Argument]:
    return [*(a for a in present if not any(overlap(a.span, b.span) for b in new)), *new]


def _nearest(event: Event, span: Span) -> Argument | None:
    """The argument that would take these edges. None if the trigger would, or nothing."""
    best = max(event.arguments, key=lambda each: keys.share_of(each.span, span), default=None)
    if best and keys.share_of(best.span, span) > keys.share_of(event.trigger, span):
        return best
    return None
