"""The two projects. They are built once, and each benchmark works on a copy."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.scale import text
from benchmarks.scale.work import add_work
from db import accounts, importing, jobs, learnable, learning, members, ontologies, projects, sample
from db.people import Right
from db.projects import Layer
from db.team import assigning
from db.team.dealing import Overlap
from htr_core import HtrError, Ontology, formats
from ontology_editor.map import fitting, layout
from server.accounts import passwords
from server.analyses import project_analysis
from server.jobs import run_next
from server.pre_annotation import pre_annotate
from server.workspace import Workspace, open_workspace

SIZES = (10_000, 100_000)
"""In sentences. A project has half as many decisions."""
PASSWORD = "only for a benchmark"
OWNER = "Owner"
ANNOTATORS = [f"Annotator {number}" for number in range(1, 21)]

REALLY_ENCODED = 2000
_OVERLAP = Overlap(percent=20, people=2)
_IN_TEST_SAMPLE = 0.01


@dataclass(frozen=True)
class Team:
    workspace: Workspace
    project: projects.Project
    layers: dict[str, Layer]
    """By name."""


def build(folder: Path, news: Path) -> None:
    """What the folder has already is kept."""
    if not (folder / "sentences.txt").exists():
        found = formats.read_sentences(news, on_error=lambda error: print(error, file=sys.stderr))
        pool = text.usable(found, REALLY_ENCODED)
        if len(pool) < REALLY_ENCODED:
            raise HtrError(f"{news} has fewer than {REALLY_ENCODED:,} usable sentences.")
        text.fill_cache(folder / "cache", pool, text.copies(pool, 0, max(SIZES)))
        (folder / "sentences.txt").write_text("\n".join(pool), encoding="utf-8")
    pool = open_folder(folder)
    for size in SIZES:
        if not (built := folder / str(size)).exists():
            with tempfile.TemporaryDirectory(dir=folder) as unfinished:
                workspace = open_workspace(Path(unfinished, "workspace"))
                with closing(workspace.database):
                    team = add_team(workspace, Ontology.load("ace"))
                    _add_suggestions(team, text.copies(pool, 0, size))
                    _add_decisions(team, size // 2)
                    _lay_out_map(team)
                workspace.folder.rename(built)
        print(f"{size:,} sentences: {built}", flush=True)


def open_folder(folder: Path) -> list[str]:
    """Makes its cache that of this process and its children. Returns the real sentences."""
    if not (folder / "sentences.txt").exists():
        raise HtrError(f"{folder} has no projects. Make them with the command `build`.")
    os.environ["HTR_CACHE"] = str(folder.resolve() / "cache")
    return (folder / "sentences.txt").read_text(encoding="utf-8").split("\n")


def add_text(team: Team, sentences: list[str]) -> int:
    """Returns the number of new documents."""
    documents = text.documents_of(sentences)
    return importing.add_documents(team.workspace.database, team.layers[OWNER], documents).added


def _add_suggestions(team: Team, sentences: list[str]) -> None:
    documents = add_text(team, sentences)
    sample.draw(team.workspace.database, team.project.id, round(documents * _IN_TEST_SAMPLE))
    run_next(team.workspace, jobs.PRE_ANNOTATION, pre_annotate)


def _add_decisions(team: Team, decisions: int) -> None:
    workspace, annotators = team.workspace, [team.layers[name] for name in ANNOTATORS]
    add_work(workspace.database, annotators, share_out(team), decisions)
    run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)  # which sharing out asked for
    # As if it had just been checked, which reads all finished work once in each fifth of growth.
    amount = learnable.amount(workspace.database, team.project.id)
    learning.end_check(workspace.database, team.project.id, amount, [])


def _lay_out_map(team: Team) -> None:
    from ontology_editor.map.points import gather

    workspace, project_id = team.workspace, team.project.id
    analysed = project_analysis(workspace.database, project_id)
    assert analysed
    draft = ontologies.draft(workspace.database, project_id)
    cloud = gather(analysed.analysis, draft.ontology, draft.threshold, [])
    fitted = fitting.fit(cloud.to_fit(analysed.analysis))
    layout.save(fitted, layout.path_of(workspace.folder, project_id))


def add_team(
    workspace: Workspace, ontology: Ontology, annotators: Sequence[str] = ANNOTATORS
) -> Team:
    """A new project with learning paused, an owner and the annotators."""
    database, password_hash = workspace.database, passwords.hash_new(PASSWORD)
    owner = accounts.add(database, OWNER, password_hash)
    project = projects.create(database, "Scale", ontology, owner.id)
    learning.set_paused(database, project.id, True)
    for name in annotators:
        user = accounts.add(database, name, password_hash)
        members.set_right(database, project.id, user.id, Right.ANNOTATE)
    return team_in(workspace)


def give_the_rest_to(team: Team, name: str) -> None:
    """Every document that nobody has begun, so that one person's lists are as long as can be."""
    for layer in team.layers.values():
        assigning.take_back(team.workspace.database, layer)
    share_out(team, [name])
    run_next(team.workspace, jobs.PRE_ANNOTATION, pre_annotate)


def share_out(team: Team, names: Sequence[str] = ANNOTATORS) -> assigning.Plan:
    database, layer_ids = team.workspace.database, [team.layers[name].id for name in names]
    request = assigning.Request("free", sys.maxsize, layer_ids, _OVERLAP)
    plan = assigning.plan(database, team.project.id, request)
    assigning.assign(database, team.project.id, request, plan)
    return plan


def team_in(workspace: Workspace) -> Team:
    [project] = projects.list_all(workspace.database)
    everyone = projects.annotators(workspace.database, project.id)
    return Team(workspace, project, {each.name: each.layer for each in everyone})


@contextmanager
def copy_of(folder: Path, size: int) -> Iterator[Team]:
    """What the copy's user adds to the cache is removed with it."""
    cache = folder / "cache"
    kept = {*cache.glob("vectors/*/*"), *cache.glob("learners/*")}
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        workspace = open_workspace(shutil.copytree(folder / str(size), Path(scratch, "workspace")))
        try:
            yield team_in(workspace)
        finally:
            workspace.database.close()
            for added in {*cache.glob("vectors/*/*"), *cache.glob("learners/*")} - kept:
                added.unlink()
