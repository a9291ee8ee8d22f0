"""The advice on the Ontology page, with the real model."""

import re

import advising
import pytest
from designing import Designer, Project
from playwright.sync_api import expect

from htr_core import Document, Event, EventType, Role

MARKUP = "*a* :red[b] <i>c</i>"


@pytest.fixture
def start(page, shared_server):
    def open_project(ontology, texts=advising.TEXTS):
        project = Project(shared_server, ontology, texts)
        designer = Designer(page, project.url, project.id)
        expect(page.get_by_role("group", name="Effect")).to_be_visible()
        return project, designer

    return open_project


@pytest.mark.full
def test_an_anchor_is_added_and_a_sense_is_switched_off_and_on(page, start):
    project, designer = start(advising.ontology())
    designer.choose("Attack")
    page.get_by_text("Advice on anchors").click()
    suggestions = page.locator(".st-key-anchor-suggestions")
    best = suggestions.locator("summary").first
    anchor = best.locator("strong").inner_text()
    promised = int(re.search(r"\+(\d+) hit", best.inner_text())[1])
    best.click()
    expect(suggestions.locator("mark").first).to_be_visible()
    suggestions.get_by_role("button", name="Add").first.click()
    expect(designer.button(f"Remove {anchor}")).to_be_visible()
    expect(page.locator(".hit.gained, .hit.moved-in")).to_have_count(promised)
    expect(suggestions.get_by_text(anchor, exact=True)).to_have_count(0)

    designer.sees("Not in your documents: bombard")
    shooting = page.locator(".st-key-sense-1")
    rockets = page.locator(".hit:not(.out)", has_text="fired rockets")
    expect(rockets).to_be_visible()
    shooting.get_by_text("Sense 1").click()
    expect(shooting).to_contain_text("4 uses, 0 hits")
    expect(rockets).to_have_count(0)
    shooting.get_by_text("Sense 1").click()
    expect(rockets).to_be_visible()
    assert project.draft.event_type("Attack").counter_examples == []


@pytest.mark.full
def test_an_anchor_that_annotators_contradict_is_removed(page, start):
    ontology = advising.ontology()
    ontology.event_types[0].anchors.append("detain")
    texts = [
        Document(text=text, events=[Event(type="Attack", trigger=(7, 15))])
        if text.startswith("Police detained")
        else text
        for text in advising.TEXTS
    ]
    project, _ = start(ontology, texts)
    page.get_by_text("Advice on anchors").click()
    warnings = page.locator(".st-key-anchor-warnings")
    expect(warnings.locator("summary")).to_contain_text("2 of 2 reviewed were wrong")
    warnings.get_by_role("button", name="Remove").click()
    project.wait_for(lambda arrest: arrest.anchors == ["arrest"])


@pytest.mark.full
def test_the_steps_rewrite_a_description_and_twin_roles_are_flagged(page, start):
    ontology = advising.ontology()
    twin = Role(name=MARKUP, descriptions=["The officer who arrests someone."])
    ontology.event_types[0].roles.append(twin)
    project, designer = start(ontology)
    designer.open("Roles")
    page.get_by_text("Advice on descriptions").click()
    confused = page.locator(".st-key-confused-roles")
    expect(confused.locator("summary")).to_contain_text(f"{MARKUP} and Officer")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    confused.locator("summary").click()
    expect(confused.locator(".quote").first).to_be_visible()
    expect(confused.locator("i, em")).to_have_count(0)

    better = "The protester who is arrested."
    page.locator("[class*=st-key-rewrite]", has_text=better).get_by_role("button").click()
    expect(page.locator("summary", has_text="Person").first).to_contain_text("Good")
    assert project.draft.event_types[0].roles[1].descriptions == [better]


@pytest.mark.full
def test_a_proposed_type_is_added_and_an_overlap_is_shown(page, start):
    ontology = advising.ontology()
    twin = EventType(name=MARKUP, description="The police arrest someone.", anchors=["arrest"])
    ontology.event_types.append(twin)
    project, designer = start(ontology)
    designer.open("Overlaps and gaps")
    overlap = page.locator(".st-key-overlapping-types")
    expect(overlap.locator("summary")).to_contain_text(f"{MARKUP} and Arrest")
    expect(overlap).to_contain_text("Police arrested two men.")

    cooking = page.locator(".st-key-proposed-types > div", has_text="bake")
    cooking.get_by_role("button", name="Add type").click()
    expect(cooking).to_have_count(0)
    assert {"cook", "bake"} <= {*project.draft.event_types[-1].anchors}
