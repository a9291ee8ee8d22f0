"""Annotated corpora with an ontology each: a folder of folders, as in docs/accuracy.md."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import htr_core
from cli.inputs import Inputs
from htr_core import Document, Ontology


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
        return self.split("dev")

    @cached_property
    def analysis(self) -> htr_core.Analysis:
        return htr_core.analyze(self.documents)

    def split(self, name: str) -> list[Document]:
        """From NAME.jsonl, or from a folder NAME in any format that is read. It may be absent."""
        paths = _paths_of(self.folder, name)
        return Inputs(encoding=None).documents(paths) if paths else []


def _paths_of(folder: Path, split: str) -> list[Path]:
    return [path for path in (folder / f"{split}.jsonl", folder / split) if path.exists()]


def find_sets(folder: Path) -> list[AnnotatedSet]:
    sets = [AnnotatedSet(each) for each in sorted(folder.glob("*/")) if _paths_of(each, "dev")]
    if not sets:
        raise SystemExit(f"No folder in {folder} holds dev.jsonl or dev/. See docs/accuracy.md.")
    return sets
