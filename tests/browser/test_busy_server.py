"""Twenty annotators and a designer on one server, while it pre-annotates and learns."""

import random

import pytest
from clients import Client
from seeding import STORY, Seeded, wait_until

from benchmarks.scale import projects
from benchmarks.scale.people import Designer, at_work, log_in_annotators
from db import jobs, learning, ontologies
from htr_core import Ontology
from htr_core.segmentation import split_sentences


def test_the_first_page_loads_neither_torch_nor_umap(new_server):
    server = new_server(environment={"PYTHONPROFILEIMPORTTIME": "1"}).start()
    project = Seeded(server.workspace)
    with Client(server).tab() as tab:
        assert "Next step" in [each.body for each in tab.open("", project).elements("heading")]
    imported = {line.rpartition("|")[2].strip() for line in server.log.read_text().splitlines()}
    assert "server.next_step" in imported
    assert not imported & {"torch", "umap", "transformers"}


@pytest.mark.full
def test_nobody_meets_an_error_or_loses_a_decision(server):
    ontology = Ontology.load("ace")
    names = ("Conflict:Attack", "Justice:Arrest-Jail", "Life:Die")
    ontology.event_types = [*map(ontology.event_type, names)]
    team = projects.add_team(server.workspace, ontology)
    database, project_id = server.workspace.database, team.project.id
    few_to_encode = [STORY[start:end] for start, end in split_sentences(STORY)]
    projects.add_text(team, random.Random(0).choices(few_to_encode, k=3000))
    projects.share_out(team)
    learning.set_paused(database, project_id, False)
    annotators, designer = log_in_annotators(team, server.port, 2), Designer(team, server.port, 1)

    def everyone_saves_more():
        saved = [len(each.saved) for each in annotators]
        wait_until(
            lambda: all(len(a.saved) > n for a, n in zip(annotators, saved, strict=True)), 300
        )

    with at_work(designer, *annotators):
        everyone_saves_more()
        wait_until(lambda: designer.previews, 300)
        designer.publish()
        wait_until(lambda: ontologies.latest(database, project_id).contexts, 300)
        everyone_saves_more()
    assert [lost for each in annotators for lost in each.lost()] == []
    assert not (server.folder / "errors.log").exists()
    for kind in (jobs.PRE_ANNOTATION, learning.JOB):
        assert jobs.current(database, project_id, kind).state != "failed"
