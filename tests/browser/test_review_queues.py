"""Work across documents: queues, flags, doubts, the Events page and bulk actions."""

import pytest
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import STORY, Seeded, span_of, story, suggestion

from db import doubts, labels
from db.doubts import Doubt
from db.team.sending_back import send_back

NAMES = ["one", "two", "three"]


@pytest.fixture
def project(shared_server):
    """The later a document, the surer the model is of its attack. Arrests are unsure."""
    sources = [story(name, f" {name}.") for name in NAMES]
    for index, source in enumerate(sources):
        source.events[0].score, source.events[1].score = 0.7 + index / 10, 0.3
    return Seeded(shared_server.workspace, *sources)


def verdicts(reviewer):
    return [[each[0] for each in reviewer.saved(index)] for index in range(len(NAMES))]


def test_a_queue_goes_across_documents_with_skip_flag_and_undo(page, shared_server, project):
    reviewer = Reviewer(page, shared_server, project)
    reviewer.press("q")
    reviewer.choose("attack")
    reviewer.sees(".progress", "Conflict:Attack: 1 of 3")
    reviewer.sees("h1", "three")
    reviewer.press("a m")
    reviewer.choose("Is <b>this</b> a drill? 5 x")
    reviewer.press("Space x")
    reviewer.sees(".side", "The end of the queue")
    assert verdicts(reviewer) == [["rejected"], [], ["accepted"]]
    reviewer.press("u")
    reviewer.sees(".progress", "3 of 3")

    reviewer.press("q")
    reviewer.choose("flags")
    reviewer.sees(".doubt", "Is <b>this</b> a drill? 5 x")
    page.reload()
    reviewer.sees(".progress", "Flags: 1 of 1")
    reviewer.press("a")
    assert verdicts(reviewer) == [[], ["accepted"], ["accepted"]]
    assert project.view(1).doubts == {}


def test_doubts_are_fixed_or_dismissed_in_finished_documents(page, shared_server, project):
    to_ids = labels.names_to_ids(project.version.ontology).apply
    death = to_ids(suggestion(STORY, "Life:Die", "died", Victim="Four workers"))
    injury = to_ids(suggestion(STORY, "Life:Injure", "shelled"))
    raised = [(0, "died", death), (1, "shelled", injury), (1, "quiet", None), (0, "arrested", None)]
    for index in (0, 1):
        project.accept_all_and_finish(index)
    found = [
        Doubt(document_id=project.ids[index], span=span_of(STORY, words), why=words, proposed=event)
        for index, words, event in raised
    ]
    doubts.replace(project.database, project.layer, "likely-mistakes", found)
    reviewer = Reviewer(page, shared_server, project, queue="likely-mistakes")
    reviewer.sees(".doubt", "Life:Die Victim: Four workers")
    reviewer.press("y y a x")
    reviewer.sees(".progress", "Likely mistakes: done")
    assert verdicts(reviewer)[:2] == [
        ["accepted", "rejected", "hand-made"],
        ["corrected", "accepted"],
    ]
    assert all(project.view(index).finished_version for index in (0, 1))
    assert project.view(0).doubts == project.view(1).doubts == {}

    send_back(
        project.database, project.layer, project.ids[1], "*See* the rules.", project.layer.user_id
    )
    page.goto(f"{shared_server.url}/review?project={project.project.id}")
    reviewer.sees(".note", "Sent back to you: *See* the rules.")
    reviewer.sees("h1", "two")


def test_similar_suggestions_are_decided_in_bulk_and_found_again(page, shared_server, project):
    def click(label):
        page.get_by_role("button", name=label, exact=True).click()

    def sees(words):
        expect(page.get_by_text(words, exact=True)).to_be_visible()

    reviewer = Reviewer(page, shared_server, project)
    reviewer.press("m")
    reviewer.choose("*Why* not?")
    reviewer.press("x k b")
    sees("2 suggested events")
    click("Accept these…")
    expect(page.get_by_role("dialog").locator("td").nth(1)).to_contain_text("⟦shelled⟧")
    assert project.view(1).decisions == {}
    click("Accept 2 suggestions")
    sees("2 suggestions decided in bulk.")
    click("Undo")
    sees("2 suggested events")
    click("Redo")
    sees("2 suggestions decided in bulk.")

    page.get_by_role("radio", name="Flags").click()
    sees("⚑ *Why* not?")
    page.get_by_role("radio", name="Documents").click()
    page.get_by_label("Words in the name or the text").fill("THREE")
    page.keyboard.press("Enter")
    sees("1 document")
    page.get_by_role("link", name="three").click()
    reviewer.sees("h1", "three")
    assert verdicts(reviewer) == [["rejected"], ["bulk-accepted"], ["bulk-accepted"]]
    reviewer.press("u")
    reviewer.sees(".message", "Undid a bulk action on 2 suggestions.")
    assert verdicts(reviewer) == [["rejected"], [], []]
