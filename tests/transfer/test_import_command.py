import pytest
from seeding import Seeded, add_account
from transferring import records, run, save_lines

from db import accounts, documents, ontologies, projects
from htr_core import EventType

TEXT = "Rebels shelled the old port."


def record(name="a", type="Attack", role="Target", **more):
    arguments = [{"role": role, "span": [15, 27], "entity_type": "FAC"}]
    event = {"type": type, "trigger": [7, 14], "arguments": arguments} | more
    return {"id": name, "text": f"{TEXT} {name}", "events": [event]}


@pytest.fixture
def load(workspace, tmp_path):
    def import_(*given, options=()):
        path = save_lines(tmp_path / "in.jsonl", *given)
        return run("import", path, "--workspace", workspace.folder, *options)

    return import_


def statuses(workspace):
    layer = projects.layer_named(workspace.database, 1, None)
    listed = documents.list_page(workspace.database, layer, None, 0, 9)
    return [(each.status, each.events) for each in listed]


def exported(workspace):
    return records(run("export", "--workspace", workspace.folder).out)


def test_unknown_labels_are_added_and_listed_and_a_second_import_adds_nothing(load, workspace):
    given = record(attributes={"Certainty": "low", "tense": "PAST"}, cluster="c1")
    said = load(given).said
    for part in ["Made the project", "event types: Attack", "of Attack: Target", "Certainty"]:
        assert part in said
    version = ontologies.latest(workspace.database, 1)
    assert version.ontology.event_type("Attack").anchors == ["shelled"]
    assert [each.name for each in version.ontology.attributes] == ["Certainty"]
    assert exported(workspace)[0]["events"] == [given["events"][0] | {"origin": "imported"}]

    again = load(given)
    assert (again.code, again.said) == (0, "Skipped 1 text that the project had already.\n")
    assert ontologies.latest(workspace.database, 1) == version


def test_the_same_id_with_another_text_is_reported_and_changes_nothing(load, workspace):
    load(record())
    result = load(record(type="Raid") | {"text": TEXT + " Twice."}, record("b"))
    assert (result.code, "a: the project has another text" in result.said) == (3, True)
    assert [each["text"] for each in exported(workspace)] == [f"{TEXT} a", f"{TEXT} b"]
    assert "Raid" not in result.said


@pytest.mark.parametrize(
    ("more", "options", "expected"),
    [
        ({}, [], [("finished", 1), ("finished", 0), ("waiting", 0)]),
        ({"score": 0.5}, [], [("waiting", 0)] * 3),
        ({"score": 0.5}, ["--as", "finished"], [("finished", 1), ("finished", 0), ("finished", 0)]),
        ({"score": 0.5}, ["--as", "draft"], [("in progress", 1), ("waiting", 0), ("waiting", 0)]),
        ({}, ["--as", "suggestions"], [("waiting", 0)] * 3),
    ],
)
def test_what_events_become(load, workspace, more, options, expected):
    result = load(
        record(**more), {"text": "Quiet.", "events": []}, {"text": "New."}, options=options
    )
    assert statuses(workspace) == expected
    assert ("1 event as suggestions" in result.said) == (expected[0][0] == "waiting")


def test_labels_are_mapped_by_choice_or_by_letter_case(load, workspace):
    options = ["--ontology", "ace", "--map", "Raid=Conflict:Attack"]
    result = load(record("a", "Raid"), record("b", "conflict:attack", "TARGET"), options=options)
    assert "Read the role 'TARGET' of 'conflict:attack' as 'Target'." in result.said
    events = [each["events"][0] for each in exported(workspace)]
    assert {(e["type"], e["arguments"][0]["role"]) for e in events} == {
        ("Conflict:Attack", "Target")
    }
    assert ontologies.latest(workspace.database, 1).number == 1
    assert "no label 'Riad'" in load(record(), options=["--map", "Riad=X"]).said


def test_new_labels_publish_none_of_the_drafts_edits_and_survive_its_publishing(load, workspace):
    project = Seeded(workspace)
    draft = ontologies.draft(workspace.database, 1)
    draft.ontology.event_types += [EventType(name="Flood", id="mine"), EventType(name="Fire")]
    draft.ontology.event_type("Life:Die").description = "Edited."
    ontologies.save_draft(workspace.database, 1, draft.ontology, draft.row_version)
    load(record("a", "Flood"), record("b", "Life:Die", "Witness"))
    published = project.version.ontology
    assert "Fire" not in [each.name for each in published.event_types]
    assert published.event_type("Life:Die").description != "Edited."

    before = [each["events"] for each in exported(workspace)]
    assert project.publish(lambda _: None).ontology.event_type("Life:Die").description == "Edited."
    assert [each["events"] for each in exported(workspace)] == before


def test_a_label_that_no_ontology_can_hold_is_renamed_aloud(load, workspace):
    assert "as 'Bad label'" in load(record(type=" Bad\nlabel")).said
    assert exported(workspace)[0]["events"][0]["type"] == "Bad label"


def test_unreadable_input_makes_no_workspace(tmp_path):
    result = run("import", tmp_path / "gone.txt", "--workspace", tmp_path / "new")
    assert (result.code, "gone.txt" in result.said) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_convert_takes_columns_and_never_replaces_its_input(tmp_path):
    table = tmp_path / "in.csv"
    table.write_text("url;story;when\nu/1;Troops left.;01/02/2024\n")
    columns = ["--id-column", "URL", "--date-column", "when", "--date-order", "mdy"]
    [document] = records(run("convert", table, *columns).out)
    assert (document["id"], document["date"]) == ("u/1", "2024-01-02")
    assert "among the inputs" in run("convert", table, "--to", "csv", "-o", table).said
    assert "among the inputs" in run("convert", tmp_path, "--to", "brat", "-o", tmp_path).said
    assert records(run("convert", table, "--from", "TXT").out)[0]["text"] == table.read_text()


def test_a_new_project_belongs_to_somebody_who_can_log_in(load, workspace):
    load(record(), options=["--user", "ana"])
    add_account(workspace.database, "ana")  # so the first user has none
    load(record(), options=["--project", "Second"])
    ana = accounts.named(workspace.database, "ana").user
    assert [each.name for each in projects.list_for(workspace.database, ana)][-1] == "Second"
