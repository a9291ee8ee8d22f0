"""The whole loop, with the real model, from an empty workspace to the exported files."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from designing import Designer
from lxml import etree
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
STORY = "Customs officers pounced on two smugglers in Tolvik. The weather stayed mild."


def download(page, title):
    page.get_by_text(title, exact=True).click()
    expect(page.get_by_role("radio", name=title, exact=True)).to_be_checked()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    return started.value.path()


def import_documents(page):
    page.get_by_label("Project name").fill("Harbour")
    page.get_by_role("button", name="Create project").click()
    page.get_by_role("button", name="Add documents").click()
    others = (ROOT / "server/demo.jsonl").read_bytes().splitlines()[:10]
    files = {"a-story.txt": STORY.encode(), "others.jsonl": b"\n".join(others)}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.get_by_test_id("stFileChip")).to_have_count(2)
    page.get_by_role("button", name="Import files").click()
    expect(page.get_by_text("Added 11 documents.")).to_be_visible()
    expect(page.get_by_text("To review · 11")).to_be_visible()


def test_describe_see_correct_restart_and_export(page, server, tmp_path):
    page.goto(server.url)
    import_documents(page)

    designer = Designer(page, server.url, 1)
    designer.choose("Conflict:Attack")
    expect(designer.triggers.first).to_be_visible()
    assert "pounced" not in designer.triggers.all_text_contents()
    designer.add_anchor("pounce")
    expect(page.locator(".hit.gained mark")).to_contain_text(["pounced"])
    designer.button("Publish").click()
    designer.button("Publish version 2").click()
    designer.sees("Published as version 2")

    page.get_by_role("link", name="Map").click()
    expect(page.get_by_text("Showing")).to_be_visible(timeout=400_000)
    hover = page.locator(".js-plotly-plot").evaluate("plot => plot.data.flatMap(t => t.hovertext)")
    assert any("pounced" in str(text) for text in hover)

    page.get_by_role("link", name="Review").click()
    expect(page.locator(".above .tag")).to_have_text(["? Attack"])
    page.keyboard.press("t")
    page.keyboard.type("arrest-jail")
    page.keyboard.press("Enter")
    expect(page.locator(".above .tag")).to_have_text(["✓ Arrest-Jail"])
    page.keyboard.press("f")
    expect(page.locator(".saving")).to_have_attribute("data-saving", "saved")

    server.restart()
    page.goto(f"{server.url}/export")
    expect(page.get_by_text("10 unfinished documents")).to_be_visible()
    ace = download(page, "ACE JSON (TextEE)").read_text(encoding="utf-8")
    arrest, weather = map(json.loads, ace.splitlines())
    (event,) = arrest["event_mentions"]
    assert (event["event_type"], event["trigger"]["text"]) == ("Justice:Arrest-Jail", "pounced")
    assert [(each["role"], each["text"]) for each in event["arguments"]] == [("Place", "Tolvik")]
    assert (weather["text"], weather["event_mentions"]) == ("The weather stayed mild.", [])

    with zipfile.ZipFile(download(page, "TimeML")) as archive:
        (name,) = [each for each in archive.namelist() if each.endswith(".tml")]
        timeml = etree.fromstring(archive.read(name))
    assert "".join(timeml.find("TEXT").itertext()) == STORY
    marked = [(each.text, each.get("ont_type")) for each in timeml.iter("EVENT")]
    assert marked == [("pounced", "Justice:Arrest-Jail")]

    command = ["htr", "export", "--workspace", server.folder, "--to", "ace", "-o", tmp_path / "ace"]
    subprocess.run([sys.executable, "-m", *command], cwd=ROOT, check=True)
    assert (tmp_path / "ace").read_text(encoding="utf-8") == ace
