"""What the Ontology page shows of an edit, with the real model."""

import pytest
from designing import TEXTS, Designer, Project
from playwright.sync_api import expect
from seeding import span_of, wait_until

from db import documents, jobs, ontologies, review
from htr_core import Argument, Document, Event


@pytest.mark.full
def test_anchors_gain_move_and_lose_hits_and_publishing_suggests_the_same(page, shared_server):
    project = Project(shared_server)
    designer = Designer(page, project.url, project.id)
    expect(designer.triggers).to_have_text(["arrested", "arrested"])
    expect(page.locator(".hit").first).to_contain_text("Suspect")

    designer.enter("New type", "Life:Marry")
    designer.sees("No anchors yet")
    designer.choose("Life:Change")
    designer.enter("Type name", "Life:Weather")
    designer.enter("Description", "Rain falls.")
    designer.button("Remove marry").click()
    designer.sees("removing “marry”")
    designer.button("all unpublished edits").click()
    expect(page.locator(".hit.moved-out")).to_contain_text("Moved to Life:Marry")

    designer.button("removing “marry”").click()
    designer.anchor_box.press_sequentially("kill", delay=130)
    designer.sees("adding “kill”")
    assert project.draft.event_types[1].anchors == ["kill"]
    expect(page.locator(".hit.gained mark")).to_contain_text(["killed"])
    designer.button("Undo").click()
    expect(designer.button("Remove kill")).to_have_count(0)
    designer.add_anchor("kill")
    expect(designer.triggers).to_contain_text(["killed"])
    shown = designer.triggers.all_text_contents()

    designer.button("Publish").click()
    designer.button("Publish version 2").click()
    designer.sees("Published as version 2")
    wait_until(lambda: not jobs.current(project.database, project.id, jobs.PRE_ANNOTATION).active)
    type_id = ontologies.latest(project.database, project.id).ontology.event_types[1].id
    ids = documents.encoded_ids(project.database, project.id)
    views = [review.view(project.database, project.layer, each) for each in ids]
    assert sorted(shown) == sorted(
        view.document.quote(event.trigger)
        for view in views
        for event in view.suggestions.values()
        if event.type == type_id
    )


@pytest.mark.full
def test_marking_a_hit_teaches_the_model_and_changes_the_accuracy(page, shared_server):
    text = TEXTS[0]
    suspect = Argument(role="Suspect", span=span_of(text, "two men"))
    event = Event(type="Justice:Arrest", trigger=span_of(text, "arrested"), arguments=[suspect])
    project = Project(shared_server, texts=[Document(text=text, events=[event]), *TEXTS[1:]])
    designer = Designer(page, project.url, project.id)
    accuracy = page.get_by_role("table", name="Accuracy")
    expect(accuracy).to_contain_text("In 1 finished document")
    expect(accuracy.locator("b")).to_have_text(["100%", "100%"])

    hit = page.locator(".hit", has_text="two men")
    hit.get_by_role("button", name="Wrong").click()
    expect(hit).to_contain_text("Lost")
    expect(accuracy).to_contain_text("−100")
    assert project.draft.event_types[0].counter_examples == ["Police *arrested* two men."]
    hit.get_by_role("button", name="Right").click()
    expect(page.get_by_role("list", name="Examples", exact=True)).to_contain_text(text)
    assert project.draft.event_types[0].counter_examples == []

    designer.open("Roles")
    expect(accuracy.get_by_role("row", name="Suspect")).to_contain_text("1/1")
    designer.field("Suspect description 1").fill("The time when something happens.")
    designer.field("Agent description 2").fill("The suspect who is arrested.")
    expect(hit).to_contain_text("two men: Suspect → Agent")
    expect(accuracy.get_by_role("row", name="Suspect")).to_contain_text("−100")


@pytest.mark.full
def test_a_sentence_is_explained_and_the_threshold_is_part_of_the_draft(page, shared_server):
    project = Project(shared_server)
    designer = Designer(page, project.url, project.id)
    expect(designer.triggers).to_have_count(2)
    page.get_by_role("slider").press("End")
    designer.sees("the new threshold")
    assert ontologies.draft_threshold(project.database, project.id) == 0.95
    expect(designer.button("Publish")).to_be_enabled()
    designer.button("Undo").click()
    designer.sees("Published as version 1")

    designer.open("Try a sentence")
    designer.field("Sentence to try").fill("Police arrested <b>a thief</b>.")
    card = page.get_by_role("article")
    expect(card).to_contain_text("is most like “arrest”")
    expect(card).to_contain_text("Runners-up: Life:Change")
    expect(card).to_contain_text("fits “The police who arrest someone.”")
    expect(card.locator(".sentence b")).to_have_count(0)
    designer.field("Sentence to try").fill("They *wed* in May.")
    expect(card.locator("header")).to_contain_text("Life:Change")
    card.get_by_role("button", name="Right").click()
    wait_until(lambda: project.draft.event_types[1].examples == ["They *wed* in May."])
    designer.field("Sentence to try").fill("word " * 300)
    designer.sees("the limit is 1,000")
