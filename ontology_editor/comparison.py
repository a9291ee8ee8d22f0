"""What differs between two extractions from one analysis. Labels are compared by id."""

from dataclasses import dataclass

import numpy as np

from htr_core import Event, EventType
from htr_core.documents import Span
from ontology_editor.findings import Findings


@dataclass(frozen=True)
class Comparison:
    gained: Findings
    lost: Findings
    moved_from: Findings
    moved_to: Findings
    """The triggers of `moved_from`, row for row, under their new types."""

    def of_type(self, type_id: str) -> "Comparison":
        """What one type gained and lost, and what moved into or out of it."""
        involved = self.moved_from.is_of(type_id) | self.moved_to.is_of(type_id)
        return Comparison(
            self.gained.of_type(type_id),
            self.lost.of_type(type_id),
            self.moved_from.only(involved),
            self.moved_to.only(involved),
        )


@dataclass(frozen=True)
class RoleChange:
    """An argument's role names before and after. None where it was no argument."""

    span: Span
    before: str | None
    after: str | None


def compare(before: Findings, after: Findings) -> Comparison:
    old, new = before.triggers, after.triggers
    stayed = np.isin(old.words, new.words)
    was_there = np.isin(new.words, old.words)
    places = {each.id: at for at, each in enumerate(after.ontology.event_types)}
    new_places = np.array([places.get(each.id, -1) for each in before.ontology.event_types], int)
    moved = new_places[old.types[stayed]] != new.types[was_there]
    return Comparison(
        gained=after.only(~was_there),
        lost=before.only(~stayed),
        moved_from=before.only(np.flatnonzero(stayed)[moved]),
        moved_to=after.only(np.flatnonzero(was_there)[moved]),
    )


def compare_roles(before: Findings, after: Findings) -> list[list[RoleChange]]:
    """For each row of two findings that hold the same triggers."""
    changes = []
    for row, (old_event, new_event) in enumerate(zip(before.events(), after.events(), strict=True)):
        old = _roles_by_head(old_event, before.type_at(row))
        new = _roles_by_head(new_event, after.type_at(row))
        differing = []
        for head, (span, _, _) in sorted((old | new).items()):
            _, old_id, old_name = old.get(head, (span, None, None))
            _, new_id, new_name = new.get(head, (span, None, None))
            if old_id != new_id:
                differing.append(RoleChange(span, old_name, new_name))
        changes.append(differing)
    return changes


def _roles_by_head(event: Event, event_type: EventType) -> dict[Span, tuple[Span, str, str]]:
    ids = {role.name: role.id for role in event_type.roles}
    return {
        each.head or each.span: (each.span, ids[each.role], each.role) for each in event.arguments
    }
