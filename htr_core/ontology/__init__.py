"""Event types, their roles, and the files that hold them."""

from htr_core.ontology.model import Attribute, EntityType, EventType, Ontology, Role, new_id

__all__ = ["Attribute", "EntityType", "EventType", "Ontology", "Role", "new_id"]
