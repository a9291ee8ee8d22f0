import json

import pytest
from seeding import STORY, Seeded, story
from sqlalchemy import update
from transferring import records, run, save_lines

from db.models import DocumentRow
from htr_core import Document, EventType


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


def export(workspace, *options):
    return run("export", "--workspace", workspace.folder, *options)


def attack(number, trigger=(7, 14)):
    text = f"Rebels shelled pier {number} with {number * 37} rounds from hill {number * 91}."
    arguments = [{"role": "Target", "span": [15, 21], "head": [15, 19]}]
    event = {"type": "Attack", "trigger": trigger, "arguments": arguments}
    return {"id": f"d{number}", "text": text, "events": [event]}


def load(workspace, path, *given, user="local"):
    save_lines(path, *given)
    assert run("import", path, "--workspace", workspace.folder, "--user", user).code == 0


def test_an_export_holds_only_confirmed_events_of_finished_documents(reviewed, tmp_path):
    out = tmp_path / "out.jsonl"
    said = export(reviewed.workspace, "-o", out).said
    first, quiet = records(out.read_bytes())
    assert (first["text"], len(first["sentences"])) == (STORY, 4)
    [event] = first["events"]
    assert (event["type"], event["origin"]) == ("Conflict:Attack", "accepted")
    assert [each["role"] for each in event["arguments"]] == ["Attacker", "Target", "Time"]
    assert (quiet["id"], quiet["events"]) == ("quiet", [])
    assert "score" not in out.read_text()
    assert "reason" not in out.read_text()
    assert "Exported 2 finished documents with 1 event." in said
    assert "Left out: 1 unfinished document, with 1 confirmed event" in said

    manifest = json.loads((tmp_path / "out.jsonl.manifest.json").read_bytes())
    assert (manifest["ontology"]["version"], manifest["documents"]) == (1, 2)
    origins = manifest["events_by_origin"]
    assert (origins["accepted"], origins["bulk-accepted"], origins["hand-made"]) == (1, 0, 0)
    assert (manifest["agreement"], len(manifest["left_out"])) == (None, 1)


@pytest.mark.parametrize("format", ["jsonl", "ace", "timeml", "iso-timeml", "brat", "apf"])
def test_an_export_with_its_manifest_imports_as_the_same_finished_work(reviewed, tmp_path, format):
    folder, copy = tmp_path / "export", tmp_path / "copy"
    folder.mkdir()
    assert export(reviewed.workspace, "--to", format, "-o", folder / "out").code == 0
    assert run("import", folder, "--workspace", copy).code == 0

    def essence(result):
        return {
            each["id"].removeprefix("out/"): [
                (event["type"], event["trigger"], [(a["role"], a["span"]) for a in arguments])
                for event in each["events"]
                for arguments in [event["arguments"]]
            ]
            for each in records(result.out)
        }

    assert essence(run("export", "--workspace", copy)) == essence(export(reviewed.workspace))


def test_the_summary_names_types_added_after_finishing(reviewed):
    reviewed.publish(lambda draft: draft.event_types.append(EventType(name="Flood")))
    result = export(reviewed.workspace)
    assert "Flood is not checked in 2 finished documents" in result.said
    assert records(result.out)[0]["meta"] == {"unchecked_types": ["Flood"]}


def test_disagreements_are_left_out_and_named_unless_one_annotator_is_chosen(workspace, tmp_path):
    load(workspace, tmp_path / "a.jsonl", attack(1), attack(2), user="Ana")
    load(workspace, tmp_path / "b.jsonl", attack(1), attack(2, (0, 6)), user="Bo")
    out = tmp_path / "out.jsonl"
    said = export(workspace, "-o", out).said
    assert [each["id"] for each in records(out.read_bytes())] == ["d1"]
    assert "Left out: 1 document (d2) with unresolved disagreements" in said
    manifest = json.loads((tmp_path / "out.jsonl.manifest.json").read_bytes())
    assert manifest["agreement"]["assisted"]["trigger_f1"] == 0.5

    own = records(export(workspace, "--user", "bo", "--spans", "head").out)
    assert [each["events"][0]["trigger"] for each in own] == [[7, 14], [0, 6]]
    assert own[0]["events"][0]["arguments"][0]["span"] == [15, 19]
    assert "'Ana', 'Bo'" in export(workspace, "--user", "Cy").said


def test_a_split_keeps_copies_together_and_the_test_sample_in_test(workspace, tmp_path):
    copies = [attack(1) | {"id": f"copy{number}"} for number in range(3)]
    load(workspace, tmp_path / "a.jsonl", *map(attack, range(1, 18)), *copies)
    with workspace.database.write() as session:
        session.execute(update(DocumentRow).filter_by(name="d5").values(in_test_sample=True))
    out = tmp_path / "parts"
    assert export(workspace, "-o", out, "--split", "50/25/25").code == 0
    parts = {file.stem: records(file.read_bytes()) for file in out.glob("*.jsonl")}
    part_of = {each["id"]: part for part in parts for each in parts[part]}
    assert len(part_of) == 20
    assert len({part_of[name] for name in ["d1", "copy0", "copy1", "copy2"]}) == 1
    assert [each["id"] for each in parts["test"] if each.get("meta") == {"blind": True}] == ["d5"]
    splits = json.loads((out / "manifest.json").read_bytes())["splits"]
    assert {part: splits[part]["documents"] for part in splits} == {
        "train": 10,
        "dev": 5,
        "test": 5,
    }

    assert "new or empty folder" in export(workspace, "-o", out, "--split", "8,1,1").said
    assert "three shares" in export(workspace, "-o", out, "--split", "80,20").said
    assert "Name a folder" in export(workspace, "--split", "8,1,1").said


def test_what_cannot_be_exported_says_why_and_writes_nothing(seeded, tmp_path):
    out = ("-o", tmp_path / "out.jsonl")
    assert "No document is finished" in export(seeded.workspace, *out).said
    Seeded(seeded.workspace, name="Second")
    assert "several projects" in export(seeded.workspace, *out).said
    assert "no project named 'Third'" in export(seeded.workspace, *out, "--project", "Third").said
    assert "no workspace" in run("export", "--workspace", tmp_path / "typo", *out).said
    assert list(tmp_path.iterdir()) == [seeded.workspace.folder]
