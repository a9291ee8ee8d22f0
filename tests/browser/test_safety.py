"""What people see of a full disk, a deletion and a restore, while their pages are open."""

import json
import sys
from pathlib import Path

import pytest
from clients import Client, call_of
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import Seeded, story, wait_until
from transferring import run

from db import documents, jobs, projects
from server.workspace import open_workspace

resource = pytest.importorskip("resource")
OUTBOX = "Object.keys(localStorage).filter((k) => k.includes('outbox')).map((k) => localStorage[k])"


def decisions(project):
    return len(project.view().decisions)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_decisions_wait_out_a_full_disk_and_none_outlives_a_restore(page, new_server):
    server = new_server(environment={"HTR_ENCODER": "/no/model/is/needed"}).start()
    project = Seeded(server.workspace)
    empty = Path(run("backup", "--workspace", server.folder).out.decode().strip())
    project.add(story())
    reviewer = Reviewer(page, server, project)

    def allow_files_of(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    allow_files_of(1)
    reviewer.press("a")
    reviewer.sees(".saving", "disk has room")
    assert decisions(project) == 0
    allow_files_of(resource.RLIM_INFINITY)
    assert [each[0] for each in reviewer.saved()] == ["accepted"]

    page.route("**/api/review/save", lambda route: route.abort())
    reviewer.press("a")
    reviewer.expect_saving("held")
    [stored] = page.evaluate(OUTBOX)
    queued = call_of(project, operations=[json.loads(stored)["operation"]])
    with page.expect_event("load"):  # the page reloads by itself
        assert run("restore", empty, "--workspace", server.folder).code == 0
    project.database = open_workspace(server.folder).database
    [old_id], project.ids = project.ids, []
    project.add(story("another", " It has the id that the first one had."))
    assert project.ids == [old_id]
    assert Client(server).request("/api/review/save", {}, queued).status == 409

    page.unroute("**/api/review/save")
    page.reload()
    reviewer.sees(".document", "another")
    reviewer.press("x")
    assert [each[0] for each in reviewer.saved()] == ["rejected"]
    arguments = project.database, project.project.id, jobs.PRE_ANNOTATION
    wait_until(lambda: jobs.current(*arguments).state == "done")
    assert "Traceback" not in server.log.read_text()


def test_documents_and_a_project_are_deleted_and_brought_back(page, shared_server):
    Seeded(shared_server.workspace)
    project = Seeded(shared_server.workspace, story("first", " 1"), story("second", " 2"))
    project.accept_all_and_finish()

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    page.goto(f"{shared_server.url}/documents?project={project.project.id}")
    page.get_by_text("Delete documents").click()
    page.get_by_role("combobox", name="Documents on this page").click()
    page.get_by_role("option", name="first").click()
    page.keyboard.press("Escape")
    expect(page.get_by_text("1 document (1 finished), with 2 confirmed events")).to_be_visible()
    button("Delete 1 document").click()
    expect(page.get_by_role("link", name="first")).to_have_count(0)
    page.get_by_text("Delete documents").click()
    page.get_by_text("Every document in this list (1)").click()
    button("Delete 1 document").click()
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.reload()
    expect(button("Undo")).to_have_count(2)
    button("Undo").last.click()
    expect(page.get_by_role("link", name="first")).to_be_visible()
    assert documents.count_by_status(project.database, project.layer)["finished"] == 1

    name, heading = f"Renamed {project.project.id}", page.get_by_role("heading", level=1)
    page.get_by_role("link", name="Home").click()
    page.get_by_text("Rename or delete").click()
    page.get_by_label("New name").fill(name)
    button("Rename").click()
    expect(heading).to_have_text(name)
    expect(page.get_by_text("the ontology and 1 document (1 finished)")).to_be_visible()
    other_tab = page.context.new_page()
    other_tab.goto(f"{shared_server.url}/documents?project={project.project.id}")
    other_tab.get_by_role("tab", name="Paste text").click()
    other_tab.get_by_role("textbox", name="Text", exact=True).fill("Meant for the deleted one.")
    page.get_by_role("button", name="Delete the project").click()
    expect(heading).not_to_have_text(name)
    other_tab.get_by_role("button", name="Import text").click()
    expect(other_tab.get_by_role("heading", level=1)).not_to_contain_text(name)
    button("Undo").first.click()
    expect(heading).to_have_text(name)
    assert decisions(project) == 2
    for each in projects.list_all(project.database):
        layer = projects.layer_named(project.database, each.id, None)
        assert documents.listed_ids(project.database, layer, None, "Meant for the deleted") == []
