"""A TimeML project, with the real model, from its creation to a corrected attribute."""

import pytest
from designing import Designer
from playwright.sync_api import expect

from db import projects

STORY = b"The mayor did not resign after the election. The harbour is old."


@pytest.mark.full
def test_every_event_is_suggested_with_attributes_that_keys_change(page, server):
    page.goto(server.url)
    page.get_by_text("TimeML: every event").click()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.get_by_label("Project name").fill("Everything")
    page.get_by_role("button", name="Create project").click()
    page.get_by_role("button", name="Add documents").click()
    page.locator("input[type=file]").set_input_files(
        {"name": "story.txt", "mimeType": "text/plain", "buffer": STORY}
    )
    expect(page.get_by_test_id("stFileChip")).to_have_count(1)
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("To review · 1")).to_be_visible()

    (project,) = projects.list_all(server.workspace.database)
    designer = Designer(page, server.url, project.id)
    expect(designer.triggers).to_have_count(2)
    assert set(designer.triggers.all_text_contents()) == {"resign", "election"}
    expect(page.get_by_text("An open type needs no anchors.")).to_be_visible()

    page.get_by_role("link", name="Review").click()
    attributes = page.locator(".attributes")
    expect(attributes).to_contain_text("NEG")
    page.keyboard.type("v17")
    expect(attributes).to_contain_text("I_ACTION")
    expect(page.locator(".saving")).to_have_attribute("data-saving", "saved")
