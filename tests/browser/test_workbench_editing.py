"""Editing the draft. These projects have no documents, so the model is not needed."""

from pathlib import Path

import pytest
from designing import ONTOLOGY, Designer, Project
from playwright.sync_api import expect
from seeding import wait_until

from htr_core import EventType, Ontology

MARKUP = "<img src=x> *a* :red[b] $c$ ' \""


@pytest.fixture
def project(shared_server):
    return Project(shared_server, texts=[])


@pytest.fixture
def designer(page, project):
    return Designer(page, project.url, project.id)


def test_an_ontology_is_built_from_nothing(page, shared_server):
    project = Project(shared_server, Ontology(), texts=[])
    designer = Designer(page, project.url, project.id)
    designer.sees("Add your first event type")
    designer.enter("New type", "Attack")
    designer.enter("Add an anchor", "shell, open fire")
    designer.enter("Description", "Someone uses violence.")
    designer.enter("New example", "Rebels *shelled* the port.")
    expect(designer.field("New example")).to_have_value("")
    designer.open("Entity types")
    designer.enter("New entity type", "LOC")
    designer.field("Entity type description").fill("A place.")
    designer.open("Attributes")
    designer.enter("New attribute", "Polarity")
    designer.enter("Values", "Positive, Negative")
    designer.open("Roles")
    designer.enter("New role", "Site")
    designer.field("Site description 1").fill("The place of the attack.")
    designer.field("Site description 2").fill("The town that is hit.")
    page.get_by_role("button", name="Participant").click()
    page.get_by_role("radiogroup").get_by_text("Place").click()
    project.wait_for(lambda attack: attack.roles[0].group == "place")

    draft = project.draft
    [attack], [role] = draft.event_types, draft.event_types[0].roles
    assert (attack.description, attack.anchors) == (
        "Someone uses violence.",
        ["shell", "open fire"],
    )
    assert attack.examples == ["Rebels *shelled* the port."]
    assert role.descriptions == ["The place of the attack.", "The town that is hit."]
    assert draft.entity_types[0].description == "A place."
    assert draft.attributes[0].values == ["Positive", "Negative"]

    designer.enter("New role", "Time")
    project.wait_for(lambda attack: [each.group for each in attack.roles] == ["place", "time"])
    expect(designer.field("Time description 1")).to_be_visible()
    designer.enter("New type", "Meet")
    expect(designer.field("Description")).to_have_value("")


def test_types_and_roles_are_deleted_after_a_question(page, project, designer):
    confirm = page.get_by_role("dialog").get_by_role("button", name="Delete")
    designer.open("Roles")
    page.locator("[class*=st-key-delete-] button:visible").first.click()
    confirm.click()
    project.wait_for(lambda arrest: [role.name for role in arrest.roles] == ["Suspect"])
    page.get_by_role("button", name="Delete type").click()
    confirm.click()
    expect(designer.field("Type name")).to_have_value("Life:Change")
    expect(designer.types).to_have_count(1)


def test_edits_outlast_a_change_of_page_and_a_reload(page, project, designer):
    designer.anchor_box.fill("detain")
    page.get_by_role("link", name="Export").click()
    project.wait_for(lambda arrest: arrest.anchors == ["arrest", "detain"])
    page.get_by_role("link", name="Ontology").click()
    designer.open("Guidelines")
    notes = page.get_by_label("Notes for annotators")
    notes.fill("Not for kidnappings.")
    page.get_by_role("link", name="Export").click()
    project.wait_for(lambda arrest: arrest.notes == "Not for kidnappings.")
    page.get_by_role("link", name="Ontology").click()
    designer.choose("Life:Change")
    designer.open("Guidelines")
    notes.press_sequentially("Weddings count.")
    wait_until(lambda: project.draft.event_types[1].notes == "Weddings count.", seconds=60)
    page.reload()
    designer.open("Guidelines")
    expect(notes).to_have_value("Weddings count.")


def test_two_designers_never_overwrite_each_other(context, project, designer):
    other = Designer(context.new_page(), project.url, project.id)
    for each in (designer, other):
        expect(each.field("Description")).to_be_visible()
    designer.enter("Add an anchor", "detain")
    designer.field("Description").fill("First wording.")
    project.wait_for(lambda arrest: arrest.description == "First wording.")
    other.field("Description").fill("Second wording.")
    other.sees("Theirs: First wording.")
    other.sees("Yours: Second wording.")
    other.enter("Add an anchor", "jail")
    project.wait_for(lambda arrest: arrest.anchors == ["arrest", "detain", "jail"])
    assert project.draft.event_types[0].description == "First wording."

    other.button("Use mine").click()
    project.wait_for(lambda arrest: arrest.description == "Second wording.")
    designer.field("Description").fill("Third wording.")
    designer.button("Keep theirs").click()
    expect(designer.field("Description")).to_have_value("Second wording.")

    other.page.get_by_role("button", name="Delete type").click()
    other.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    project.wait_for(lambda first: first.name == "Life:Change")
    designer.field("Description").fill("Too late.")
    designer.sees("Somebody else has just deleted what you were editing")


def test_bad_input_gets_a_message_and_markup_stays_text(page, project, designer):
    before = project.draft
    for label, text, message in [
        ("Type name", " ", "The name is empty"),
        ("Type name", "Life:Change", "is used twice"),
        ("New type", "Justice:Arrest", "'Justice:Arrest' is used twice"),
        ("Description", "A page of text. " * 200, "move guidelines to the notes"),
        (
            "Add an anchor",
            "It rained, and the police arrested two men by the port.",
            "running text",
        ),
        ("New example", "No stars here.", "one pair of stars"),
    ]:
        designer.enter(label, text)
        designer.sees(message)
    assert project.draft == before

    designer.enter("Type name", MARKUP)
    designer.enter("Add an anchor", "<img src=y>")
    expect(designer.button("Remove <img src=y>")).to_be_visible()
    designer.choose("Life:Change")
    designer.choose(MARKUP)
    expect(page.locator(".st-key-panes img")).to_have_count(0)


def test_200_types_are_searched(page, shared_server):
    types = [EventType(name=f"Group{n % 9}:Type{n}", anchors=[f"word{n}x"]) for n in range(200)]
    project = Project(shared_server, Ontology(event_types=types), texts=[])
    designer = Designer(page, project.url, project.id)
    expect(designer.types).to_have_count(200)
    page.get_by_label("Search types").fill("WORD177x")
    expect(designer.types).to_have_text(["Type177"])
    designer.choose("Group6:Type177")


def test_yaml_goes_out_and_comes_in(page, project, designer):
    def upload(text):
        file = {"name": "new.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    designer.enter("Type name", "Detain")
    project.wait_for(lambda first: first.name == "Detain")
    before = project.draft
    with page.expect_download() as download:
        designer.button("Export YAML").click()
    assert Ontology.load(Path(download.value.path())) == before

    designer.button("Import").click()
    upload(ONTOLOGY.replace("anchors: [marry]", "anchor: [marry]"))
    designer.sees("Did you mean 'anchors'?")
    upload("event_types:\n- name: Detain\n  anchors: [hold]")
    designer.sees("It removes 1 type")
    designer.button("Replace the draft").click()
    expect(designer.button("Remove hold")).to_be_visible()
    assert [each.id for each in project.draft.event_types] == [before.event_types[0].id]
    designer.button("Undo").click()
    wait_until(lambda: project.draft == before)
