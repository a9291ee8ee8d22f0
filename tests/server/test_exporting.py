import json

import pytest
from seeding import STORY, Seeded, story

from db import WorkspaceError
from htr_core import Document, EventType
from server.exporting import export_project


@pytest.fixture
def reviewed(workspace):
    """One document finished, one finished without events, and one half done."""
    quiet = Document(id="quiet", text="The harbour is old.")
    project = Seeded(workspace, story(), quiet, story("half", " More."), name="News")
    found = project.view().suggestions
    attack, arrest = sorted(found, key=lambda key: found[key].trigger)
    project.do("accept", attack)
    project.do("reject", arrest)
    project.do("finish")
    project.do("finish", index=1)
    project.do("accept", attack, index=2)
    return project


def test_an_export_holds_only_confirmed_events_of_finished_documents(reviewed, tmp_path):
    out = tmp_path / "out.jsonl"
    summary = export_project(reviewed.workspace.folder, None, "jsonl", out)
    first, quiet = map(json.loads, out.read_text().splitlines())
    assert (first["text"], len(first["sentences"])) == (STORY, 4)
    [event] = first["events"]
    assert (event["type"], event["origin"]) == ("Conflict:Attack", "accepted")
    assert [each["role"] for each in event["arguments"]] == ["Attacker", "Target", "Time"]
    assert (quiet["id"], quiet["events"]) == ("quiet", [])
    assert "score" not in out.read_text()
    assert "reason" not in out.read_text()
    assert "Exported 2 finished documents with 1 event." in summary
    assert "Left out: 1 unfinished document, with 1 confirmed event" in summary


def test_ace_json_and_timeml_hold_the_same_event(reviewed, tmp_path, capsys):
    export_project(reviewed.workspace.folder, "News", "ace", None)
    windows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [len(window["event_mentions"]) for window in windows] == [1, 0, 0, 0, 0]
    export_project(reviewed.workspace.folder, "News", "timeml", tmp_path / "out")
    timeml = (tmp_path / "out" / "story.tml").read_text()
    assert timeml.count("<EVENT") == 1
    assert ">shelled</EVENT>" in timeml


def test_the_summary_names_types_added_after_finishing(reviewed, tmp_path):
    reviewed.publish(lambda draft: draft.event_types.append(EventType(name="Flood")))
    summary = export_project(reviewed.workspace.folder, None, "jsonl", tmp_path / "out.jsonl")
    assert "Flood is not checked in 2 finished documents" in summary
    first = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[0])
    assert first["meta"] == {"unchecked_types": ["Flood"]}


def test_what_cannot_be_exported_says_why_and_writes_nothing(seeded, tmp_path):
    folder, out = seeded.workspace.folder, tmp_path / "out.jsonl"
    with pytest.raises(WorkspaceError, match="No document is finished"):
        export_project(folder, None, "jsonl", out)
    Seeded(seeded.workspace, name="Second")
    with pytest.raises(WorkspaceError, match=r"several projects.*'Second'"):
        export_project(folder, None, "jsonl", out)
    with pytest.raises(WorkspaceError, match="no project named 'Third'"):
        export_project(folder, "Third", "jsonl", out)
    with pytest.raises(WorkspaceError, match="no workspace"):
        export_project(tmp_path / "typo", None, "jsonl", out)
    assert list(tmp_path.iterdir()) == [folder]
