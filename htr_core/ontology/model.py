"""What an ontology holds. Ids are stable; names are only labels."""

import difflib
import hashlib
import uuid
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator

from htr_core.errors import OntologyError
from htr_core.ontology import fields, spreadsheet, tables, yaml_file
from htr_core.ontology.fields import COMMA_SEPARATED, UNIQUE
from htr_core.ontology.problems import InvalidOntologyError, Location, explain, refuse
from htr_core.ontology.timeml_attributes import TIMEML_VALUES

_UNKNOWN_KEYS_SHOWN = 10


def new_id() -> str:
    """An id for a type or role that is made in an editor."""
    return uuid.uuid4().hex[:12]


def _default_id(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:12]


class _Part(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if isinstance(data, str) and issubclass(cls, _Labelled):
            return {"name": data}
        if isinstance(data, dict):
            unknown = [str(key) for key in data if key not in cls.model_fields]
            refuse(((key,), cls._advise_on(key)) for key in unknown[:_UNKNOWN_KEYS_SHOWN])
        return data

    @classmethod
    def _advise_on(cls, key: str) -> str:
        nearest = difflib.get_close_matches(key[:50], cls.model_fields, n=1, cutoff=0.5)
        guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
        return f"Unknown key.{guess} The keys here are: {', '.join(cls.model_fields)}."


class _Labelled(_Part):
    name: fields.Name
    id: fields.Id = ""
    """Defaults to a digest of the name, so that loading a file twice gives the same ids."""
    notes: fields.Notes = ""
    """Guidelines for people. Never encoded."""

    @model_validator(mode="after")
    def _fill_id(self) -> Self:
        self.id = self.id or _default_id(self.name)
        return self


class Role(_Labelled):
    """A participant of one event type. Its id is unique within that type."""

    descriptions: fields.Descriptions = []
    group: fields.Group = None
    entity_types: fields.Names = []


class EventType(_Labelled):
    """A kind of event. In examples and counter-examples, stars mark the trigger."""

    description: fields.Description = ""
    open: bool = False
    """An open type takes every event, in TimeML's sense, that no other type does."""
    anchors: fields.Anchors = []
    examples: fields.Examples = []
    counter_examples: fields.Examples = []
    roles: Annotated[list[Role], COMMA_SEPARATED, UNIQUE] = []


class EntityType(_Labelled):
    """A kind of mention, such as a person or a weapon."""

    description: fields.Description = ""


class Attribute(_Labelled):
    """A property that any event may have, such as polarity."""

    values: fields.Names

    @field_validator("values")
    @classmethod
    def _check_values(cls, values: list[str]) -> list[str]:
        if not values:
            raise ValueError("An attribute needs values to choose from. List at least one.")
        return values


TIMEML_ATTRIBUTES = [
    Attribute(name=name, id=f"timeml-{name}", values=list(values))
    for name, values in TIMEML_VALUES.items()
]


class Ontology(_Part):
    """The labels of one annotation scheme, and the words that define them."""

    name: fields.Name = "untitled"
    event_types: Annotated[list[EventType], COMMA_SEPARATED, UNIQUE] = []
    entity_types: Annotated[list[EntityType], COMMA_SEPARATED, UNIQUE] = []
    attributes: Annotated[list[Attribute], COMMA_SEPARATED, UNIQUE] = []

    @model_validator(mode="after")
    def _check_entity_types(self) -> Self:
        declared = {entity_type.name for entity_type in self.entity_types}
        refuse(
            (
                ("event_types", type_index, "roles", role_index, "entity_types"),
                f"{name!r} is not among the ontology's entity types. Add it there, or remove it.",
            )
            for type_index, event_type in enumerate(self.event_types)
            for role_index, role in enumerate(event_type.roles)
            for name in role.entity_types
            if declared and name not in declared
        )
        return self

    @model_validator(mode="after")
    def _check_open_types(self) -> Self:
        places = [place for place, event_type in enumerate(self.event_types) if event_type.open]
        refuse(
            (
                ("event_types", place, "open"),
                f"Only one type can be open, and {self.event_types[places[0]].name!r} is. "
                "Give this one anchors instead.",
            )
            for place in places[1:]
        )
        return self

    @property
    def event_attributes(self) -> list[Attribute]:
        """All that an event can have: the ontology's own, then TimeML's of any other name."""
        own = {attribute.name for attribute in self.attributes}
        return [*self.attributes, *(each for each in TIMEML_ATTRIBUTES if each.name not in own)]

    @property
    def open_type(self) -> EventType | None:
        return next((event_type for event_type in self.event_types if event_type.open), None)

    @classmethod
    def load(cls, source: str | Path) -> Self:
        """Read a YAML file or a spreadsheet, or a built-in ontology by name."""
        return cls.from_file(yaml_file.read(source), str(source))

    @classmethod
    def from_file(cls, data: bytes, name: str) -> Self:
        """Read a file's content: a spreadsheet if its name says so, or else YAML."""
        if tables.is_spreadsheet(name):
            return cls._from_parsed(*spreadsheet.parse(data, name), name)
        return cls.from_yaml(data, name)

    @classmethod
    def from_yaml(cls, data: bytes | str, name: str) -> Self:
        """Read the content of a YAML file. Messages call it `name`."""
        return cls._from_parsed(*yaml_file.parse(data, name), name)

    @classmethod
    def _from_parsed(cls, content: Any, lines: dict[Location, int], name: str) -> Self:
        try:
            return cls.from_data(content)
        except InvalidOntologyError as error:
            raise InvalidOntologyError(error.problems, name, lines) from None

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """Check plain data, such as an edited `model_dump()`. Raises `InvalidOntologyError`."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise InvalidOntologyError(explain(error, data)) from None

    def to_yaml(self) -> str:
        """YAML that `from_yaml` reads back unchanged. Defaults are left out."""
        content = _without_default_ids(self.model_dump(exclude_defaults=True))
        return yaml_file.dump({"name": self.name} | content)

    def event_type(self, name: str) -> EventType:
        for event_type in self.event_types:
            if event_type.name == name:
                return event_type
        known = ", ".join(event_type.name for event_type in self.event_types) or "none"
        raise OntologyError(f"The ontology has no event type {name!r}. It has: {known}.")


def _without_default_ids(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_default_ids(entry) for entry in data]
    if isinstance(data, dict):
        return {
            key: _without_default_ids(value)
            for key, value in data.items()
            if key != "id" or value != _default_id(data["name"])
        }
    return data
