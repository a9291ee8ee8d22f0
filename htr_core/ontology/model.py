"""What an ontology holds. Ids are stable; names are only labels."""

import hashlib
import uuid
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from htr_core.errors import OntologyError


def new_id() -> str:
    """An id for a type or role that is made in an editor."""
    return uuid.uuid4().hex[:12]


class _Labelled(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str
    id: str = ""
    """Defaults to a digest of the name, so that loading a file twice gives the same ids."""
    notes: str = ""
    """Guidelines for people. Never encoded."""

    @model_validator(mode="after")
    def _default_id(self) -> Self:
        self.id = self.id or hashlib.sha256(self.name.encode()).hexdigest()[:12]
        return self


class Role(_Labelled):
    """A participant of one event type. Its id is unique within that type."""

    descriptions: list[str] = []
    group: Literal["time", "place"] | None = None
    entity_types: list[str] = []


class EventType(_Labelled):
    """A kind of event. In examples and counter-examples, stars mark the trigger."""

    description: str = ""
    anchors: list[str] = []
    examples: list[str] = []
    counter_examples: list[str] = []
    roles: list[Role] = []


class EntityType(_Labelled):
    description: str = ""


class Attribute(_Labelled):
    """A property that any event may have, such as polarity."""

    values: list[str]


class Ontology(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str = "untitled"
    event_types: list[EventType] = []
    entity_types: list[EntityType] = []
    attributes: list[Attribute] = []

    @classmethod
    def load(cls, source: str | Path) -> "Ontology":
        """Read a YAML file, or a built-in ontology by name."""
        import yaml

        return cls.model_validate(yaml.safe_load(Path(source).read_text()))

    def event_type(self, name: str) -> EventType:
        for event_type in self.event_types:
            if event_type.name == name:
                return event_type
        known = ", ".join(event_type.name for event_type in self.event_types)
        raise OntologyError(f"The ontology has no event type {name!r}. It has: {known}.")
