import json

from playwright.sync_api import expect
from seeding import Seeded, story, wait_until

from db import documents, jobs
from htr_core import Document

MARKUP = "*a* :red[b] $c$ <b>d</b> www.e.org f@g.org -> :smile: ![](/h) :material/home:"


def visit(page, server, project, path):
    page.goto(f"{server.url}/{path}?project={project.project.id}")


def test_the_first_start_leads_to_suggestions_also_after_a_failure_and_a_kill(page, new_server):
    server = new_server(environment={"HTR_ENCODER": "/no/such/folder"}).start()
    page.goto(server.url)
    page.get_by_role("button", name="Open the demo project").click()
    expect(page.get_by_text("Pre-annotation failed")).to_contain_text("/no/such/folder")

    server.environment = {}
    server.restart()
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("progressbar")).to_be_attached()
    database = server.workspace.database
    wait_until(lambda: jobs.current(database, 1, jobs.PRE_ANNOTATION).state == "running")
    server.kill()
    server.start()
    wait_until(lambda: len(documents.encoded_ids(database, 1)) == 30, seconds=300)

    page.reload()
    expect(page.get_by_text("Device:")).not_to_contain_text("chosen when")
    page.get_by_role("button", name="Review documents").click()
    expect(page.locator(".above .tag", has_text="? Die").first).to_be_visible()


def test_projects_are_made_and_switched(page, shared_server):
    first = Seeded(shared_server.workspace, story())
    visit(page, shared_server, first, "")
    page.get_by_text("New project").click()
    page.get_by_label("Project name").fill(MARKUP)
    page.get_by_text("An empty ontology").click()
    page.get_by_role("button", name="Create project").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_role("heading", level=1).locator("a, img, em")).to_have_count(0)

    page.get_by_role("button", name="Add documents").click()
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.get_by_role("tab", name="Paste text").click()
    page.get_by_role("textbox", name="Text", exact=True).fill("The colony swarmed.")
    page.get_by_role("button", name="Import text").click()
    expect(page.get_by_text("Added 1 document")).to_be_visible()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.get_by_text("until the ontology is published")).to_be_visible()
    page.get_by_role("link", name="See the next step").click()
    page.get_by_role("button", name=first.project.name).click()
    expect(page.get_by_text("1 document to go")).to_be_visible()


def test_bad_files_are_named_while_the_others_load(page, shared_server):
    project = Seeded(shared_server.workspace)
    visit(page, shared_server, project, "documents")
    files = {
        "good.txt": "Café owners met.".encode("cp1252"),
        "empty.txt": b"",
        "*photo*.txt": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        "lines.jsonl": b'{"id": "line", "text": "Rebels fled."}\n{broken\n',
    }
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.get_by_test_id("stFileChip").first).to_be_visible()
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("Added 2 documents.")).to_be_visible()
    for name in ["empty.txt", "*photo*.txt", "lines.jsonl"]:
        expect(page.get_by_role("alert").filter(has_text="3 problems")).to_contain_text(name)
    expect(page.get_by_text("Café owners met.")).to_be_visible()

    # The report must outlast the rerun that ends pre-annotation.
    expect(page.get_by_text("To review · 2")).to_be_visible()
    expect(page.get_by_text("3 problems")).to_be_visible()

    page.get_by_role("tab", name="Paste text").click()
    page.get_by_role("textbox", name="Text", exact=True).fill(MARKUP)
    page.get_by_role("button", name="Import text").click()
    expect(page.get_by_test_id("stCaptionContainer").get_by_text(MARKUP)).to_be_visible()


def test_the_list_is_paged_and_leads_to_review(page, shared_server):
    sources = [Document(id=f"number-{number}", text=f"Text {number}.") for number in range(20)]
    visit(page, shared_server, Seeded(shared_server.workspace, *sources), "documents")
    expect(page.get_by_role("link", name="number-0")).to_be_visible()
    page.get_by_role("button", name="Next page").click()
    page.get_by_role("link", name="number-19").click()
    expect(page.locator(".document")).to_have_text("number-1920 of 20")


def test_the_export_page_downloads_finished_work_and_says_what_is_left_out(page, shared_server):
    project = Seeded(shared_server.workspace, story(), story("other", " More."))
    visit(page, shared_server, project, "export")
    expect(page.get_by_text("No document is finished")).to_be_visible()
    project.accept_all_and_finish()
    page.reload()
    expect(page.get_by_text("Left out: 1 unfinished document")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    exported = json.loads(download.value.path().read_text())
    assert [event["origin"] for event in exported["events"]] == ["accepted", "accepted"]
