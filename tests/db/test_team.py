from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeding import Seeded, add_account, assign, story
from sqlalchemy import select

from db import (
    ConflictError,
    WorkspaceError,
    assignments,
    importing,
    jobs,
    members,
    people,
    projects,
    refreshing,
    steps,
    suggestions,
    verdicts,
)
from db.deleting import deletions
from db.history import usage
from db.models import DocumentRow
from db.people import Right
from db.team import assigning, progress, sending_back
from db.team.dealing import Overlap, deal
from htr_core import Document
from htr_core.errors import InputError


@pytest.fixture
def owner(workspace):
    project = Seeded(workspace, *(story(f"d{number}", f" {number}") for number in range(6)))
    add_account(workspace.database, "olga")
    return project


def places(project, condition):
    with project.database.read() as session:
        found = session.scalars(select(DocumentRow.id).where(condition).order_by(DocumentRow.id))
        return [project.ids.index(each) for each in found]


def open_to(person):
    return places(person, assignments.open_to(person.layer))


def revealed_to(person):
    return places(person, assignments.revealed_to(person.layer))


def begin(person, index):
    person.do("accept", next(iter(person.view(index).suggestions)), index)


@given(st.integers(0, 60), st.integers(2, 6), st.integers(0, 100), st.data())
def test_dealing_gives_the_overlap_asked_for_and_even_loads(size, team, percent, data):
    each = data.draw(st.integers(2, team))
    dealt = deal(dict.fromkeys(range(size), ()), range(team), Overlap(percent, each))
    assert list(dealt) == list(range(size))
    assert all(len(set(layers)) == len(layers) in (1, each) for layers in dealt.values())
    shared = sum(len(layers) > 1 for layers in dealt.values())
    assert abs(shared - size * percent / 100) < 1
    assert bool(shared) == bool(size and percent)
    loads = [sum(one in layers for layers in dealt.values()) for one in range(team)]
    assert max(loads) - min(loads) <= 1


@pytest.mark.parametrize("team", [3, 4, 5])
@pytest.mark.parametrize("percent", [20, 25, 50, 100])
def test_every_pair_of_people_shares_documents(team, percent):
    dealt = deal(dict.fromkeys(range(300), ()), range(team), Overlap(percent, 2))
    pairs = Counter(frozenset(layers) for layers in dealt.values() if len(layers) > 1)
    assert set(pairs) == set(map(frozenset, combinations(range(team), 2)))
    assert max(pairs.values()) - min(pairs.values()) <= 2


def test_assignments_decide_what_is_open_and_what_is_shared(owner):
    ann, bob = (owner.member(name, Right.ANNOTATE) for name in ("ann", "bob"))
    shared = assignments.shared(owner.project.id)
    assert open_to(ann) == places(owner, shared) == [0, 1, 2, 3, 4, 5]

    begin(owner, 0)
    assign(ann, bob, most=4, overlap=50)
    assert (open_to(owner), open_to(ann), open_to(bob)) == ([0], [1, 2, 3], [1, 3, 4])
    assert places(owner, shared) == [1, 3]
    assert assigning.pool_sizes(owner.database, owner.project.id)["free"] == 1

    begin(ann, 2)
    assigning.take_back(owner.database, ann.layer)
    assert open_to(ann) == [2]
    Seeded(owner.workspace, story())
    assert open_to(ann) == [2]


def test_a_plan_that_is_out_of_date_assigns_nothing(owner):
    ann = owner.member("ann", Right.ANNOTATE)
    request = assigning.Request("free", 6, [ann.layer.id], Overlap(0, 2))
    seen = assigning.plan(owner.database, owner.project.id, request)
    begin(owner, 0)
    with pytest.raises(ConflictError):
        assigning.assign(owner.database, owner.project.id, request, seen)
    assert not assigning.in_use(owner.database, owner.project.id)


def test_finished_documents_go_only_to_those_who_lack_them(owner):
    ann = owner.member("ann", Right.ANNOTATE)
    owner.accept_all_and_finish(4)
    assign(owner, ann, pool="finished")
    assign(owner, ann, pool="finished")
    assert open_to(owner) == open_to(ann) == [4]


def test_others_work_is_revealed_only_where_one_does_not_annotate(owner):
    ann, dee = owner.member("ann", Right.ANNOTATE), owner.member("dee", Right.DESIGN)
    assert (revealed_to(ann), revealed_to(dee), len(revealed_to(owner))) == ([], [], 6)

    assign(owner, ann, dee, most=2, overlap=100)
    assert revealed_to(ann) == []
    assert revealed_to(dee) == revealed_to(owner) == [2, 3, 4, 5]
    for person in (owner, dee):
        person.accept_all_and_finish(0)
    assert (revealed_to(dee), revealed_to(owner)) == ([2, 3, 4, 5], [0, 2, 3, 4, 5])


def test_a_designers_previews_and_the_guidelines_keep_shared_work_hidden(owner):
    ann, dee = owner.member("ann", Right.ANNOTATE), owner.member("dee", Right.DESIGN)
    assign(ann, dee, most=1, overlap=100)
    assign(ann, most=1)
    for index in (0, 1):
        ann.accept_all_and_finish(index)
    type_id = next(iter(ann.view().decisions.values())).event.type

    def quoted(person, **options):
        found = usage.examples(person.database, person.layer, type_id, None, 9, **options)
        return {document.id for document, _ in found}

    assert quoted(owner) == {"d0", "d1"}
    assert quoted(dee) == quoted(owner, for_everyone=True) == {"d1"}
    assert {each.document_id for each in verdicts.seen_by(dee.database, dee.layer)} == {dee.ids[1]}


def test_a_removed_member_leaves_their_work_and_frees_the_rest(owner):
    ann = owner.member("ann", Right.ANNOTATE)
    assign(ann, most=3)
    ann.accept_all_and_finish(0)
    begin(ann, 1)
    [_, done] = progress.of_project(owner.database, owner.project.id)
    assert (done.finished, done.in_progress, done.not_begun) == (1, 1, 1)

    members.set_right(owner.database, owner.project.id, ann.layer.user_id, None)
    [_, done] = progress.of_project(owner.database, owner.project.id)
    assert (done.annotator.right, done.finished, done.not_begun) == (None, 1, 0)
    assert assigning.pool_sizes(owner.database, owner.project.id)["free"] == 5


def test_a_project_keeps_an_owner(owner):
    step_down = (owner.database, owner.project.id, owner.layer.user_id, Right.DESIGN)
    with pytest.raises(WorkspaceError, match="needs an owner"):
        members.set_right(*step_down)
    owner.member("ann", Right.OWN)
    members.set_right(*step_down)
    rights = [each.right for each in projects.annotators(owner.database, owner.project.id)]
    assert rights == [Right.DESIGN, Right.OWN]


def test_a_document_sent_back_keeps_its_decisions_and_its_comment_until_finished(owner):
    ann = owner.member("ann", Right.ANNOTATE)
    ann.accept_all_and_finish()

    def send(comment):
        sending_back.send_back(ann.database, ann.layer, ann.ids[0], comment, owner.layer.user_id)

    def notes():
        with ann.database.read() as session:
            return [assignments.note_for(session, each.layer, ann.ids[0]) for each in (ann, owner)]

    with pytest.raises(InputError):
        send("  ")
    send("You missed a death.")
    with pytest.raises(ConflictError):
        send("Twice")
    assert notes() == ["You missed a death.", None]
    assert (ann.view().finished_version, len(ann.view().decisions)) == (None, 2)
    assert progress.of_project(ann.database, ann.project.id)[1].sent_back == 1

    ann.do("finish")
    assert notes() == [None, None]
    send("Still missing.")
    assert notes() == ["Still missing.", None]


def test_undoing_back_to_a_finished_state_ends_the_comment_too(owner):
    ann = owner.member("ann", Right.ANNOTATE)
    ann.accept_all_and_finish()
    ann.do("reopen")
    ann.do("finish")
    sending_back.send_back(ann.database, ann.layer, ann.ids[0], "Look", owner.layer.user_id)
    steps.take_back(ann.database, ann.layer, "undo")
    assert ann.view().stamp.note == "Look"
    steps.take_back(ann.database, ann.layer, "undo")
    assert ann.view().finished_version
    assert sending_back.unanswered(ann.database, ann.layer) == []


def test_work_imported_as_finished_gets_suggestions_once_somebody_else_may_take_it(owner):
    database, project_id = owner.database, owner.project.id
    importing.add_documents(database, owner.layer, [Document(text="All quiet.")], "finished")
    [imported] = suggestions.outdated_ids(database, project_id, owner.version)
    suggestions.replace(database, owner.version, {imported: []})
    while jobs.claim(database, jobs.PRE_ANNOTATION):
        jobs.end_running(database, jobs.PRE_ANNOTATION, "done")
    assert suggestions.outdated_ids(database, project_id, owner.version) == []

    owner.member("ann", Right.ANNOTATE)
    assert jobs.PRE_ANNOTATION in jobs.waiting_kinds(database)
    assert suggestions.outdated_ids(database, project_id, owner.version) == [imported]
    suggestions.replace(database, owner.version, {imported: []})
    assert suggestions.outdated_ids(database, project_id, owner.version) == []


def test_the_learner_refreshes_no_deleted_document(owner):
    deletions.delete_documents(owner.database, owner.layer, owner.ids[:2])
    assert refreshing.stalest(owner.database, owner.version, 1, (), begun=True) == owner.ids[2:]


def test_an_imported_name_gets_a_layer_but_no_right(owner):
    layer = projects.layer_named(owner.database, owner.project.id, "Émile")
    assert projects.layer_named(owner.database, owner.project.id, " éMILE ") == layer
    with owner.database.read() as session:
        assert people.user_in(session, layer.user_id).rights == {}
