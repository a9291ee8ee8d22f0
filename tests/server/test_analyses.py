"""Which documents the server's previews hold."""

from seeding import STORY, Seeded

from db import jobs, sample
from htr_core import Document
from server.analyses import project_analysis


def test_previews_lag_only_while_pre_annotation_runs_and_never_hold_the_test_sample(workspace):
    stories = (Document(id=str(number), text=STORY + " " * number) for number in range(9))
    project = Seeded(workspace, *(next(stories) for _ in range(4)))  # which queues the job

    def held():
        return list(project_analysis(project.database, project.project.id).document_ids)

    assert held() == project.ids
    project.add(next(stories))
    assert held() == project.ids[:4]
    project.add(next(stories))
    assert held() == project.ids
    for _ in range(2):
        project.add(next(stories))
    sample.draw(project.database, project.project.id, 3)
    assert len(held()) == 5
    project.add(next(stories))
    assert len(held()) == 5
    jobs.claim(project.database, jobs.PRE_ANNOTATION)
    jobs.end_running(project.database, jobs.PRE_ANNOTATION, "done")
    assert len(held()) == 6
