import io
import json
import zipfile

import office
import pytest
from playwright.sync_api import expect
from seeding import Seeded
from transferring import records

MARKUP = "<b>Rope</b> &amp; *Sail* :red[paid] $3$ www.e.org"
TABLE = (
    "Week 7\n\nref;lead;rest;day\n"
    f'r1;"{MARKUP}";Café owners met in the old town hall.;01/02/2024\n'
    "r2;Troops left the town at dawn.;They came back a little later.;02/03/2024\n"
)
RAID = {
    "id": "raid",
    "text": "🙂 Troops raided the camp.\r\nThey left.\0",
    "events": [
        {"type": "Raid", "trigger": [9, 15], "arguments": [{"role": "Doer", "span": [2, 8]}]},
        {"type": "Leave", "trigger": [32, 36], "arguments": []},
    ],
}


def upload(page, **files):
    page.locator("input[type=file]").set_input_files(
        [
            {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": data}
            for name, data in files.items()
        ]
    )


def settle(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def choose(page, label, option):
    settle(page)
    page.get_by_role("combobox", name=label).click()
    page.keyboard.press("Control+A")
    page.keyboard.type(option)
    page.get_by_role("option", name=option).first.click()


def test_files_are_previewed_mapped_imported_found_and_exported(page, shared_server):
    project = Seeded(shared_server.workspace)
    page.goto(f"{shared_server.url}/documents?project={project.project.id}")
    expect(page.get_by_text("No documents yet")).to_be_visible()

    upload(page, news_csv=TABLE.encode("cp1252"))
    expect(page.get_by_text("Choose the column that holds it")).to_be_visible()
    expect(page.get_by_role("button", name="Import files")).to_be_disabled()
    choose(page, "Text column", "lead")
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    choose(page, "Id column", "ref")
    expect(page.get_by_role("cell", name="r1")).to_be_visible()
    choose(page, "Date column", "day")
    expect(page.get_by_text("may have the day or the month first")).to_be_visible()
    choose(page, "Dates like", "Day first")
    expect(page.get_by_role("cell", name="2024-02-01")).to_be_visible()
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("Added 2 documents.")).to_be_visible()

    members = {"raid.jsonl": json.dumps(RAID), "r1.txt": "Another text.", "w.docx": office.word()}
    upload(page, more_zip=office.archive(members))
    expect(page.get_by_text("r1: the project has another text")).to_be_visible()
    choose(page, "Event type Raid", "Conflict:Attack")
    choose(page, "Role Doer of Raid", "Attacker")
    choose(page, "Annotator", "Ana")
    settle(page)
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("Marked 1 document as finished.")).to_be_visible()
    assert project.version.ontology.event_type("Leave").anchors == ["left"]

    page.get_by_role("textbox", name="Search").fill("RAIDED")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="r2")).to_have_count(0)
    expect(page.get_by_text("finished by 1 other")).to_be_visible()

    page.goto(f"{shared_server.url}/export?project={project.project.id}")
    choose(page, "Whose work", "Ana")
    settle(page)
    page.get_by_text("Split into train").click()
    expect(page.get_by_text("with the manifest inside")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as archive:
        [document] = records(archive.read("train.jsonl"))
        assert json.loads(archive.read("manifest.json"))["annotator"] == "Ana"
    assert document["text"] == RAID["text"]
    attack, leave = document["events"]
    assert (attack["type"], attack["arguments"]) == (
        "Conflict:Attack",
        [{"role": "Attacker", "span": [2, 8]}],
    )
    assert leave["trigger"] == [32, 36]


@pytest.mark.full
def test_awkward_files_pass_through_both_pages_in_a_large_project(page, new_server, shared):
    server = new_server(environment={"HTR_ENCODER": "/no/such/folder"}).start()
    address = f"{server.url}/{{}}?project={Seeded(server.workspace).project.id}"
    hard = shared / "formats/hard"
    files = {each.name: each.read_bytes() for each in hard.iterdir() if each.suffix != ".md"}
    quiet = (
        json.dumps({"text": f"Day {number} was quiet.", "events": []}) for number in range(400)
    )
    page.goto(address.format("documents"))
    upload(page, **files, quiet_jsonl="\n".join(quiet).encode())
    expect(page.get_by_text("419 documents")).to_be_visible()
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("Added 416 documents.")).to_be_visible()
    expect(page.get_by_text("kept its first part, 'locked'")).to_be_visible()
    expect(page.get_by_text("<b>Notice</b>: Rope &amp; Sail paid")).to_be_visible()

    page.goto(address.format("export"))
    page.get_by_role("button", name="Prepare the export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    back = {each["id"]: each for each in records(download.value.path().read_bytes())}
    for given in records(files["annotated.jsonl"]):
        assert back[given["id"]]["text"] == given["text"]
        triggers = [
            sorted(e["trigger"] for e in each["events"]) for each in (given, back[given["id"]])
        ]
        assert triggers[0] == triggers[1]
    assert back["bom"]["events"][0]["type"] == "Justice:Arrest-Jail"
