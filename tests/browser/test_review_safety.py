"""No keystroke is lost, and nothing is overwritten unseen."""

import os

from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import STORY, Seeded, story, suggestion
from sqlalchemy import func, select

from db import suggestions
from db.models import HistoryRow
from htr_core import Document, Event
from server.workspace import open_workspace

DECISIONS = 1000 if os.environ.get("HTR_FULL_TESTS") == "1" else 120


def many_events(number):
    sentence = "Rebels attacked. "
    triggers = [
        (start + 7, start + 15) for start in range(0, number * len(sentence), len(sentence))
    ]
    events = [Event(type="Conflict:Attack", trigger=each, score=0.9) for each in triggers]
    return Document(id="many", text=sentence * number, events=events)


def test_fast_keys_arrive_once_across_a_killed_server_a_reload_and_a_second_tab(context, server):
    project = Seeded(server.workspace, many_events(DECISIONS))
    Reviewer(context.new_page(), server, project)
    reviewer = Reviewer(context.new_page(), server, project)
    page, quarter = reviewer.page, "ax" * (DECISIONS // 8)

    page.keyboard.type(quarter, delay=20)
    server.kill()
    page.keyboard.type(quarter, delay=20)
    reviewer.expect_saving("held")
    expect(page.get_by_test_id("stApp")).to_have_attribute(
        "data-test-connection-state", "PINGING_SERVER"
    )
    page.wait_for_timeout(4000)  # until Streamlit has raised its dialog
    reviewer.click("Keys")
    reviewer.press("Escape")
    page.keyboard.type(quarter, delay=20)

    server.start()
    page.reload()
    reviewer.wait_for_text()
    page.keyboard.type(quarter, delay=20)
    assert [each[0] for each in reviewer.saved()] == ["accepted", "rejected"] * (DECISIONS // 2)
    with project.database.read() as session:
        assert session.scalar(select(func.count()).select_from(HistoryRow)) == DECISIONS


def test_changes_wait_for_their_own_workspace_and_the_focus_comes_back(page, server, tmp_path):
    reviewer = Reviewer(page, server, Seeded(server.workspace, story()))
    server.kill()
    reviewer.press("a")

    own, server.folder = server.folder, tmp_path / "another"
    stranger = Seeded(open_workspace(server.folder), story())
    server.start()
    # The page loads itself again, as the other workspace's, which has nothing to save.
    expect(page.locator(".saving")).to_have_attribute("data-saving", "saved")
    assert stranger.view().decisions == {}

    server.kill()
    server.folder = own
    server.start()
    expect(page.locator(".above .tag").first).to_have_text("✓ Attack")
    server.kill()
    connected = "data-test-connection-state", "CONNECTED"
    expect(page.get_by_test_id("stApp")).not_to_have_attribute(*connected)
    server.start()
    expect(page.get_by_test_id("stApp")).to_have_attribute(*connected)
    expect(page.locator(".review")).to_be_focused()
    reviewer.press("x")
    assert [each[0] for each in reviewer.saved()] == ["accepted", "rejected"]

    page.reload()
    reviewer.wait_for_text()
    reviewer.press("u u Shift+U")
    assert [each[0] for each in reviewer.saved()] == ["accepted"]


def test_a_second_tab_never_overwrites_unseen(context, shared_server):
    project = Seeded(shared_server.workspace, story())
    first, second = (Reviewer(context.new_page(), shared_server, project) for _ in range(2))
    first.press("a")
    first.expect_saving("saved")
    expect(second.page.locator(".message")).to_contain_text("changed in another tab")
    second.press("x")
    expect(second.page.locator(".refusals")).to_contain_text("Could not reject “shelled” in story")
    expect(second.page.locator(".tag").first).to_have_text("✓ Attack")
    second.click("Dismiss")
    assert [each[0] for each in second.saved()] == ["accepted"]


def test_new_suggestions_wait_until_they_are_asked_for(page, shared_server):
    project = Seeded(shared_server.workspace, story())
    reviewer = Reviewer(page, shared_server, project)
    reviewer.press("a")
    reviewer.expect_saving("saved")
    project.publish(lambda draft: draft.event_types.remove(draft.event_type("Conflict:Attack")))
    expect(page.locator(".message")).to_contain_text("New suggestions are ready.")
    expect(page.locator(".above .tag")).to_have_text(["✓ Attack", "? Arrest-Jail"])

    reviewer.press("l")
    expect(page.locator(".above .tag").last).to_have_text("? Die")
    reviewer.word("shelled").click()
    expect(page.locator(".side")).to_contain_text("This type is no longer in the ontology.")
    expect(page.locator(".row .role")).to_have_text(["Trigger", "Attacker", "Target", "Time"])


def test_what_the_model_learns_reaches_only_documents_that_are_not_on_screen(page, shared_server):
    project = Seeded(shared_server.workspace, story(), story("second", " It rained."))
    reviewer = Reviewer(page, shared_server, project)
    tags = page.locator(".above .tag")
    reviewer.press("x")
    learnt = [
        suggestion(STORY, "Conflict:Attack", "shelled the"),
        suggestion(STORY, "Life:Die", "died"),
    ]

    def has_learnt(response):
        return response.url.endswith("/view") and response.json()["stamp"]["round"] == 1

    with page.expect_response(has_learnt):
        found = dict.fromkeys(project.ids, learnt)
        suggestions.replace(project.database, project.version, found, round_=1)
    reviewer.sees(".message", "The model has learnt")
    expect(tags).to_have_text(["✕ Attack", "? Arrest-Jail"])

    page.context.set_offline(True)
    reviewer.press("a Shift+F")
    expect(tags).to_have_text(["? Attack", "? Die"])
    page.context.set_offline(False)
    assert [each[0] for each in reviewer.saved()] == ["rejected", "accepted"]
    assert project.view().finished_version
    reviewer.press("p o l")
    expect(tags).to_have_text(["✕ Attack", "✓ Arrest-Jail", "? Die"])
