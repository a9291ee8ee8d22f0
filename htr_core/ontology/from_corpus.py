"""An ontology, or more of one, from documents that are annotated already."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from htr_core.documents import Document
from htr_core.errors import OntologyError
from htr_core.ontology.census import Census, Label, Renames, renamed
from htr_core.ontology.fields import MAX_ANCHOR, MAX_ENTRIES, usable_name
from htr_core.ontology.model import Attribute, EntityType, EventType, Ontology, Role, new_id
from htr_core.ontology.timeml_attributes import TIMEML_VALUES
from htr_core.segmentation import stem_of
from htr_core.timeml import EVENT

MOST_ANCHORS = 8
_GROUPS = {"time": "time", "date": "time", "place": "place", "location": "place"}
# They refer back to an event, and would match everything.
_PRONOUNS = {"it", "its", "this", "that", "these", "those", "they", "them", "which", "what", "one"}
_Part = TypeVar("_Part", EventType, Role, EntityType, Attribute)


def ontology_of(documents: Iterable[Document]) -> Ontology:
    census = Census()
    for document in documents:
        census.add(document)
    if not census.uses:
        raise OntologyError("These documents have no events to take an ontology from.")
    found = in_use(census, census.completed(Ontology(), {}))
    found.attributes = [each for each in found.attributes if each.name not in TIMEML_VALUES]
    return found


def in_use(census: Census, renames: Renames) -> Ontology:
    """Every label, with each type's most frequent triggers as its anchors."""
    triggers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    roles: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)
    values: defaultdict[str, set[str]] = defaultdict(set)
    for label, _ in census.uses.most_common():
        name = renamed(label, renames)
        if label.kind == "event type":
            triggers[name] += census.triggers[label.name]
        elif label.kind == "attribute":
            values[name].update(map(usable_name, census.values[label.name]))
        elif label.kind == "role":
            own = roles[renamed(Label("event type", label.event_type), renames)]
            fillers = (Label("entity type", each) for each in census.fillers[label])
            own.setdefault(name, set()).update(renamed(each, renames) for each in fillers)
    event_types = [
        {
            "name": name,
            "open": name == EVENT,
            "anchors": [] if name == EVENT else _anchors(triggers[name]),
            "roles": [
                {
                    "name": role,
                    "group": usual_group(role),
                    "entity_types": sorted(fillers),
                }
                for role, fillers in roles[name].items()
            ],
        }
        for name in sorted(triggers)
    ]
    entity_types = {renamed(each, renames) for each in census.uses if each.kind == "entity type"}
    return Ontology.from_data(
        {
            "event_types": event_types,
            "entity_types": sorted(entity_types),
            "attributes": [{"name": name, "values": sorted(values[name])} for name in values],
        }
    )


def extended(ontology: Ontology, more: Ontology, like: Ontology) -> Ontology:
    """`ontology` with the labels that only `more` has. They take the ids that they have in `like`.

    Nothing that it has already is changed, but that its attributes may gain values.
    """
    result = ontology.model_copy(deep=True)
    for new in more.event_types:
        bare = new.model_copy(update={"roles": [], "open": new.open and not result.open_type})
        own = _ensure(result.event_types, bare, like.event_types)
        twin = next((each for each in like.event_types if each.id == own.id), own)
        for role in new.roles:
            _ensure(own.roles, role, twin.roles)
    wanted = [each.name for each in more.entity_types]
    if wanted:  # once any is declared, all that roles name must be
        wanted += [name for t in result.event_types for r in t.roles for name in r.entity_types]
    for name in dict.fromkeys(wanted):
        _ensure(result.entity_types, EntityType(name=name), like.entity_types)
    own_names = {each.name for each in ontology.attributes}
    for attribute in more.attributes:
        if attribute.name in own_names or attribute.name not in TIMEML_VALUES:
            kept = _ensure(result.attributes, attribute, like.attributes)
            kept.values = list(dict.fromkeys(kept.values + attribute.values))[:MAX_ENTRIES]
    return Ontology.from_data(result.model_dump())


def additions(old: Ontology, new: Ontology) -> Ontology:
    """What `extended` added: new parts, and old types with only their new roles."""
    roles = {each.id: each.roles for each in old.event_types}
    event_types = [
        each.model_copy(update={"roles": each.roles[len(roles.get(each.id, ())) :]})
        for each in new.event_types
        if each.roles != roles.get(each.id)
    ]
    return Ontology.model_construct(
        event_types=event_types,
        entity_types=new.entity_types[len(old.entity_types) :],
        attributes=[each for each in new.attributes if each not in old.attributes],
    )


def _ensure(parts: list[_Part], new: _Part, like: Sequence[_Part]) -> _Part:
    """The part of that name, added if need be."""
    if found := next((each for each in parts if each.name == new.name), None):
        return found
    id_ = next((each.id for each in like if each.name == new.name), new_id())
    if found := next((each for each in parts if each.id == id_), None):
        raise OntologyError(
            f"The ontology's draft renames {found.name!r} or {new.name!r}, which the file uses. "
            "Publish or discard the draft first."
        )
    parts.append(new.model_copy(update={"id": id_}, deep=True))
    return parts[-1]


def _anchors(triggers: Counter[str]) -> list[str]:
    """Forms of one word count together, under the most frequent."""
    forms: dict[tuple[str, ...], str] = {}
    totals: Counter[str] = Counter()
    for trigger, number in triggers.most_common():
        if len(trigger) <= MAX_ANCHOR and trigger not in _PRONOUNS:
            totals[forms.setdefault(tuple(map(stem_of, trigger.split())), trigger)] += number
    return [form for form, _ in totals.most_common(MOST_ANCHORS)]


def usual_group(role_name: str) -> str | None:
    """The group of a role with a name such as "Time-Within" or "Location"."""
    return _GROUPS.get(role_name.strip().lower().partition("-")[0])
