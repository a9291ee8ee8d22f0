"""A designer at the Ontology page, and a small project for them to work on."""

import uuid

from playwright.sync_api import expect
from seeding import wait_until

from db import importing, ontologies, people, projects
from htr_core import Document, Ontology

ONTOLOGY = """
event_types:
- name: Justice:Arrest
  description: The police arrest a suspect.
  anchors: [arrest]
  roles:
  - name: Agent
    descriptions: [The police who arrest someone.]
  - name: Suspect
    descriptions: [The suspect who is arrested.]
- name: Life:Change
  description: Something happens to a person.
  anchors: [marry]
"""
TEXTS = [
    "Police arrested two men.",
    "The blast killed three soldiers.",
    "Officers arrested a woman on Monday.",
    "The couple married in June.",
]


class Project:
    """Pre-annotated by the server's own job."""

    def __init__(self, server, ontology=None, texts=TEXTS):
        self.url, workspace = server.url, server.workspace
        self.database = workspace.database
        ontology = ontology or Ontology.from_yaml(ONTOLOGY, "test")
        owner_id = people.first_user(self.database).id
        self.id = projects.create(self.database, uuid.uuid4().hex, ontology, owner_id).id
        self.layer = projects.layer_of(self.database, self.id, owner_id)
        given = (text if isinstance(text, Document) else Document(text=text) for text in texts)
        importing.add_documents(self.database, self.layer, given)

    @property
    def draft(self):
        return ontologies.draft(self.database, self.id).ontology

    def wait_for(self, condition):
        """Until the first type of the saved draft meets the condition."""
        wait_until(lambda: condition(self.draft.event_types[0]), seconds=60)


class Designer:
    def __init__(self, page, url, project_id):
        self.page = page
        page.goto(f"{url}/ontology?project={project_id}")
        self.anchor_box = page.get_by_label("Add an anchor")
        self.effect = page.get_by_role("group", name="Effect")
        self.triggers = page.locator(".hit:not(.out) mark")
        self.types = page.get_by_role("navigation", name="Event types").get_by_role("button")

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")

    def choose(self, type_name):
        self.button(type_name).click()
        expect(self.field("Type name")).to_have_value(type_name)

    def add_anchor(self, anchor):
        """Returns once the hits show its effect."""
        self.enter("Add an anchor", anchor)
        self.sees(f"adding “{anchor}”")

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()
