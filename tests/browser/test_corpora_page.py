"""The Corpora page, from choosing corpora to Review."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from seeding import Seeded, wait_until
from tagged import news, tagged

from corpora.requests import PORTABILITY, TrainingRequest
from db import comparisons, importing, uploaded_corpora
from htr_core.formats import write_path

MARKUP = "*a* :red[b] <img src=x>"
ATTACK = "Conflict:Attack"


@pytest.mark.full
def test_a_project_and_files_are_compared_trained_on_and_sent_to_review(
    page, shared_server, tmp_path
):
    server = shared_server
    project = Seeded(server.workspace, name=MARKUP)
    missed = tagged("missed", f"Pirates/NNS attacked/VBD and/CC fled/VBD/{ATTACK} ./.")
    documents = [*news("a", 16, 1, kind=ATTACK), missed]
    importing.add_documents(project.database, project.layer, documents)
    other = news("b", 12, 2, "verbs and nouns")
    files = [tmp_path / "train.conll", tmp_path / "test.conll"]
    write_path(other, "conll", files[0])
    write_path(other[:2], "conll", files[1])

    page.goto(f"{server.url}/corpora?project={project.project.id}")
    page.get_by_role("button", name="Add files").click()
    page.locator("input[type=file]").set_input_files(files)
    page.get_by_role("textbox", name="Name, to make one corpus").fill("broad")
    expect(page.get_by_role("button", name="Remove test.conll")).to_be_visible()
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("button", name="Remove broad").first).to_be_visible()
    page.get_by_role("heading", level=1).click()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text(f"Joining “broad” and “{MARKUP}” is unlikely")).to_be_visible()
    expect(page.get_by_text("The test part of “broad” shares 4 of its 4")).to_be_visible()
    page.get_by_role("tab", name="Similarity").click()
    expect(page.locator("td.heat:visible")).to_have_count(4)

    page.get_by_role("tab", name="Portability").click()
    page.get_by_role("spinbutton", name="Seeds").fill("1")
    page.get_by_role("button", name="Train and test").click()
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    expect(page.get_by_text("Scores on “broad” are inflated").last).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    assert "Errors by part of speech" in Path(download.value.path()).read_text()

    page.get_by_role("tab", name="Inconsistent words").click()
    page.get_by_role("combobox", name="Words").click()
    page.get_by_role("option", name=f"Within {MARKUP}").click()
    page.get_by_text("attacked (verb)").click()
    expect(page.locator(".examples li", has_text="no event")).to_contain_text("Pirates attacked")
    expect(page.locator("img[src=x]")).to_have_count(0)
    page.get_by_role("button", name=f"Send 1 doubtful use in {MARKUP} to review").first.click()
    page.get_by_role("link", name=f"Review 1 in {MARKUP}").click()
    expect(page.locator(".review").get_by_text("“attacked” is an event in").first).to_be_visible()


@pytest.mark.full
def test_training_carries_on_after_the_server_is_killed(server):
    project = Seeded(server.workspace)
    database, layer = project.database, project.layer
    files = uploaded_corpora.add(database, layer, "news", news("a", 16, 1))
    request = TrainingRequest(sources={"news": ("files", files)}, seeds=4, detector="bilstm-crf")
    comparisons.ask(database, layer, PORTABILITY, request.model_dump())

    def training():
        return comparisons.latest(database, layer, PORTABILITY)

    first = next(iter(wait_until(lambda: training().saved, seconds=300).values()))
    server.kill()
    saved = training().saved
    assert len(saved) < 4
    # A score that no training gives shows that this trial is not run again.
    first["tests"]["news"]["overall"] |= {"right": 1, "predicted": 500, "gold": 500}
    comparisons.record(database, training(), saved=saved | {next(iter(saved)): first})
    server.start()
    runs = wait_until(lambda: training().result, seconds=300)["matrix"][0]["f1"]["runs"]
    assert (len(runs), runs[0]) == (4, 0.002)
