"""The processor time of each kind of work, on the small project and on the large one."""

import json
import statistics
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks import transfer
from benchmarks.scale import text
from benchmarks.scale.projects import (
    ANNOTATORS,
    SIZES,
    Team,
    add_team,
    add_text,
    copy_of,
    give_the_rest_to,
    open_folder,
)
from benchmarks.tables import print_rows
from benchmarks.timing import cpu_seconds
from db import bulk_decisions, jobs, learning, queues, review
from db.search import events
from htr_core import Ontology
from server.analyses import project_analysis
from server.jobs import JobFunction, run_next
from server.learning.job import learn
from server.pre_annotation import pre_annotate
from server.workspace import open_workspace
from transfer import exporting

_REPEATS = 9


def measure_work(folder: Path) -> None:
    _warm_up(folder)
    _compare(*(_work_on_copy(folder, size) for size in SIZES))
    stored = sum(each.stat().st_size for each in (folder / "cache" / "vectors").glob("*/*"))
    print(f"\nThe cache takes {stored / max(SIZES) / 1000:.1f} KB a sentence.")


def measure_pre_annotation(folder: Path) -> None:
    pool = _warm_up(folder)
    _compare(*(_add_new_project(folder, text.copies(pool, 0, size)) for size in SIZES))


def measure_extraction(folder: Path, sizes: list[int]) -> None:
    pool, rows = open_folder(folder), []
    for size in sizes:
        with tempfile.TemporaryDirectory() as scratch:
            source, out = Path(scratch, "in.jsonl"), Path(scratch, "out.jsonl")
            documents = text.documents_of(text.copies(pool, 0, size))
            with source.open("w", encoding="utf-8") as file:
                file.writelines(
                    json.dumps(e.model_dump(exclude_defaults=True)) + "\n" for e in documents
                )
            seconds, megabytes = transfer.measure("extract", source, "--ontology", "ace", "-o", out)
        rows.append([f"{size:,}", f"{seconds:.0f}", f"{megabytes:,.0f}"])
    print_rows(["`htr extract`, sentences", "CPU s", "Peak MB, with mapped files"], rows)


def _warm_up(folder: Path) -> list[str]:
    """Loads the model and the ontology, so that the first size is not charged for them."""
    pool = open_folder(folder)
    _add_new_project(folder, pool)
    return pool


def _compare(small: dict[str, float], large: dict[str, float]) -> None:
    rows = [
        [name, f"{small[name]:.3f}", f"{large[name]:.3f}", f"{large[name] / small[name]:.1f}"]
        for name in small
    ]
    print_rows(["Work", *(f"CPU s, {size:,}" for size in SIZES), "Ratio"], rows)


def _add_new_project(folder: Path, sentences: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        workspace = open_workspace(Path(scratch))
        with closing(workspace.database):
            team = add_team(workspace, Ontology.load("ace"), annotators=[])
            return {
                "Import": cpu_seconds(lambda: add_text(team, sentences)),
                "Pre-annotation after encoding": _job(team, jobs.PRE_ANNOTATION, pre_annotate),
            }


def _work_on_copy(folder: Path, size: int) -> dict[str, float]:
    with copy_of(folder, size) as team:
        database, project, layer = team.workspace.database, team.project, team.layers[ANNOTATORS[0]]
        give_the_rest_to(team, ANNOTATORS[0])
        out = team.workspace.folder / "export.jsonl"
        document_id = review.first_document(database, layer)
        assert document_id
        undecided = events.find(database, layer, events.Filters(), 0, _REPEATS).rows
        each_time: dict[str, Callable[[], object]] = {
            "Open a document": lambda: review.view(database, layer, document_id),
            "Open a queue": lambda: queues.load(database, layer, "most-instructive", 50),
            "Save a decision": lambda: bulk_decisions.decide(
                database, layer, "accept", [undecided.pop()]
            ),
        }
        found = {
            name: statistics.median(cpu_seconds(work) for _ in range(_REPEATS))
            for name, work in each_time.items()
        }
        learning.set_paused(database, project.id, False)
        return found | {
            "A round of learning": _job(team, learning.JOB, learn),
            "Export": cpu_seconds(
                lambda: exporting.export(database, project, exporting.Choices(), out)
            ),
            "Read for previews": cpu_seconds(lambda: project_analysis(database, project.id)),
        }


def _job(team: Team, kind: str, function: JobFunction) -> float:
    seconds = cpu_seconds(lambda: run_next(team.workspace, kind, function))
    job = jobs.current(team.workspace.database, team.project.id, kind)
    assert job and job.state != "failed", job
    return seconds
