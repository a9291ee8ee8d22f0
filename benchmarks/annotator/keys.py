"""What Review's keys cost, as docs/reviewing.md lists them. A key or a selection is one action."""

import re

from htr_core import Event, EventType, Ontology
from htr_core.documents import Argument, Span

OFFERS_SHOWN = 5
RUNNERS_UP = 4
"""On the keys 1 to 4."""
_ROLE_KEYS = 6
_NUMBERED_IN_A_LIST = 10


def to_find_type(ontology: Ontology, type_id: str) -> int:
    """`T`, then the type's number, or else the fewest letters and arrows, and `Enter`."""
    types = ontology.event_types
    wanted = next(each for each in types if each.id == type_id)
    if types.index(wanted) < _NUMBERED_IN_A_LIST:
        return 2
    texts = [_simple(text) for text in (wanted.name, *wanted.anchors)]
    queries = {text[at : at + n] for text in texts for at in range(len(text)) for n in (1, 2, 3)}
    return 2 + min(
        len(query) + found.index(wanted)
        for query in queries
        if wanted in (found := _search(types, query))
    )


def to_give_role(event_type: EventType, event: Event, role_id: str) -> int:
    """For selected words: the role's own key, or `R` and its number."""
    roles = [each.id for each in event_type.roles]
    if len(roles) > _ROLE_KEYS:
        filled = {each.role for each in event.arguments}
        roles.sort(key=filled.__contains__)
    return 1 if role_id in roles[:_ROLE_KEYS] else 2


def to_pick_role(event_type: EventType, role_id: str) -> int:
    """From the list that a selection with Shift opens when nothing is proposed."""
    return 1 if role_id in [each.id for each in event_type.roles[:_NUMBERED_IN_A_LIST]] else 2


def to_change_role(event_type: EventType, argument: Argument, role_id: str) -> int:
    """For the argument in focus: a runner-up's key, or a click on the role and a number."""
    ranked = [each.label for each in argument.reason.runners_up] if argument.reason else []
    others = dict.fromkeys([*ranked, *(each.id for each in event_type.roles)])
    return 1 if role_id in [each for each in others if each != argument.role][:RUNNERS_UP] else 2


def share_of(first: Span, second: Span) -> float:
    """A selection with Shift gives its edges to the span that it shares most with."""
    shared = min(first[1], second[1]) - max(first[0], second[0])
    return max(shared, 0) / (max(first[1], second[1]) - min(first[0], second[0]))


def retyped(ontology: Ontology, event: Event, type_id: str) -> Event:
    """Arguments stay where the new type has a role of the same name or group."""
    old, new = (type_of(ontology, each).roles for each in (event.type, type_id))
    heirs = {
        role.id: heir.id
        for role in old
        for heir in sorted(new, key=lambda each: each.name == role.name)
        if heir.name == role.name or (role.group and heir.group == role.group)
    }
    kept = [Argument(role=heirs[a.role], span=a.span) for a in event.arguments if a.role in heirs]
    return event.model_copy(update={"type": type_id, "arguments": kept})


def type_of(ontology: Ontology, type_id: str) -> EventType:
    return next(each for each in ontology.event_types if each.id == type_id)


def _search(types: list[EventType], query: str) -> list[EventType]:
    def tests(each: EventType) -> list[bool]:
        last = _simple(each.name.split(":")[-1])
        in_anchors = any(_simple(anchor).startswith(query) for anchor in each.anchors)
        return [last == query, last.startswith(query), query in _simple(each.name), in_anchors]

    return sorted((each for each in types if any(tests(each))), key=lambda t: tests(t).index(True))


def _simple(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
