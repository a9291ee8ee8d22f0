"""What an export holds and how it came about, for those who receive it."""

from typing import Any, get_args

from pydantic import BaseModel, Field

from htr_core import Document
from htr_core.documents import Origin
from htr_core.formats.recognition import MANIFEST_KEY
from htr_core.metrics import BLIND


class Size(BaseModel):
    documents: int = 0
    events: int = 0


class Manifest(BaseModel):
    layout_version: int = Field(1, serialization_alias=MANIFEST_KEY)
    project: str
    format: str
    spans: str
    annotator: str | None
    """None for the project's settled work."""
    ontology: dict[str, str | int]
    documents: int = 0
    blind_documents: int = 0
    events: int = 0
    events_by_origin: dict[str, int] = dict.fromkeys(get_args(Origin), 0)
    events_by_type: dict[str, int] = {}
    splits: dict[str, Size] = {}
    split_by: dict[str, Any] | None = None
    """None where the documents kept any part that they were imported with."""
    agreement: dict[str, Any] | None
    left_out: list[str] = []
    changes: list[str] = []
    """What the format could not hold."""

    def count(self, document: Document) -> Document:
        self.documents += 1
        self.blind_documents += bool(document.meta.get(BLIND))
        self.events += len(document.events)
        if document.split:
            part = self.splits.setdefault(document.split, Size())
            part.documents += 1
            part.events += len(document.events)
        for event in document.events:
            self.events_by_origin[event.origin or "imported"] += 1
            self.events_by_type[event.type] = self.events_by_type.get(event.type, 0) + 1
        return document

    @property
    def split_notes(self) -> list[str]:
        if not self.split_by:
            return []
        sizes = ", ".join(f"{name} {part.documents:,}" for name, part in self.splits.items())
        return [f"Documents in each part: {sizes}.", *self.split_by["notes"]]

    def to_json(self) -> bytes:
        return self.model_dump_json(indent=2, by_alias=True).encode() + b"\n"
