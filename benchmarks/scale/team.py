"""How long twenty annotators wait for a save, with and without work in the background."""

import statistics
import time
from pathlib import Path

from benchmarks.scale import memory, text
from benchmarks.scale.people import Annotator, Designer, at_work, log_in_annotators
from benchmarks.scale.projects import SIZES, Team, add_text, copy_of, open_folder
from benchmarks.serving import served
from benchmarks.tables import print_rows
from db import jobs, learning

_PACE_SECONDS = 3
_NEW_SENTENCES_A_SECOND = 60


def measure(folder: Path, size: int, seconds: int) -> None:
    pool = open_folder(folder)
    with (
        copy_of(folder, size) as team,
        served(team.workspace.folder) as server,
        memory.watching(server.pid) as (own, children),
    ):
        database, project_id = team.workspace.database, team.project.id
        annotators = log_in_annotators(team, server.port, _PACE_SECONDS)
        designer = Designer(team, server.port, _PACE_SECONDS)
        with at_work(designer, annotators[0]):  # until the server has loaded the model
            while not (designer.previews and annotators[0].saved):
                time.sleep(0.2)
        with at_work(*annotators):
            time.sleep(_PACE_SECONDS)  # or all would open a document in the same instant
            phases = {"None": _saves_during(team, annotators, seconds)}
        unseen = text.copies(pool, max(SIZES), _NEW_SENTENCES_A_SECOND * seconds)
        learning.set_paused(database, project_id, False)
        add_text(team, unseen)
        with at_work(designer, *annotators):
            time.sleep(_PACE_SECONDS)
            phases["New documents, edits"] = _saves_during(team, annotators, seconds)
            designer.publish()
            phases["A new version, edits"] = _saves_during(team, annotators, seconds)
        lost = sum(len(each.lost()) for each in annotators)
        logged = _errors_logged(team)

    idle = _percentile(phases["None"][0], 95)
    rows = []
    for name, (times, busy) in phases.items():
        median, slow = _percentile(times, 50), _percentile(times, 95)
        rows.append(
            [name, len(times), round(median), round(slow), f"{slow / idle:.2f}", f"{busy:.0%}"]
        )
    title = f"Background work, {size:,} sentences"
    print_rows([title, "Saves", "Median, ms", "95%, ms", "Ratio", "Pre-annotating"], rows)
    saved = sum(len(each.saved) for each in annotators)
    print(f"\nSaved {saved:,}, lost {lost}, errors logged {logged}, previews {designer.previews}.")
    print(f"Server: {own}. Its jobs: {children}.", flush=True)


def _saves_during(
    team: Team, annotators: list[Annotator], seconds: int
) -> tuple[list[float], float]:
    """Their times, and the share of the period for which pre-annotation had work."""
    before, busy = [len(each.seconds) for each in annotators], 0
    for _ in range(seconds):
        time.sleep(1)
        job = jobs.current(team.workspace.database, team.project.id, jobs.PRE_ANNOTATION)
        busy += bool(job and job.active)
    times = [
        one for each, old in zip(annotators, before, strict=True) for one in each.seconds[old:]
    ]
    return times, busy / seconds


def _errors_logged(team: Team) -> int:
    log = team.workspace.folder / "errors.log"
    return log.read_text(encoding="utf-8").count("Traceback") if log.exists() else 0


def _percentile(seconds: list[float], percent: int) -> float:
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[percent - 1]
