"""Zero-shot event extraction: documents, ontologies, analysis and formats."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from htr_core.documents import Argument, Document, Event
from htr_core.encoding.cache import cache_folder
from htr_core.encoding.hub import download_model, model_is_cached
from htr_core.errors import HtrError
from htr_core.ontology import EventType, Ontology, Role

if TYPE_CHECKING:
    from htr_core.encoding.devices import device_name
    from htr_core.extraction.analysis import Analysis, analyze
    from htr_core.extraction.learner import Learner
    from htr_core.extraction.streaming import extract_stream

DEFAULT_THRESHOLD = 0.25
"""The probability from which a trigger is suggested."""

# These need torch, which takes seconds to import, so they load on first use.
_HEAVY = {
    "Analysis": "extraction.analysis",
    "analyze": "extraction.analysis",
    "device_name": "encoding.devices",
    "extract_stream": "extraction.streaming",
    "Learner": "extraction.learner",
}

__all__ = [
    "DEFAULT_THRESHOLD",
    "Analysis",
    "Argument",
    "Document",
    "Event",
    "EventType",
    "HtrError",
    "Learner",
    "Ontology",
    "Role",
    "analyze",
    "cache_folder",
    "device_name",
    "download_model",
    "extract_stream",
    "model_is_cached",
]


def __getattr__(name: str) -> Any:
    if name not in _HEAVY:
        raise AttributeError(f"module 'htr_core' has no attribute {name!r}")
    return getattr(import_module(f"htr_core.{_HEAVY[name]}"), name)
