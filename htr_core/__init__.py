"""Zero-shot event extraction: documents, ontologies, analysis and formats."""

from htr_core.documents import Argument, Document, Event
from htr_core.errors import HtrError
from htr_core.ontology import EventType, Ontology, Role

__all__ = ["Argument", "Document", "Event", "EventType", "HtrError", "Ontology", "Role"]
