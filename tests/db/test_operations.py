import pytest
from seeding import STORY, Seeded, story, suggestion
from sqlalchemy import func, select
from transferring import finished_work

from db import ConflictError, ontologies, suggestions
from db.decisions import Decision
from db.history import publishing
from db.models import HistoryRow, MentionRow


def keys(project):
    """Of the attack and of the arrest."""
    found = project.view().suggestions
    return sorted(found, key=lambda key: found[key].trigger)


def count(project, table):
    with project.database.read() as session:
        return session.scalar(select(func.count()).select_from(table))


def predict(project, *events):
    suggestions.replace(project.database, project.version, {project.ids[0]: list(events)})


def test_a_repeated_operation_is_applied_once(seeded):
    operation = seeded.operation("accept", keys(seeded)[0])
    assert seeded.apply(operation, operation) == seeded.apply(operation) == {}
    assert count(seeded, HistoryRow) == 1
    assert len(seeded.view().decisions) == 1


def test_a_stale_write_is_refused_with_all_that_builds_on_it(seeded):
    attack, arrest = keys(seeded)
    stale = seeded.operation("reject", attack)
    following = stale.model_copy(update={"id": "following", "base": stale.id})
    elsewhere = seeded.operation("reject", arrest)
    seeded.do("accept", attack)
    assert set(seeded.apply(stale, following, elsewhere)) == {stale.id, "following"}
    verdicts = {key: each.verdict for key, each in seeded.view().decisions.items()}
    assert verdicts == {attack: "confirmed", arrest: "rejected"}


def test_undo_is_a_new_entry_that_restores_what_was_there(seeded):
    attack = keys(seeded)[0]
    accept = seeded.do("accept", attack)
    accepted = seeded.view().decisions[attack]
    emptied = accepted.model_copy(deep=True)
    emptied.event.arguments = []
    edit = seeded.do("edit", attack, decision=emptied)

    seeded.do("undo", attack, undoes=edit.id)
    assert seeded.view().decisions == {attack: accepted}
    seeded.do("undo", attack, undoes=accept.id)
    assert attack in seeded.view().suggestions
    assert (count(seeded, HistoryRow), count(seeded, MentionRow)) == (4, 0)


def test_events_share_a_mention_and_leave_it_to_each_other(workspace):
    source = story()
    source.events[1] = suggestion(STORY, "Life:Die", "died", Time="Monday")
    project = Seeded(workspace, source)
    attack, death = keys(project)
    first = project.do("accept", attack)
    project.do("accept", death)
    assert count(project, MentionRow) == 3
    project.do("undo", attack, undoes=first.id)
    [argument] = project.view().decisions[death].event.arguments
    assert source.quote(argument.span) == "Monday"


def test_finishing_needs_every_suggestion_decided_and_locks_the_document(seeded):
    attack, arrest = keys(seeded)
    accept = seeded.do("accept", attack)
    assert "undecided" in str(seeded.apply(seeded.operation("finish")))
    seeded.do("reject", arrest)
    seeded.do("finish")
    assert seeded.view().finished_version == seeded.version.id
    assert "finished" in str(seeded.apply(seeded.operation("undo", attack, undoes=accept.id)))
    seeded.do("reopen")
    seeded.do("undo", attack, undoes=accept.id)


@pytest.mark.parametrize(
    "fault", [{"type": "nonsense"}, {"trigger": (5, 5)}, {"trigger": (0, 999)}, {"origin": None}]
)
def test_an_impossible_event_is_refused(seeded, fault):
    operation = seeded.operation("accept", keys(seeded)[0])
    operation.decision.event = operation.decision.event.model_copy(update=fault)
    assert list(seeded.apply(operation)) == [operation.id]
    assert seeded.view().decisions == {}


def test_an_operation_cannot_reach_into_another_project(seeded):
    operation = seeded.operation("accept", keys(seeded)[0])
    assert list(Seeded(seeded.workspace).apply(operation)) == [operation.id]


def test_a_decided_suggestion_never_comes_back(seeded):
    attack, arrest = keys(seeded)
    seeded.do("reject", attack)
    suggested = seeded.view().suggestions[arrest]
    moved = suggested.model_copy(update={"trigger": (0, 6), "origin": "corrected"})
    decision = Decision(verdict="confirmed", event=moved, suggestion=suggested)
    seeded.do("edit", arrest, decision=decision)
    decisions = seeded.view().decisions

    predict(seeded)
    wider = suggestion(STORY, "Conflict:Attack", "shelled the")
    predict(seeded, *story().events, wider, suggestion(STORY, "Life:Die", "died"))
    assert [STORY[slice(*each.trigger)] for each in seeded.view().suggestions.values()] == ["died"]
    assert seeded.view().decisions == decisions


def test_a_suggestion_can_be_accepted_after_it_was_replaced(seeded):
    operation = seeded.operation("accept", keys(seeded)[0])
    predict(seeded)
    assert seeded.apply(operation) == {}
    assert seeded.view().decisions[operation.key].suggestion.score == 0.9


def test_only_unfinished_documents_follow_a_new_version(seeded):
    seeded.add(story("other", " More."))
    seeded.accept_all_and_finish()
    first = seeded.version
    version = seeded.publish(lambda draft: draft.event_types[0].anchors.append("quiet"))
    assert suggestions.outdated_ids(seeded.database, seeded.project.id, version) == seeded.ids[1:]
    predict(seeded, suggestion(STORY, "Life:Be-Born", "quiet"))
    assert seeded.view().suggestions == {}
    assert seeded.view().stamp.suggested_version == first.id


def test_decisions_outlive_their_labels_under_the_last_name(seeded):
    seeded.accept_all_and_finish()

    def rename(draft):
        attack = draft.event_type("Conflict:Attack")
        attack.name, attack.roles[0].name = "Assault", "Assailant"
        draft.event_type("Justice:Arrest-Jail").roles.clear()

    seeded.publish(rename)
    finished = finished_work(seeded.database, seeded.layer)
    assert [
        (event.type, [each.role for each in event.arguments])
        for event in finished.documents[0].events
    ] == [
        ("Assault", ["Assailant", "Target", "Time"]),
        ("Justice:Arrest-Jail", []),
    ]
    seeded.publish(lambda draft: draft.event_types.remove(draft.event_type("Assault")))
    assert finished_work(seeded.database, seeded.layer).set_aside == {
        ("Assault", None): 1,
        ("Justice:Arrest-Jail", "Agent"): 1,
        ("Justice:Arrest-Jail", "Person"): 1,
    }
    assert len(seeded.view().decisions) == 2


def test_a_stale_draft_is_neither_saved_nor_published(seeded):
    database, project_id = seeded.database, seeded.project.id
    draft = ontologies.draft(database, project_id)
    renamed = draft.ontology.model_copy(update={"name": "mine"})
    ontologies.save_draft(database, project_id, renamed, draft.row_version)
    with pytest.raises(ConflictError):
        ontologies.save_draft(database, project_id, draft.ontology, draft.row_version)
    with pytest.raises(ConflictError):
        publishing.publish(database, project_id, draft.row_version, seeded.layer.user_id)
    assert ontologies.draft(database, project_id).ontology.name == "mine"
    assert seeded.version.ontology.name == "ace"


def test_contexts_are_frozen_once(seeded):
    ontologies.freeze_contexts(seeded.database, seeded.version.id, ["Something else."])
    assert seeded.version.contexts == [STORY]
