"""Event types, their roles, and the files that hold them."""

from htr_core.ontology.examples import parse_example
from htr_core.ontology.model import Attribute, EntityType, EventType, Ontology, Role, new_id
from htr_core.ontology.problems import InvalidOntologyError, Problem

__all__ = [
    "Attribute",
    "EntityType",
    "EventType",
    "InvalidOntologyError",
    "Ontology",
    "Problem",
    "Role",
    "new_id",
    "parse_example",
]
