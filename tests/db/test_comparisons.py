"""Comparing projects: what is read, who may see it, and what goes back to Review."""

from collections import Counter

import pytest
from seeding import Seeded
from tagged import news, tagged

from corpora import requests, sending
from corpora.jobs import JOBS
from corpora.requests import REPORT, Request, Source
from db import comparisons, importing, people, uploaded_corpora
from db.people import Right
from htr_core import Document
from htr_core.corpora.report import Report
from server.jobs import run_next

ATTACK = "Conflict:Attack"


def strike(name, marked):
    return tagged(name, f"The/DT strike/NN{f'/{ATTACK}' * marked} hit/VBD/{ATTACK} {name}/NNP")


def finish(project, *documents):
    importing.add_documents(project.database, project.layer, documents)


def ask(project, **sources):
    request = Request(sources=sources).model_dump()
    comparisons.ask(project.database, project.layer, REPORT, request)


def answer(project):
    run_next(project.workspace, REPORT, JOBS[REPORT])
    return comparisons.latest(project.database, project.layer, REPORT)


def source_of(project):
    return Source("project", project.project.id)


@pytest.fixture
def project(workspace):
    made = Seeded(workspace, Document(id="unread", text="Nobody has read this."))
    finish(made, strike("a", True), strike("b", True))
    finish(made.as_user("bo"), strike("c", False))
    return made


def test_a_project_is_compared_with_files_and_its_outliers_go_to_whoever_finished_them(project):
    database = project.database
    files = uploaded_corpora.add(database, project.layer, "files", news("n", 3, 1))
    ask(project, own=source_of(project), files=Source("files", files))
    report = Report.model_validate(answer(project).result)
    assert [(each.documents, each.events) for each in report.corpora] == [(4, 5), (3, 6)]

    between, within, _ = report.inconsistent
    assert sending.send(database, project.layer, within.words, "own") == Counter(bo=1)
    assert not sending.send(database, project.layer, within.words, "own")
    bo = project.as_user("bo")
    bo.ids = [project.ids[0] + 3]
    [doubt] = bo.view().doubts.values()
    assert (doubt.span, doubt.why) == ((4, 10), "“strike” is an event in 2 of its 3 uses here.")
    assert doubt.proposed.type == next(
        each.id for each in project.version.ontology.event_types if each.name == ATTACK
    )
    assert sending.send(database, project.layer, between.words, "own") == Counter(local=2)


def test_people_compare_only_what_is_theirs_to_see(project, workspace):
    database = project.database
    project.member("local", Right.OWN)
    secret = Seeded(workspace, name="secret")
    designer = project.member("dee", Right.DESIGN)
    secret.member("dee", Right.ANNOTATE)
    files = Source("files", uploaded_corpora.add(database, project.layer, "mine", []))
    with database.read() as session:
        user = people.user_in(session, designer.layer.user_id)
    assert list(requests.on_offer(database, user, designer.layer)) == [source_of(project)]

    ask(designer, secret=source_of(secret))
    ask(project, own=source_of(project), files=files)
    assert "designers and owners" in answer(designer).error
    [word] = Report.model_validate(answer(project).result).inconsistent[0].words
    assert len(word.usages[0].examples) == 3
    ask(designer, files=files)
    assert answer(designer).result is None

    ask(designer, own=source_of(project))  # whose documents they may still have to annotate
    [word] = Report.model_validate(answer(designer).result).inconsistent[0].words
    assert (word.usages[0].marked, word.usages[0].examples) == (2, [])


def test_a_request_that_was_replaced_gets_no_answer(project):
    ask(project, first=source_of(project))
    first = comparisons.next_waiting(project.database, project.project.id, REPORT)
    ask(project, second=source_of(project))
    assert not comparisons.is_wanted(project.database, first)
    comparisons.record(project.database, first, error="too late")
    assert answer(project).result["corpora"][0]["name"] == "second"
