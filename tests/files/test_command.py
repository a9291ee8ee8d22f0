"""The `htr` command, in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree
from seeding import Seeded, story

from server.workspace import open_workspace

HTR = [sys.executable, "-m", "htr"]
ROOT = Path(__file__).parents[2]
TEXT = "Rebels attacked the port on Monday."
TARGET = {"role": "Target", "span": [16, 24]}
GOLD = {
    "id": "d1",
    "text": TEXT,
    "events": [{"type": "Conflict:Attack", "trigger": [7, 15], "arguments": [TARGET]}],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    Path("gold.jsonl").write_text(json.dumps(GOLD))
    Path("news.txt").write_text(TEXT)
    Path("empty.txt").touch()
    Path("bad.yaml").write_text("event_types:\n- name: '[red]A'\n  anchor: hit\n")


def htr(command, status=0, **environment):
    done = subprocess.run(
        [*HTR, *command.split()],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def test_help_loads_nothing_heavy():
    done = htr("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"torch", "streamlit", "umap", "sqlalchemy", "transformers"}
    assert all(command in done.stdout for command in ("serve", "extract", "evaluate", "export"))


def test_version():
    assert htr("--version").stdout.startswith("htr 0.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("news.txt --ontology bad.yaml", "bad.yaml, line 3, event_types > [red]A > anchor"),
        ("news.txt --ontology ace -o gone/out", "Cannot write gone/out"),
        ("news.txt --ontology ace --to xml", "It writes: jsonl"),
        ("gold.jsonl --ontology ace -o gold.jsonl", "is among the inputs"),
        (". --ontology ace -o gold.jsonl", "is among the inputs"),
        ("news.txt gold.jsonl --ontology ace --to timeml", "Name a folder"),
        ("empty.txt --ontology ace -o out", "empty.txt is empty"),
        ("news.txt --ontology ace --encoding nope", "no text encoding 'nope'"),
        ("news.txt --ontology ace --given-triggers", "these have none"),
        ("news.txt --ontology ace --contexts gone.txt", "Cannot read gone.txt"),
    ],
)
def test_a_mistake_gets_one_message_before_the_model_is_needed(arguments, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    done = htr(f"extract {arguments}", status=1, HTR_ENCODER="./no-model")
    [message] = done.stderr.splitlines()
    assert cause in message
    assert done.stdout == ""
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_extract_goes_on_past_an_unreadable_file_and_says_so():
    done = htr("extract empty.txt news.txt --ontology ace", status=3)
    document = json.loads(done.stdout)
    assert (document["id"], document["text"]) == ("news", TEXT)
    assert ("Conflict:Attack", [7, 15]) in [(e["type"], e["trigger"]) for e in document["events"]]
    assert "Skipped: empty.txt is empty." in done.stderr


def test_extract_with_given_triggers_and_contexts_writes_timeml():
    options = "--given-triggers --contexts news.txt --no-cache --device cpu"
    done = htr(f"extract gold.jsonl --ontology ace {options} --to timeml -o out")
    [event] = etree.parse("out/d1.tml").iter("EVENT")
    assert (event.text, event.get("ont_type")) == ("attacked", "Conflict:Attack")
    assert etree.parse("out/d1.tml").find("MAKEINSTANCE").get("tense") == "PAST"
    assert "Note: Events that are model output" in done.stderr


def test_extract_learns_from_annotated_documents():
    done = htr("extract news.txt --ontology ace --learn-from gold.jsonl")
    assert "Encoding examples" in done.stderr
    assert "Conflict:Attack" in [event["type"] for event in json.loads(done.stdout)["events"]]


def test_a_missing_model_says_how_to_get_it():
    done = htr("extract news.txt --ontology ace", 1, HTR_ENCODER="./no-model", HF_HUB_OFFLINE="1")
    [message] = done.stderr.splitlines()
    assert "HTR_ENCODER" in message


def test_given_spans_are_ranked_and_evaluated():
    htr("extract gold.jsonl --ontology ace --given-spans -o ranked.jsonl")
    result = json.loads(htr("evaluate gold.jsonl ranked.jsonl --json").stdout)
    assert result["trigger"]["identification"]["exact"]["f1"] == 1
    assert (result["type_hits"]["items"], result["type_hits"]["at"]["1"]) == (1, 1)
    assert (result["role_hits"]["items"], result["role_hits"]["at"]["5"]) == (1, 1)


def test_evaluate_shows_labels_as_typed_on_any_console():
    Path("odd.jsonl").write_text(json.dumps(GOLD).replace("Target", "[/b]\\u00e9"))
    table = htr("evaluate gold.jsonl odd.jsonl", PYTHONIOENCODING="ascii").stdout
    rows = [line.replace("|", " ").split() for line in table.splitlines()]
    assert ["Trigger", "classification", "1", "1", *["100.0"] * 6] in rows
    assert ["[/b]\\xe9", "0", "1", *["0.0"] * 6] in rows


def test_evaluate_refuses_other_documents_and_damaged_files():
    assert "only among the gold documents" in htr("evaluate gold.jsonl news.txt", status=1).stderr
    Path("cut.jsonl").write_text(json.dumps(GOLD) + '\n{"text"')
    assert "cut.jsonl, line 2" in htr("evaluate gold.jsonl cut.jsonl", status=1).stderr


def test_a_closed_pipe_is_quiet():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    command = [*HTR, "evaluate", "gold.jsonl", "gold.jsonl", "--json"]
    done = subprocess.run(command, stdout=writing_end, stderr=subprocess.PIPE)
    os.close(writing_end)
    assert done.stderr == b""


def test_export_writes_the_finished_documents_and_says_what_it_left_out():
    workspace = open_workspace(Path("work"))
    Seeded(workspace, story(), story("open", " More.")).accept_all_and_finish()
    workspace.database.close()
    done = htr("export --workspace work -o out.jsonl")
    [document] = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert [each["type"] for each in document["events"]] == [
        "Conflict:Attack",
        "Justice:Arrest-Jail",
    ]
    assert "Left out: 1 unfinished document" in done.stderr


def test_export_from_a_missing_workspace_creates_nothing():
    assert "Error:" in htr("export --workspace gone -o out.jsonl", status=1).stderr
    assert not Path("gone").exists()
    assert not Path("out.jsonl").exists()
