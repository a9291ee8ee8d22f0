"""Deleting projects and documents, and undoing that."""

from functools import partial

import pytest
from filling import every_row, fill
from seeding import Seeded, story
from transferring import finished_work

from db import (
    ConflictError,
    WorkspaceError,
    documents,
    doubts,
    gold,
    jobs,
    learning,
    people,
    projects,
    queues,
    suggestions,
)
from db.deleting import deletions, losses, undoing
from db.history import plans, reorganising
from db.history import undoing as version_undoing
from db.history.changes import Merge, Split
from db.people import Right
from server.jobs import run_next
from server.workspace import open_workspace


def delete(owner, *indices):
    deletions.delete_documents(owner.database, owner.layer, [owner.ids[at] for at in indices])
    return deletions.of_documents(owner.database, owner.project.id)[0]


def bring_back(person, deletion):
    return undoing.bring_back_documents(person.database, deletion.key, person.layer.user_id)


def listed(owner):
    return [each.name for each in documents.list_page(owner.database, owner.layer, None, 0, 9)]


def test_documents_go_from_everywhere_and_come_back_whole_after_a_restart(workspace):
    owner = fill(workspace)
    database, before = owner.database, every_row(owner.database, but=["jobs"])
    loss = losses.Loss(2, finished=1, events=7, rejections=3, annotators=["ann", "olga"], gold=1)
    assert losses.of_documents(database, owner.ids[:2]) == loss

    deletion = delete(owner, 0, 1)
    assert (deletion.title, deletion.documents, deletion.author) == ("finished", 2, "olga")
    assert listed(owner) == ["new"]
    assert projects.list_all(database) == [owner.project]
    assert finished_work(database, owner.layer).documents == []
    assert gold.settle(database, owner.project.id).layers == {}
    assert queues.sizes(database, owner.layer).get(learning.MISTAKES, 0) == 0
    held = every_row(database)
    own = {each.id for each in held["layers"] if each.project_id == owner.project.id}
    for row in (row._asdict() for rows in held.values() for row in rows):
        assert not (row.get("layer_id") in own and row["document_id"] in owner.ids[:2]), row

    database.close()
    owner.database = open_workspace(workspace.folder).database
    assert bring_back(owner, deletion) == []
    assert every_row(owner.database, but=["jobs"]) == before
    with pytest.raises(ConflictError, match="undone already"):
        bring_back(owner, deletion)


def test_a_project_goes_with_its_name_and_rights_and_comes_back_whole(workspace):
    owner = fill(workspace)
    database, user_id, before = owner.database, owner.layer.user_id, every_row(owner.database)
    assert losses.of_project(database, owner.project.id).documents == 3
    deletions.delete_project(database, owner.layer)
    assert projects.list_all(database) == []
    assert (people.first_user(database).rights, jobs.waiting_kinds(database)) == ({}, set())

    [deletion] = deletions.of_projects(database, user_id)
    assert undoing.bring_back_project(database, deletion.key, user_id) == owner.project
    assert every_row(database) == before

    deletions.delete_project(database, owner.layer)
    namesake = Seeded(workspace, story(), name="Harbour")
    assert namesake.project.id != owner.project.id
    [deletion] = deletions.of_projects(database, user_id)
    assert undoing.bring_back_project(database, deletion.key, user_id).name == "Harbour (2)"
    with pytest.raises(WorkspaceError, match="already a project"):
        projects.rename(database, owner.project.id, " Harbour ")
    projects.rename(database, owner.project.id, "Port")
    assert [each.name for each in projects.list_all(database)] == ["Port", "Harbour"]


def test_only_an_owner_deletes_or_undoes_and_only_in_their_project(seeded):
    seeded.member("local", Right.OWN)
    designer, other = seeded.member("dee", Right.DESIGN), Seeded(seeded.workspace, story())
    database, user_id = seeded.database, designer.layer.user_id
    with pytest.raises(ConflictError):
        deletions.delete_documents(database, seeded.layer, other.ids)
    refused = partial(pytest.raises, WorkspaceError, match="owners")
    with refused():
        delete(designer, 0)
    with refused():
        deletions.delete_project(database, designer.layer)
    deletion = delete(seeded, 0)
    with refused():
        bring_back(designer, deletion)

    deletions.delete_project(database, seeded.layer)
    assert deletions.of_projects(database, user_id) == []
    [deletion] = deletions.of_projects(database, seeded.layer.user_id)
    with refused():
        undoing.bring_back_project(database, deletion.key, user_id)
    assert projects.list_all(database) == [other.project]


def test_a_document_that_is_imported_again_is_another_document(workspace):
    owner = Seeded(workspace, story("kept", " 1"), story("twice", " 2"))
    owner.accept_all_and_finish(0)
    queued = owner.operation("accept", next(iter(owner.view(1).suggestions)), 1)
    deletion, first_ids = delete(owner, 0, 1), owner.ids.copy()
    owner.ids.clear()
    owner.add(story("renamed", " 2"))
    assert owner.ids[0] not in first_ids
    assert "no such document" in owner.apply(queued)[queued.id]

    assert bring_back(owner, deletion) == ["twice"]
    assert listed(owner) == ["kept", "renamed"]
    delete(owner, 0)
    assert bring_back(owner, deletion) == []
    assert listed(owner) == ["kept", "twice"]
    assert owner.apply(queued) == {}


def test_a_job_that_is_under_way_starts_again_and_harms_nothing(seeded):
    database, steps, deleted = seeded.database, [], []
    doubt = doubts.Doubt(document_id=seeded.ids[0], span=(7, 14), why="An attack?")
    doubts.add(database, seeded.layer, learning.MISTAKES, [doubt])

    def pre_annotate(job):
        deleted.append(delete(seeded, 0))
        suggestions.replace(database, seeded.version, {seeded.ids[0]: story().events})
        doubts.replace(database, seeded.layer, learning.MISTAKES, [doubt])
        job.report("The next batch")
        steps.append("went on")

    run_next(seeded.workspace, jobs.PRE_ANNOTATION, pre_annotate)
    job = jobs.current(database, seeded.project.id, jobs.PRE_ANNOTATION)
    assert (job.state, steps) == ("queued", [])
    assert queues.sizes(database, seeded.layer).get(learning.MISTAKES, 0) == 0
    bring_back(seeded, *deleted)
    assert (len(seeded.view().suggestions), len(seeded.view().doubts)) == (2, 1)


def test_returning_decisions_catch_up_with_a_merge_and_a_split(seeded):
    def carry_out(planner):
        arguments = seeded.project.id, seeded.layer.user_id, seeded.version.id, planner
        return plans.carry_out(seeded.database, *arguments)

    def decided():
        in_order = sorted(seeded.view().decisions.values(), key=lambda each: each.event.trigger)
        return [(each.event.type, each.look_again and each.look_again.types) for each in in_order]

    seeded.accept_all_and_finish()
    names = "Conflict:Attack", "Justice:Arrest-Jail", "Life:Die"
    attack, arrest, die = map(seeded.version.ontology.event_type, names)
    roles = {role.id: die.roles[0].id for role in attack.roles}
    split = Split(type_id=arrest.id, name="Jail", taken=arrest.anchors[:1])
    deletion = delete(seeded, 0)
    merged = carry_out(
        partial(reorganising.plan, Merge(type_id=attack.id, into_id=die.id, roles=roles))
    )
    carry_out(partial(reorganising.plan, split))
    bring_back(seeded, deletion)
    assert decided() == [(die.id, None), (arrest.id, sorted([arrest.id, split.new_id]))]
    carry_out(partial(version_undoing.plan, merged.number))
    assert decided()[0] == (attack.id, None)
