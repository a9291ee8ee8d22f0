"""Annotated corpora with an ontology each: a folder of folders, as in docs/accuracy.md."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import htr_core
from htr_core import Document, Ontology
from htr_core.errors import InputError
from htr_core.formats import read_paths


@dataclass(frozen=True)
class AnnotatedSet:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def ontology(self) -> Ontology:
        own = self.folder / "ontology.yaml"
        return Ontology.load(own if own.exists() else self.name)

    @cached_property
    def documents(self) -> list[Document]:
        return read_documents(self.folder / "dev.jsonl")

    @cached_property
    def analysis(self) -> htr_core.Analysis:
        return htr_core.analyze(self.documents)


def find_sets(folder: Path) -> list[AnnotatedSet]:
    sets = [AnnotatedSet(path.parent) for path in sorted(folder.glob("*/dev.jsonl"))]
    if not sets:
        raise SystemExit(f"No folder in {folder} holds a dev.jsonl. See docs/accuracy.md.")
    return sets


def read_documents(path: Path) -> list[Document]:
    def stop(error: InputError) -> None:
        raise error

    return list(read_paths([path], on_error=stop))
