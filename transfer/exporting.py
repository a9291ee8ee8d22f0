"""A project's finished work as files, for the Export page and `htr export`."""

import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from db import Database, WorkspaceError, agreement, finished_work
from db.projects import Annotator, Project
from htr_core import Document
from htr_core.errors import HtrError
from htr_core.formats import FORMATS, check_output, disk, write_path
from htr_core.formats.mentions import Spans
from htr_core.formats.sources.spool import Spool
from transfer.caveats import caveats, nothing_to_export
from transfer.manifest import Manifest

MANIFEST_NAME = "manifest.json"


@dataclass(frozen=True)
class Choices:
    format: str = "jsonl"
    spans: Spans = "extent"
    annotator: Annotator | None = None
    """None is the project's settled work."""
    shares: tuple[float, float, float] | None = None
    """Of the train, development and test parts."""
    seed: int = 0

    @property
    def is_folder(self) -> bool:
        return bool(self.shares) or FORMATS[self.format].file_per_document


def check(choices: Choices, out: Path | None) -> None:
    """Refuse a bad format or place before any long work."""
    if not choices.shares:
        check_output(choices.format, out)
        return
    if out is None:
        raise HtrError("A split has several files. Name a folder for them with -o.")
    with disk.explaining(out):
        # What an earlier split left there could put a document in two parts.
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise HtrError(f"A split needs a new or empty folder, which {out} is not. Name one.")
        with tempfile.TemporaryDirectory(dir=out.resolve().parent, prefix=".htr-") as empty:
            check_output(choices.format, _part_in(Path(empty), "train", choices.format))


def export(database: Database, project: Project, choices: Choices, out: Path | None) -> Manifest:
    """Write to `out` with a manifest, or else to standard output without one."""
    check(choices, out)
    layer = choices.annotator.layer if choices.annotator else None
    with finished_work.reading(database, project.id, layer) as work:
        if not work.layers:
            raise WorkspaceError(nothing_to_export(work))
        manifest = Manifest(
            project=project.name,
            format=choices.format,
            spans=choices.spans,
            annotator=choices.annotator.name if choices.annotator else None,
            ontology={"name": work.version.ontology.name, "version": work.version.number},
            agreement=agreement.of_project(database, project.id).summary() or None,
        )
        if out and choices.shares:
            _write_split(work, choices, out, manifest)
        else:
            manifest.changes = _write(work.documents, choices, out, manifest)
        manifest.left_out = caveats(work)
    if out and (place := manifest_path(choices, out)):
        with disk.explaining(place):
            disk.replace_file(iter([("", manifest.to_json())]), place)
    return manifest


def manifest_path(choices: Choices, out: Path) -> Path | None:
    """Inside a folder, or beside a file. A pipe has none."""
    if choices.is_folder:
        return out / MANIFEST_NAME
    is_stream = disk.is_device(out) or out.absolute().is_relative_to("/dev")
    return None if is_stream else out.with_name(f"{out.name}.{MANIFEST_NAME}")


def _write(
    documents: Iterable[Document], choices: Choices, out: Path | None, manifest: Manifest
) -> list[str]:
    return write_path(
        map(manifest.count, documents), choices.format, out, spans=choices.spans
    ).notes


def _write_split(
    work: finished_work.FinishedWork, choices: Choices, out: Path, manifest: Manifest
) -> None:
    from htr_core.corpora.splitting import PARTS, split_documents  # SciPy is slow to import

    assert choices.shares
    documents = Spool(work.documents)
    split = split_documents(documents, choices.shares, choices.seed, work.names_in_test_sample())
    manifest.split_by = {"shares": dict(zip(PARTS, choices.shares, strict=True))}
    manifest.split_by |= {"seed": choices.seed, "notes": split.notes}
    out = out.resolve()
    with disk.explaining(out), tempfile.TemporaryDirectory(dir=out.parent, prefix=".htr-") as name:
        staged = Path(name, "parts")
        staged.mkdir()
        for part in filter(split.sizes.get, PARTS):
            own = (
                each.model_copy(update={"split": part})
                for each in documents
                if split.part_of[each.id] == part
            )
            notes = _write(own, choices, _part_in(staged, part, choices.format), manifest)
            # Where a format cannot name a document's part, the name of its file does.
            manifest.changes += [f"{part}: {note}" for note in notes if "'split'" not in note]
        out.mkdir(exist_ok=True)
        for each in list(staged.iterdir()):
            each.rename(out / each.name)


def _part_in(folder: Path, part: str, format: str) -> Path:
    chosen = FORMATS.get(format)
    return folder / (part + chosen.suffix if chosen and not chosen.file_per_document else part)
