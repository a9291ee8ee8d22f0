"""Small edits of an ontology, in place: for `drafts.apply`, or to try on a copy."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from db import ConflictError
from htr_core import Document, EventType, Ontology
from htr_core.documents import Span
from htr_core.errors import HtrError
from htr_core.ontology import new_id
from htr_core.ontology.from_corpus import usual_group
from ontology_editor.sentences import starred

Path = tuple[str, ...]
"""Lists and ids in turn, from the top, such as `("event_types", type_id, "roles", role_id)`."""


class Field(NamedTuple):
    owner: Path
    name: str


class ClashError(HtrError):
    """Two people changed one field. The first value stands until the second person chooses."""

    def __init__(self, theirs: Any, yours: Any) -> None:
        self.theirs, self.yours = theirs, yours
        super().__init__(
            f"Somebody else has just changed this to “{in_words(theirs)}”, "
            f"so “{in_words(yours)}” was not saved."
        )


class RemovedError(ConflictError):
    """What was being edited has left the draft."""


def in_words(value: str | list[str] | None) -> str:
    return " | ".join(value) if isinstance(value, list) else value or ""


def type_path(type_id: str) -> Path:
    return "event_types", type_id


def part(ontology: Ontology, path: Path) -> Any:
    """The type, role, entity type or attribute at a path. The empty path is the ontology."""
    found: Any = ontology
    for name, wanted in zip(path[::2], path[1::2], strict=True):
        found = next((each for each in getattr(found, name) if each.id == wanted), None)
        if found is None:
            raise RemovedError(
                "Somebody else has just deleted what you were editing, so your change was not "
                "saved. Add it again, or restore it on the History page."
            )
    return found


def set_field(ontology: Ontology, field: Field, seen: Any, value: Any) -> None:
    """Raises `ClashError` unless the field still holds what its editor has `seen`."""
    owner = part(ontology, field.owner)
    if (theirs := getattr(owner, field.name)) not in (seen, value):
        raise ClashError(theirs, value)
    setattr(owner, field.name, value)
    if field.name == "name" and field.owner[:1] == ("entity_types",):
        _replace_entity_type(ontology, theirs, [value])


def swap_entries(ontology: Ontology, field: Field, old: Sequence[str], new: Sequence[str]) -> None:
    """Remove and add entries of a list, leaving those that others have put there."""
    owner = part(ontology, field.owner)
    kept = [entry for entry in getattr(owner, field.name) if entry not in old]
    setattr(owner, field.name, list(dict.fromkeys([*kept, *new])))


def add_part(ontology: Ontology, field: Field, **values: Any) -> str:
    """Append a type, role, entity type or attribute to its list, and return its id."""
    siblings = getattr(part(ontology, field.owner), field.name)
    # Checked within the whole ontology, so that a message can say what is wrong and where.
    holder = data = ontology.model_dump()
    for name, wanted in zip(field.owner[::2], field.owner[1::2], strict=True):
        holder = next(each for each in holder[name] if each["id"] == wanted)
    if field.name == "roles":
        values = {"group": usual_group(values["name"]), **values}
    holder[field.name].append({"id": (id_ := new_id()), **values})
    siblings.append(part(Ontology.from_data(data), (*field.owner, field.name, id_)))
    return id_


def remove_part(ontology: Ontology, path: Path) -> None:
    removed = part(ontology, path)
    getattr(part(ontology, path[:-2]), path[-2]).remove(removed)
    if path[0] == "entity_types":
        _replace_entity_type(ontology, removed.name, [])


def add_type(ontology: Ontology, name: str, **values: Any) -> str:
    """Returns the new type's id. `values` are other fields of `EventType`, such as `anchors`."""
    return add_part(ontology, Field((), "event_types"), name=name, **values)


def add_anchors(ontology: Ontology, type_id: str, anchors: Sequence[str]) -> None:
    swap_entries(ontology, Field(type_path(type_id), "anchors"), [], anchors)


def remove_anchors(ontology: Ontology, type_id: str, anchors: Sequence[str]) -> None:
    swap_entries(ontology, Field(type_path(type_id), "anchors"), anchors, [])


def mark(
    ontology: Ontology, type_id: str, uses: Sequence[tuple[Document, Span]], right: bool | None
) -> None:
    """Make triggers examples of a type, counter-examples if not `right`, or neither for None."""
    sentences = [starred(document, span) for document, span in uses]
    for name, verdict in (("examples", True), ("counter_examples", False)):
        old, new = ([], sentences) if right is verdict else (sentences, [])
        swap_entries(ontology, Field(type_path(type_id), name), old, new)


def verdict_on(event_type: EventType, document: Document, span: Span) -> bool | None:
    """What `mark` last made of a trigger."""
    sentence = starred(document, span)
    if sentence in event_type.counter_examples:
        return False
    return sentence in event_type.examples or None


def set_descriptions(
    ontology: Ontology, type_id: str, role_id: str, seen: list[str], descriptions: list[str]
) -> None:
    role = (*type_path(type_id), "roles", role_id)
    set_field(ontology, Field(role, "descriptions"), seen, descriptions)


def _replace_entity_type(ontology: Ontology, name: str, names: list[str]) -> None:
    """Roles refer to entity types by name."""
    for event_type in ontology.event_types:
        for role in event_type.roles:
            role.entity_types = [
                new for old in role.entity_types for new in (names if old == name else [old])
            ]
