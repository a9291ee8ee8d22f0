"""Markup in everything that people write stays text, on every page and in every tab.

The `context` fixture fails the test if any page tries to reach another host.
"""

import json
from unittest.mock import patch

import advising
import pytest
from playwright.sync_api import expect
from seeding import PASSWORD, Seeded, add_account, assign, suggestion
from versions import annotate, event, rule_for

from app import SCREENS
from db import doubts, learning, ontologies, projects, uploaded_corpora
from db.deleting import deletions
from db.history import publishing
from db.people import Right
from db.team.sending_back import send_back
from htr_core import Document, Ontology

MARKUP = "<s>zq</s> ~~zq~~ :red[zq] $zq$ ![](zq) <img src=zq> &lt;"
TYPE, OTHER_TYPE, ROLE = (f"{name} {MARKUP}" for name in ("Attack", "Arrest", "Target"))
OWNER, ANNOTATOR = f"o {MARKUP}", f"a {MARKUP}"
TEXT = f"Rebels shelled {MARKUP} on Monday. Police arrested two men."

# Lists whatever came of the markup, also inside components, and any escape that shows.
LOOK = r"""() => {
    const all = (root) => [...root.querySelectorAll("*")].flatMap(
        (each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
    const styled = "s, del, .stMarkdownColoredText, tspan[style*=line-through]";
    const ownText = (each) => [...each.childNodes].map((node) => node.nodeValue ?? "").join("");
    return all(document.body).filter((each) =>
        each.matches(".katex, img[src$=zq]")
        || (each.matches(styled) && each.textContent === "zq")
        || (!each.matches("script, style")
            && /\\[<~$]|&lt;s|&amp;lt|:gray\[|src=zq> <(?!s>)/.test(ownText(each)))
    ).map((each) => each.parentElement?.outerHTML.slice(0, 400));
}"""


def ontology():
    said = {"description": MARKUP, "notes": MARKUP}
    roles = [{"name": ROLE, "descriptions": [MARKUP], "notes": MARKUP}]
    attack = {"name": TYPE, "anchors": ["shell", MARKUP], "examples": [f"*Hit* {MARKUP}"]}
    types = [attack, {"name": OTHER_TYPE, "anchors": ["arrest"]}]
    return Ontology.from_data(
        {
            "name": MARKUP,
            "event_types": [each | said | {"roles": roles} for each in types],
            "entity_types": [{"name": MARKUP} | said],
            "attributes": [{"name": MARKUP, "values": [MARKUP]}],
        }
    )


def marked_up_project(workspace):
    """Its documents are adjudicated, disputed, sent back, untouched and deleted."""
    database = workspace.database
    deletions.delete_project(database, Seeded(workspace, name=MARKUP).layer)
    with patch.object(Ontology, "load", return_value=ontology()):
        owner = Seeded(workspace, name=MARKUP)
    project_id, user_id = owner.project.id, add_account(database, OWNER).id
    row_version = ontologies.draft(database, project_id).row_version
    version = publishing.publish(database, project_id, row_version, user_id, note=MARKUP)
    ontologies.freeze_contexts(database, version.id, [TEXT])
    for number in range(5):
        found = suggestion(TEXT, TYPE, "shelled", [OTHER_TYPE], **{ROLE: MARKUP})
        source = {"id": f"{MARKUP} {number}", "date": MARKUP, "meta": {MARKUP: MARKUP}}
        owner.add(Document(text=f"{TEXT} {number}", events=[found], **source))
    for text in advising.TEXTS:  # enough for a map
        owner.add(Document(text=text))
    annotator = owner.member(ANNOTATOR, Right.ANNOTATE)
    deletions.delete_documents(database, owner.layer, [owner.ids.pop(4)])
    assign(owner, annotator, most=4, overlap=100)

    for index in range(3):
        owner.accept_all_and_finish(index)
        annotator.do("accept", next(iter(annotator.view(index).suggestions)), index)
        annotate(annotator, event(OTHER_TYPE, "shelled", TEXT, **{ROLE: MARKUP}), index=index)
    rule_for(owner, 0)
    for person in (owner, annotator):
        send_back(database, person.layer, owner.ids[2], MARKUP, user_id)
        doubt = doubts.Doubt(document_id=owner.ids[2], span=(7, 14), why=MARKUP)
        for source in (doubts.FLAGS, learning.MISTAKES):
            doubts.add(database, person.layer, source, [doubt])
    point = learning.CurvePoint("cross-validation", 20, 20, 0.6, 0.4, 0.5, 0.3)
    learning.end_check(database, project_id, 20, [point])
    files = [Document(id=MARKUP, text=TEXT, events=[event(TYPE, "arrested", TEXT)])]
    uploaded_corpora.add(database, owner.layer, f"f {MARKUP}", files)
    return owner


class Visit:
    def __init__(self, page):
        self.page, self.faults = page, []

    def look(self):
        self.page.wait_for_timeout(250)  # for the run that a click starts
        app = self.page.get_by_test_id("stApp")
        expect(app).to_have_attribute("data-test-script-state", "notRunning")
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)
        expect(self.page.get_by_text("HTR met an unexpected")).to_have_count(0)
        self.faults += [f"{self.page.url}: {each}" for each in self.page.evaluate(LOOK)]

    def look_at_each_tab(self):
        self.look()
        tabs = self.page.get_by_role("tab")
        for place in range(tabs.count()):
            tabs.nth(place).click()
            self.look()

    def click(self, *labels):
        for label in labels:
            self.page.get_by_test_id("stMain").get_by_text(label, exact=True).last.click()
            self.look()

    def home(self):
        self.click("Rename or delete")

    def documents(self):
        self.click("Delete documents")
        self.page.get_by_text("Every document in this list").click()
        expect(self.page.get_by_text("the work of")).to_contain_text(ANNOTATOR)
        self.look()
        unknown = {"type": f"New {MARKUP}", "trigger": [7, 14]}
        line = json.dumps({"id": MARKUP, "text": TEXT, "events": [unknown], "meta": {MARKUP: 1}})
        name = MARKUP.replace("</s>", "")
        file = {"name": f"{name}.jsonl", "mimeType": "text/plain"}
        self.page.locator("input[type=file]").set_input_files(
            file | {"buffer": f"{line}\n{MARKUP}\n".encode()}
        )
        expect(self.page.get_by_role("alert").filter(has_text=name)).to_be_visible()

    def ontology(self):
        expect(self.page.locator(".hit").first).to_contain_text(MARKUP)
        self.click("Advice on anchors")

    def map(self):
        plot = self.page.locator(".js-plotly-plot")
        label = "red[zq] $zq$ ![](zq) <im"  # the map shortens a name, from its last colon
        expect(plot.get_by_text(label).first).to_be_visible(timeout=300_000)

    def review(self):
        expect(self.page.locator(".review .note")).to_contain_text(MARKUP)
        for key in ("t", "Escape", "?"):
            self.page.keyboard.press(key)
            self.look()

    def events(self):
        self.click("Documents", "Flags")

    def corpora(self):
        self.page.get_by_role("combobox", name="Projects and files").click()
        self.page.get_by_role("option", name=f"f {MARKUP}").click()
        self.page.keyboard.press("Escape")
        self.click("Compare")
        expect(self.page.get_by_role("tab", name="Summary")).to_be_visible()


@pytest.mark.full
def test_markup_stays_text_on_every_page(page, new_server):
    server = new_server()
    project = marked_up_project(server.workspace).project
    assert projects.list_all(server.workspace.database) == [project]
    page.goto(server.start().url)
    page.get_by_label("Name", exact=True).fill(OWNER)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    visit = Visit(page)
    for screen in SCREENS:
        page.goto(f"{server.url}/{screen.name.removeprefix('home')}?project={project.id}")
        shown = page.get_by_test_id("stMain").get_by_text(MARKUP).filter(visible=True)
        expect(
            page.locator(".review .document") if screen.name == "review" else shown.first
        ).to_contain_text(MARKUP)
        visit.look()
        getattr(visit, screen.name, visit.look)()
        visit.look_at_each_tab()
    page.goto(f"{server.url}/account")
    expect(page.get_by_text(OWNER)).to_be_visible()
    assert visit.faults + page.evaluate(LOOK) == []
