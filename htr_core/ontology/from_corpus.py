"""A first ontology from documents that are annotated already."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from htr_core.documents import Document
from htr_core.errors import OntologyError
from htr_core.ontology.fields import MAX_ANCHOR
from htr_core.ontology.model import Ontology
from htr_core.segmentation import stem_of

MOST_ANCHORS = 8
_GROUPS = {"time": "time", "date": "time", "place": "place", "location": "place"}
# They refer back to an event, and would match everything.
_PRONOUNS = {"it", "its", "this", "that", "these", "those", "they", "them", "which", "what", "one"}


def ontology_of(documents: Iterable[Document]) -> Ontology:
    """Every label in use, with each type's most frequent triggers as its anchors."""
    triggers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    roles: defaultdict[str, Counter[str]] = defaultdict(Counter)
    fillers: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    values: defaultdict[str, set[str]] = defaultdict(set)
    for document in documents:
        for event in document.events:
            triggers[event.type][" ".join(document.quote(event.trigger).lower().split())] += 1
            for name, value in event.attributes.items():
                values[name].add(value)
            for argument in event.arguments:
                roles[event.type][argument.role] += 1
                fillers[event.type, argument.role].update(filter(None, [argument.entity_type]))
    if not triggers:
        raise OntologyError("These documents have no events to take an ontology from.")
    event_types = [
        {
            "name": name,
            "anchors": _anchors(triggers[name]),
            "roles": [
                {
                    "name": role,
                    "group": _GROUPS.get(role.lower().partition("-")[0]),
                    "entity_types": sorted(fillers[name, role]),
                }
                for role, _ in roles[name].most_common()
            ],
        }
        for name in sorted(triggers)
    ]
    return Ontology.from_data(
        {
            "event_types": event_types,
            "entity_types": sorted(set().union(*fillers.values())),
            "attributes": [{"name": name, "values": sorted(values[name])} for name in values],
        }
    )


def _anchors(triggers: Counter[str]) -> list[str]:
    """Forms of one word count together, under the most frequent."""
    forms: dict[tuple[str, ...], str] = {}
    totals: Counter[str] = Counter()
    for trigger, number in triggers.most_common():
        if len(trigger) <= MAX_ANCHOR and trigger not in _PRONOUNS:
            totals[forms.setdefault(tuple(map(stem_of, trigger.split())), trigger)] += number
    return [form for form, _ in totals.most_common(MOST_ANCHORS)]
