"""Publishing, reorganising, short passes and files, as a designer and an annotator meet them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import Seeded, story, wait_until
from transferring import finished_work

from db import ontologies, passes, projects
from htr_core import EventType, Ontology


@pytest.fixture
def project(shared_server):
    seeded = Seeded(shared_server.workspace, story(), story("second", " It rained."))
    seeded.accept_all_and_finish()
    seeded.accept_all_and_finish(1)
    return seeded


class Historian:
    def __init__(self, page, server, project):
        self.page, self.dialog = page, page.get_by_role("dialog")
        page.goto(f"{server.url}/history?project={project.project.id}")

    def open(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def click(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).fill(option)
        self.page.get_by_role("option", name=option, exact=True).click()

    def begin(self, verb, type_name):
        self.open("Reorganise")
        self.choose("Event type", type_name)
        self.sees("confirmed events in 2 documents")
        self.page.get_by_role("radio", name=verb).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def download(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        return Path(download.value.path()).read_bytes()


def exported_types(project):
    documents = finished_work(project.database, project.layer).documents
    return [document.events[0].type for document in documents]


def draft_of(project):
    return ontologies.draft(project.database, project.project.id)


def test_publishing_a_new_type_leads_to_a_pass_and_can_be_restored(page, shared_server, project):
    draft = draft_of(project)
    draft.ontology.event_type("Life:Marry").anchors.append("<b>betroth</b>")
    draft.ontology.event_type("Life:Be-Born").description = "Any animal comes into the world."
    draft.ontology.event_types.append(EventType(name="Weather:Rain", anchors=["rain"]))
    ontologies.save_draft(project.database, project.project.id, draft.ontology, draft.row_version)
    user = Historian(page, shared_server, project)
    user.click("Publish")
    expect(user.dialog.locator("ins", has_text="<b>betroth</b>")).to_be_visible()
    expect(user.dialog.get_by_role("group", name="Effect on hits")).to_contain_text("gained")
    expect(user.dialog.get_by_role("checkbox", name="Marry")).not_to_be_checked()
    user.sees("short pass for Life:Be-Born: 2 finished documents")
    user.dialog.locator("label", has_text="Life:Be-Born").click()
    expect(page.get_by_text("short pass for Life:Be-Born")).to_have_count(0)
    user.click("Publish version 2")
    user.sees("2 finished documents to check for Weather:Rain.")

    wait_until(lambda: project.view(1).stamp.suggested_version == project.version.id)
    page.get_by_role("link", name="Home").click()
    user.sees("Finish the short pass")
    user.click("Start the pass")
    user.sees("Short pass: Weather:Rain")
    expect(page.locator(".review .tag")).to_have_count(0)
    reviewer = Reviewer(page, shared_server, project)
    reviewer.press("e Enter Enter f n")
    user.sees("It rained")
    reviewer.press("a a f")
    wait_until(lambda: not passes.waiting(project.database, project.layer))
    assert reviewer.saved()[0] == ["hand-made", "Weather:Rain", "Rebels"]

    page.get_by_role("link", name="History").click()
    user.click("Restore")
    expect(user.dialog.locator("del", has_text="betroth")).to_be_visible()
    user.click("Replace the draft")
    user.sees("Not published")
    assert draft_of(project).ontology == Ontology.load("ace")


def test_a_merge_is_previewed_made_and_undone(page, shared_server, project):
    user = Historian(page, shared_server, project)
    user.begin("Merge", "Conflict:Attack")
    user.choose("Into the type", "Life:Die")
    user.choose("Target becomes", "Victim")
    user.sees("Victim: descriptions")
    user.sees("Moved to Life:Die: 2 confirmed events")
    user.click("Merge and publish version 2")
    user.sees("Version 2: Merged Conflict:Attack into Life:Die.")
    assert exported_types(project) == ["Life:Die"] * 2
    page.reload()
    user.click("Undo")
    user.sees("Moved to Conflict:Attack: 2 confirmed events")
    expect(user.dialog).not_to_contain_text("set aside")
    user.click("Undo and publish version 3")
    user.sees("Undone in 3")
    assert exported_types(project) == ["Conflict:Attack"] * 2


def test_a_split_sends_its_events_back_to_review(page, shared_server, project):
    user = Historian(page, shared_server, project)
    user.begin("Split", "Conflict:Attack")
    page.get_by_label("Name of the new type").fill("Conflict:Shelling")
    page.keyboard.press("Enter")
    user.sees("Queued for a new look in Review: 2 events")
    user.click("Split and publish")
    user.sees("Version 2: Split")
    reviewer = Reviewer(page, shared_server, project)
    expect(page.locator(".review .tag")).to_have_text(["Attacker", "? Attack", "Target", "Time"])
    reviewer.press("u")
    user.sees("nothing to undo in this pass")
    reviewer.press("f")
    user.sees("before finishing")
    reviewer.press("1 f n")
    user.sees("It rained")
    reviewer.press("a f")
    user.sees("The short pass is done.")
    reviewer.expect_saving("saved")
    assert exported_types(project) == ["Conflict:Shelling", "Conflict:Attack"]
    assert not passes.waiting(project.database, project.layer)


def test_a_type_is_moved_and_a_role_deleted(page, shared_server, project):
    user = Historian(page, shared_server, project)
    user.begin("Move", "Conflict:Attack")
    user.choose("To the group", "Life")
    user.sees("under the new name: 2 confirmed events of Life:Attack")
    user.click("Move and publish")
    user.sees("Version 2: Renamed")
    assert exported_types(project) == ["Life:Attack"] * 2
    user.begin("Delete", "Life:Attack")
    user.choose("Role", "Target")
    user.sees("set aside from exports: 2 arguments of Target")
    user.click("Delete and publish")
    user.sees("Version 3: Deleted")
    page.get_by_role("link", name="Export").click()
    user.sees("2 arguments in the deleted role Target of Life:Attack")


def test_files_go_out_and_come_in(page, shared_server, project):
    def upload(name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    def add_notes(draft):
        draft.event_type("Conflict:Attack").notes = "<script>alert(1)</script>"

    project.publish(add_notes)
    user = Historian(page, shared_server, project)
    user.open("Import and export")
    guidelines = page.context.new_page()
    guidelines.set_content(user.download("Guideline page").decode())
    attack = guidelines.locator("section", has_text="Conflict:Attack")
    expect(attack).to_contain_text("<script>alert(1)</script>")
    expect(attack.locator("li")).to_contain_text(["RebelsAttacker shelled the old portTarget"])
    guidelines.close()

    template = user.download("Spreadsheet template")
    user.click("Import a file")
    upload("types.csv", template)
    user.sees("It removes 31 types")
    user.click("Replace the draft")
    wait_until(lambda: len(draft_of(project).ontology.event_types) == 2)
    assert draft_of(project).ontology.attributes == project.version.ontology.attributes
    expect(user.dialog).to_have_count(0)

    page.get_by_role("link", name="Home").click()
    page.get_by_text("New project").click()
    page.get_by_text("An ontology file", exact=True).click()
    upload("corpus.jsonl", story().model_dump_json().encode())
    user.sees("corpus.jsonl")
    page.get_by_label("Project name").fill("From a corpus")
    user.click("Create project")
    expect(page.get_by_role("heading", name="From a corpus")).to_be_visible()
    made = ontologies.latest(project.database, projects.list_all(project.database)[-1].id)
    assert [each.anchors for each in made.ontology.event_types] == [["shelled"], ["arrested"]]
