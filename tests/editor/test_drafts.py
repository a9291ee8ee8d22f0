from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from db import ConflictError, finished_types, people
from htr_core import Argument, Document, Ontology
from htr_core.ontology import InvalidOntologyError, parse_example
from ontology_editor import changes, drafts, sentences
from ontology_editor.changes import Field
from ontology_editor.importing import keep_ids
from server.page import Current


@pytest.fixture
def current(seeded):
    user = people.first_user(seeded.database)
    return Current(seeded.workspace, seeded.project, seeded.layer, user)


def test_simultaneous_edits_all_land(current):
    first = drafts.read(current).event_types[0]
    words = [f"word{number}" for number in range(24)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda w: drafts.apply(current, changes.add_anchors, first.id, [w]), words))
    assert sorted(drafts.read(current).event_types[0].anchors) == sorted(first.anchors + words)


def test_a_stale_edit_is_refused_with_both_values(current):
    stale = drafts.read(current)
    event_type = stale.event_types[0]
    role = event_type.roles[0]
    arguments = current, changes.set_descriptions, event_type.id, role.id, role.descriptions
    drafts.apply(*arguments, ["Theirs."])
    with pytest.raises(changes.ClashError, match=r"Theirs.*Mine"):
        drafts.apply(*arguments, ["Mine."])
    with pytest.raises(ConflictError):
        drafts.apply(current, drafts.replace, stale, Ontology())
    drafts.apply(current, changes.remove_part, changes.type_path(event_type.id))
    with pytest.raises(changes.RemovedError):
        drafts.apply(*arguments, ["Mine."])


def test_an_invalid_edit_saves_nothing(current):
    before = drafts.read(current)
    with pytest.raises(InvalidOntologyError, match="used twice"):
        drafts.apply(current, changes.add_type, "Life:Die")
    assert drafts.read(current) == before


def test_roles_follow_a_renamed_or_deleted_entity_type(current):
    path = "entity_types", drafts.read(current).entity_types[0].id
    drafts.apply(current, changes.set_field, Field(path, "name"), "PER", "Person")
    assert drafts.read(current).event_types[0].roles[0].entity_types == ["Person"]
    drafts.apply(current, changes.remove_part, path)
    assert drafts.read(current).event_types[0].roles[0].entity_types == []


def test_an_import_keeps_the_ids_of_its_namesakes():
    draft = Ontology.from_data(
        {"event_types": [{"name": "Old", "roles": [{"name": "R", "id": "r"}]}]}
    )
    draft.event_types[0].name = "New"
    imported = Ontology.from_data({"event_types": ["Old", {"name": "New", "roles": ["R"]}]})
    keep_ids(imported, draft)
    old, new = imported.event_types
    assert (new.id, new.roles[0].id) == (draft.event_types[0].id, "r")
    assert old.id != new.id


def test_only_documents_finished_for_a_type_count_for_it(seeded):
    def events(type_id):
        return finished_types.events_of_type(seeded.database, seeded.layer, type_id, 10)

    attack = seeded.version.ontology.event_type("Conflict:Attack").id
    assert events(attack) == {}
    seeded.accept_all_and_finish()
    later = seeded.publish(lambda draft: changes.add_type(draft, "Later")).ontology.event_types[-1]
    assert [event.type for event in events(attack)[seeded.ids[0]]] == [attack]
    assert events(later.id) == {}


@given(*[st.text("a *\\\n", max_size=6)] * 3, st.sampled_from(["", "word " * 900]))
def test_any_trigger_makes_a_valid_example(before, inside, after, padding):
    before, trigger = padding + before, f"x{inside}x"
    document = Document(text=before + trigger + after + padding)
    span = len(before), len(before) + len(trigger)
    example = sentences.starred(document, span)
    ontology = Ontology.from_data({"event_types": [{"name": "T", "examples": [example]}]})
    text, (start, end) = parse_example(ontology.event_types[0].examples[0])
    assert text[start:end].split() == trigger.split()


def test_a_highlighted_sentence_is_alone_and_holds_no_markup_of_its_own():
    document = Document(text="First. <i>They</i> met. Last.", sentences=[(0, 6), (7, 23), (24, 29)])
    html = sentences.highlighted(document, (19, 22), [Argument(role="<u>", span=(7, 18))])
    assert "&lt;i&gt;They&lt;/i&gt;</span>" in html
    assert ">met</mark>" in html
    assert not any(each in html for each in ("<i>", "<u>", "First", "Last"))
