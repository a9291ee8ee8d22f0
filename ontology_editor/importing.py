"""Matches the labels of an imported ontology with those of the draft."""

from collections.abc import Sequence

from htr_core import Ontology
from htr_core.ontology import Attribute, EntityType, EventType, Role, new_id

_Label = EventType | Role | EntityType | Attribute


def keep_ids(imported: Ontology, draft: Ontology) -> None:
    """Give imported labels the ids of their namesakes in the draft, which annotations point at."""
    _adopt_ids(imported.event_types, draft.event_types)
    _adopt_ids(imported.entity_types, draft.entity_types)
    _adopt_ids(imported.attributes, draft.attributes)
    roles = {each.id: each.roles for each in draft.event_types}
    for event_type in imported.event_types:
        _adopt_ids(event_type.roles, roles.get(event_type.id, []))


def _adopt_ids(imported: Sequence[_Label], existing: Sequence[_Label]) -> None:
    """An id that the draft knows outranks a name, so that a file can rename a label."""
    by_name = {each.name: each.id for each in existing}
    known = set(by_name.values())
    adopting = [each for each in imported if each.id not in known and each.name in by_name]
    holders = {each.id: each for each in imported}
    for label in adopting:
        label.id = by_name[label.name]
        if label.id in holders:
            holders[label.id].id = new_id()
