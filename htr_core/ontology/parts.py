"""Which parts differ between two ontologies, and carrying that difference to a third."""

from typing import Any

from htr_core.ontology.model import Ontology

LISTS = ("event_types", "entity_types", "attributes")


def by_id(parts: list[Any]) -> dict[str, Any]:
    return {each.id: each for each in parts}


def differing(old: Ontology, new: Ontology, name: str = "event_types") -> dict[str, str]:
    """The names, by id, of what was added, changed or removed in one of the `LISTS`."""
    before, after = by_id(getattr(old, name)), by_id(getattr(new, name))
    return {
        id_: part.name
        for id_, part in (before | after).items()
        if before.get(id_) != after.get(id_)
    }


def carry_over(old: Ontology, new: Ontology, onto: Ontology) -> Ontology:
    """`onto`, with every part that differs between `old` and `new` as `new` has it."""
    if onto == old:
        return new
    data: dict[str, Any] = {"name": onto.name if old.name == new.name else new.name}
    for name in LISTS:
        changed = differing(old, new, name)
        parts = [each for each in getattr(onto, name) if each.id not in changed]
        for place, part in enumerate(getattr(new, name)):
            if part.id in changed:
                parts.insert(place, part)
        data[name] = [each.model_dump() for each in parts]
    return Ontology.from_data(data)
