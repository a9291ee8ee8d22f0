"""The labels that annotated documents use, and how they relate to an ontology's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from htr_core.documents import Document, Event
from htr_core.ontology.fields import MAX_ENTRIES, usable_name
from htr_core.ontology.model import Ontology

Kind = Literal["event type", "role", "entity type", "attribute"]


class Label(NamedTuple):
    kind: Kind
    name: str
    event_type: str = ""
    """Of a role."""

    def __str__(self) -> str:
        owner = f" of {self.event_type!r}" if self.event_type else ""
        return f"{self.kind} {self.name!r}{owner}"


Renames = Mapping[Label, str]
"""The names that labels of a file are to have. A role's key holds its type's name in the file."""


class Census:
    """Its size follows the number of labels and trigger words, not of documents."""

    def __init__(self) -> None:
        self.uses: Counter[Label] = Counter()
        self.triggers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.fillers: defaultdict[Label, set[str]] = defaultdict(set)
        """Each role's entity types."""
        self.values: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, document: Document) -> None:
        for event in document.events:
            self.uses[Label("event type", event.type)] += 1
            self.triggers[event.type][" ".join(document.quote(event.trigger).lower().split())] += 1
            for name, value in event.attributes.items():
                self.uses[Label("attribute", name)] += 1
                if len(self.values[name]) < MAX_ENTRIES:
                    self.values[name].add(value)
            for argument in event.arguments:
                self.uses[role := Label("role", argument.role, event.type)] += 1
                if argument.entity_type:
                    self.uses[Label("entity type", argument.entity_type)] += 1
                    self.fillers[role].add(argument.entity_type)

    def unknown(self, ontology: Ontology, renames: Renames) -> dict[Label, list[str]]:
        """The labels that the ontology lacks, each with those that it could stand for."""
        known: defaultdict[tuple[Kind, str], list[str]] = defaultdict(list)
        for each in labels_of(ontology):
            known[each.kind, each.event_type].append(each.name)
        found = {}
        for label in self.uses:
            owner = renamed(Label("event type", label.event_type), renames)
            choices = known[label.kind, owner if label.kind == "role" else ""]
            if label.name not in choices:
                found[label] = choices
        return found

    def completed(self, ontology: Ontology, chosen: Renames) -> dict[Label, str]:
        """`chosen`, and the renames that take no choice: letter case, and unusable names."""
        renames = dict(chosen)
        for is_role in (False, True):  # which roles are known depends on the types' new names
            for label, choices in self.unknown(ontology, renames).items():
                if (label.kind == "role") == is_role and label not in renames:
                    renames[label] = self._plainly_meant(label, choices)
        return {label: name for label, name in renames.items() if name != label.name}

    def _plainly_meant(self, label: Label, choices: list[str]) -> str:
        """Letter case counts where the file has both forms, and in ACE's `Tense` and `tense`."""
        name = usable_name(label.name)
        twins = [each for each in choices if each.casefold() == name.casefold()]
        if len(twins) != 1 or label.kind == "attribute":
            return name
        return name if label._replace(name=twins[0]) in self.uses else twins[0]


def labels_of(ontology: Ontology) -> Iterator[Label]:
    for event_type in ontology.event_types:
        yield Label("event type", event_type.name)
        yield from (Label("role", role.name, event_type.name) for role in event_type.roles)
    yield from (Label("entity type", each.name) for each in ontology.entity_types)
    yield from (Label("attribute", each.name) for each in ontology.event_attributes)


def likeliest(name: str, choices: list[str]) -> str | None:
    """The one choice that differs only in case and punctuation, or has a family's name added."""
    wanted = _letters(name)
    alike = [each for each in choices if wanted in (_letters(each), _letters(each.split(":")[-1]))]
    return alike[0] if len(alike) == 1 else None


def renamed(label: Label, renames: Renames) -> str:
    return renames.get(label, label.name)


def rename(event: Event, renames: Renames) -> None:
    for argument in event.arguments:
        argument.role = renamed(Label("role", argument.role, event.type), renames)
        if argument.entity_type:
            argument.entity_type = renamed(Label("entity type", argument.entity_type), renames)
    attributes = event.attributes.items()
    event.attributes = {renamed(Label("attribute", key), renames): each for key, each in attributes}
    event.type = renamed(Label("event type", event.type), renames)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold() or name
