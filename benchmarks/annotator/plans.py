"""The cheapest actions that the annotator finds to arrive at one gold event. Labels are ids."""

from collections.abc import Callable
from dataclasses import dataclass, replace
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
    saved: tuple[Event, ...] = ()
    """The event after each change."""
    uses_shift: bool = False

    @property
    def actions(self) -> int:
        return self.on_trigger + self.on_arguments

    def with_trigger(self, actions: int, event: Event) -> Self:
        saved = (*self.saved, event)
        return replace(self, event=event, saved=saved, on_trigger=self.on_trigger + actions)

    def with_arguments(self, actions: int, arguments: list[Argument], shift: bool = False) -> Self:
        return replace(
            self.with_trigger(0, self.event.model_copy(update={"arguments": arguments})),
            on_arguments=self.on_arguments + actions,
            uses_shift=self.uses_shift or shift,
        )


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
        proposal = self.propose(gold.trigger, None)
        by_type = (
            proposal.by_type | {proposal.event.type: proposal.event.arguments} if proposal else {}
        )
        plans = [
            self._complete(Plan(bare).with_trigger(1 + self.to_find_type(gold.type), bare), gold)
        ]
        if proposal and gold.type in by_type:
            start = Plan(bare).with_trigger(
                2, bare.model_copy(update={"arguments": by_type[gold.type]})
            )
            plans.append(self._complete(start, gold))
            # A correction with Shift takes the event on the card, so the key for that is saved.
            if gold.type == proposal.event.type:
                mended = plans[-1], self._mend(start, gold, [])
                plans += [replace(each, on_trigger=1) for each in mended if each.uses_shift]
        return min(plans, key=lambda plan: plan.actions)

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
        if _labelled(gold.arguments) <= has or not (
            proposal := self.propose(gold.trigger, gold.type)
        ):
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
                plan = self._supply(plan, argument, wanted, offers)
        for spare in [a for a in plan.event.arguments if (a.role, a.span) not in wanted]:
            kept = [each for each in plan.event.arguments if each is not spare]
            plan = plan.with_arguments(1, kept, shift=True)
        return plan

    def _supply(
        self, plan: Plan, new: Argument, wanted: set[tuple[str, Span]], offers: list[Argument]
    ) -> Plan:
        """Take it if it is offered, else select it with Shift, else select it and name its role."""
        event, present = plan.event, plan.event.arguments
        event_type = keys.type_of(self.ontology, event.type)
        touched = [each for each in present if overlap(each.span, new.span)]
        if (new.role, new.span) in _labelled(offers) and not _labelled(touched) & wanted:
            return plan.with_arguments(1, _replacing(present, [new]))

        def relabel(argument: Argument) -> int:
            return argument.role != new.role and keys.to_change_role(event_type, argument, new.role)

        nearest = _nearest(event, new.span)
        if nearest and (nearest.role, nearest.span) not in wanted:
            changed = [new if each is nearest else each for each in present]
            if nearest.span == new.span:  # a click on its role, and a number
                return plan.with_arguments(1 + keys.to_pick_role(event_type, new.role), changed)
            return plan.with_arguments(1 + relabel(nearest), changed, shift=True)
        if touched or overlap(event.trigger, new.span):
            actions = 1 + keys.to_give_role(event_type, event, new.role)
            return plan.with_arguments(actions, [*present, new])
        guess = self.propose_role(event.trigger, event.type, new.span)
        actions = 1 + (relabel(guess) if guess else keys.to_pick_role(event_type, new.role))
        return plan.with_arguments(actions, [*present, new], shift=True)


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
