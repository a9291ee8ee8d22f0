"""An ontology from whatever file a designer has."""

from collections.abc import Sequence

from htr_core import Ontology, formats
from htr_core.errors import InputError
from htr_core.ontology import EntityType
from htr_core.ontology.from_corpus import ontology_of
from htr_core.ontology.tables import is_spreadsheet

HINT = "YAML, a spreadsheet of types and roles (CSV, TSV or xlsx), or an annotated corpus (jsonl)"
_CORPUS_SUFFIXES = (".jsonl", ".ndjson")


def read(name: str, data: bytes, draft: Ontology) -> tuple[Ontology, Sequence[InputError]]:
    """The ontology, and the faults of any documents that were passed over.

    A spreadsheet cannot hold entity types or attributes, so those of `draft` stay.
    """
    if name.lower().endswith(_CORPUS_SUFFIXES):
        faults: list[InputError] = []
        documents = list(formats.read_bytes(name, data, on_error=faults.append))
        if faults and not documents:
            raise faults[0]
        return ontology_of(documents), faults
    ontology = Ontology.from_file(data, name)
    if is_spreadsheet(name):
        known = {each.name for each in draft.entity_types}
        roles = (role for each in ontology.event_types for role in each.roles)
        new = sorted({each for role in roles for each in role.entity_types} - known)
        ontology.name, ontology.attributes = draft.name, draft.attributes
        ontology.entity_types = draft.entity_types + [EntityType(name=each) for each in new]
    return ontology, []
