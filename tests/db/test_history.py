"""Publishing, reorganising and undoing, and what each does to decisions and finished documents."""

from functools import partial

import pytest
from seeding import STORY, Seeded, story, suggestion
from sqlalchemy import func, select
from transferring import finished_work

from db import ConflictError, documents, finished_types, ontologies, passes, suggestions
from db.decisions import Decision
from db.history import plans, reorganising, undoing, usage, versions
from db.history.changes import Delete, Merge, MoveRole, Rename, Split, likely_role
from db.models import HistoryRow
from htr_core import Document, EventType, Ontology
from htr_core.ontology import InvalidOntologyError
from server.workspace import open_workspace

ACE = Ontology.load("ace")
ATTACK, ARREST, DIE = map(ACE.event_type, ["Conflict:Attack", "Justice:Arrest-Jail", "Life:Die"])
ROLES = {role.name: role.id for role in ATTACK.roles}
INTO_DIE = Merge(
    type_id=ATTACK.id,
    into_id=DIE.id,
    roles={role.id: (likely_role(role, DIE) or role).id for role in ATTACK.roles}
    | {ROLES["Target"]: next(role.id for role in DIE.roles if role.name == "Victim")},
)
SPLIT = Split(type_id=ATTACK.id, name="Shelling", taken=["shell"])
AS_ANNOTATED = "Conflict:Attack Attacker Target Time"


class Project(Seeded):
    def carry_out(self, planner):
        shown = plans.preview(self.database, self.project.id, planner)
        user_id = self.layer.user_id
        made = plans.carry_out(self.database, self.project.id, user_id, shown.base.id, planner)
        assert made.ontology == shown.ontology
        return made

    def reorganise(self, change):
        return self.carry_out(partial(reorganising.plan, change))

    def undo(self, number):
        return self.carry_out(partial(undoing.plan, number))

    def restart(self):
        self.database.close()
        self.database = open_workspace(self.workspace.folder).database

    def edit_draft(self, change):
        draft = self.draft
        change(draft.ontology)
        ontologies.save_draft(self.database, self.project.id, draft.ontology, draft.row_version)

    def key(self, index=0):
        """Of the decision on "shelled"."""
        decisions = self.view(index).decisions
        return min(decisions, key=lambda key: decisions[key].event.trigger)

    def correct(self, **changes):
        """As Review does, which takes any mark off."""
        old = self.view().decisions[self.key()]
        event = old.event.model_copy(update=changes)
        self.do("edit", self.key(), decision=Decision(verdict="confirmed", event=event))

    @property
    def draft(self):
        return ontologies.draft(self.database, self.project.id)

    @property
    def exported(self):
        events = finished_work(self.database, self.layer).documents[0].events
        shelled = [each for each in events if each.trigger[0] == STORY.index("shelled")]
        return [" ".join([e.type, *(each.role for each in e.arguments)]) for e in shelled]

    @property
    def waiting(self):
        return passes.by_type_name(passes.waiting(self.database, self.layer), self.version)

    @property
    def history_length(self):
        with self.database.read() as session:
            return session.scalar(select(func.count(HistoryRow.id)))

    def counts_for(self, type_id):
        return list(finished_types.events_of_type(self.database, self.layer, type_id, 10))


@pytest.fixture
def project(workspace):
    """Finished with both events, finished without any, and in progress with a rejection."""
    quiet = Document(id="quiet", text="The harbour is old.")
    made = Project(workspace, story(), quiet, story("open", " More."))
    made.accept_all_and_finish()
    made.do("finish", index=1)
    made.do(
        "reject", suggestions.key_of(story().events[0].model_copy(update={"type": ATTACK.id})), 2
    )
    yield made
    made.database.close()


def add_flood(draft):
    draft.event_types.append(EventType(name="Flood"))


def reword(draft):
    draft.event_type(ATTACK.name).description = "Any hostile act, even a verbal one."


def target(change, **details):
    return change(type_id=ATTACK.id, role_id=ROLES["Target"], **details)


@pytest.mark.parametrize(
    ("change", "exported", "waiting"),
    [
        (Rename(type_id=ATTACK.id, name="War:Attack"), ["War:Attack Attacker Target Time"], {}),
        (target(Rename, name="Aim"), ["Conflict:Attack Attacker Aim Time"], {}),
        (Delete(type_id=ATTACK.id), [], {}),
        (target(Delete), ["Conflict:Attack Attacker Time"], {}),
        (
            target(MoveRole, to_type_id=ARREST.id),
            ["Conflict:Attack Attacker Time"],
            {ARREST.name: 1},
        ),
        (INTO_DIE, ["Life:Die Attacker Victim Time"], {}),
        (target(Merge, into_id=ROLES["Place"]), ["Conflict:Attack Attacker Place Time"], {}),
        (SPLIT, [AS_ANNOTATED], {ATTACK.name: 1, "Shelling": 1}),
        (target(Split, name="Victim of it"), [AS_ANNOTATED], {ATTACK.name: 1}),
    ],
    ids=lambda each: getattr(each, "kind", ""),
)
def test_a_change_loses_no_decision_and_is_undone_after_a_restart(
    project, change, exported, waiting
):
    before = [project.view(index).decisions for index in range(3)]
    entries = project.history_length
    made = project.reorganise(change)
    assert (project.exported, project.waiting) == (exported, waiting)
    assert [project.view(index).decisions.keys() for index in range(3)] == [
        e.keys() for e in before
    ]
    assert not project.draft.differs_from(made)
    rewritten = project.history_length - entries

    project.restart()
    project.undo(made.number)
    assert project.version.ontology == project.draft.ontology == ACE
    assert [project.view(index).decisions for index in range(3)] == before
    assert (project.exported, project.waiting) == ([AS_ANNOTATED], {})
    assert project.history_length == entries + 2 * rewritten
    listed = versions.list_all(project.database, project.project.id)
    assert [each.undone_by for each in listed] == [None, 3, None]
    with pytest.raises(ConflictError, match="has been undone"):
        project.undo(made.number)


def test_a_merge_takes_rejections_and_late_decisions_along(project):
    project.add(story("late", " Late."))
    late = project.operation("accept", project.key(), 3)
    project.reorganise(INTO_DIE)
    assert project.apply(late) == {}
    assert {e.event.type for at in (2, 3) for e in project.view(at).decisions.values()} == {DIE.id}
    assert "shell" in project.version.ontology.event_type(DIE.name).anchors
    assert usage.count(project.database, project.project.id)[DIE.id, None] == (2, 2)


def test_a_merge_keeps_both_events_of_one_trigger_and_asks_which_stays(workspace):
    both = story()
    both.events.append(suggestion(STORY, DIE.name, "shelled"))
    project = Project(workspace, both)
    project.accept_all_and_finish()
    project.reorganise(INTO_DIE)
    assert (len(project.exported), project.waiting) == (2, {DIE.name: 1})


def test_a_deleted_role_survives_a_merge_of_its_type(project):
    project.reorganise(Delete(type_id=ATTACK.id, role_id=ROLES["Attacker"]))
    project.reorganise(INTO_DIE)
    assert finished_work(project.database, project.layer).set_aside == {(DIE.name, "Attacker"): 1}
    with pytest.raises(ConflictError, match="Undo version 3 first"):
        project.undo(2)
    project.undo(3)
    project.undo(2)
    assert project.exported == [AS_ANNOTATED]


def test_undoing_a_merge_keeps_later_work_and_asks_about_it(project):
    project.reorganise(INTO_DIE)
    project.do("reopen")
    project.correct(arguments=[])
    project.do("finish")
    project.undo(2)
    assert project.exported == [DIE.name]
    assert project.waiting == {ATTACK.name: 1, DIE.name: 1}


def test_a_split_holds_a_document_back_until_its_events_are_looked_at(project):
    project.reorganise(SPLIT)
    assert project.counts_for(ATTACK.id) == project.counts_for(SPLIT.new_id) == [project.ids[1]]
    [refusal] = project.apply(project.operation("finish")).values()
    assert "new look" in refusal
    project.correct(type=SPLIT.new_id)
    project.do("finish")
    assert (project.exported, project.waiting) == (["Shelling Attacker Target Time"], {})
    project.undo(2)
    assert (project.exported, project.waiting) == ([AS_ANNOTATED], {})


def test_a_new_type_queues_a_pass_that_needs_only_its_own_suggestions(project):
    version = project.publish(add_flood)
    flood, (first, quiet, _) = version.ontology.event_types[-1].id, project.ids
    assert project.waiting == {"Flood": 2}
    assert (project.counts_for(flood), len(project.counts_for(ATTACK.id))) == ([], 2)
    assert suggestions.outdated_ids(project.database, project.project.id, version) == project.ids
    found = [suggestion(STORY, "Flood", "harbour"), suggestion(STORY, DIE.name, "died")]
    suggestions.replace(project.database, version, {first: found})
    assert (project.view(1).next, project.view(1).others_in_pass) == (first, 1)

    assert project.apply(project.operation("finish"))
    project.do("accept", next(key for key in project.view().suggestions if key.startswith(flood)))
    finish = project.do("finish")
    assert (project.counts_for(flood), project.waiting) == ([first], {"Flood": 1})
    project.accept_all_and_finish(2)  # with the suggestions of the first version
    assert list(passes.waiting(project.database, project.layer)) == [quiet, project.ids[2]]
    assert documents.next_to_review(project.database, project.layer) == quiet
    project.do("undo", undoes=finish.id)
    assert project.waiting == {"Flood": 3}


def test_only_a_new_meaning_queues_a_pass_and_going_back_cancels_it(project):
    first = project.version
    project.publish(lambda draft: draft.event_type(ATTACK.name).anchors.append("pound"))
    assert project.waiting == {}
    project.publish(reword, redefined=[ATTACK.id])
    assert project.waiting == {ATTACK.name: 2}
    project.do("finish", index=1)
    ontologies.restore(project.database, project.project.id, first, project.draft.row_version)
    project.publish(lambda draft: None, redefined=[ATTACK.id])
    assert project.version.ontology == ACE
    assert project.counts_for(ATTACK.id) == [project.ids[0]]


def test_a_type_that_is_restored_without_its_events_needs_a_pass(project):
    first = project.version
    project.reorganise(INTO_DIE)
    ontologies.restore(project.database, project.project.id, first, project.draft.row_version)
    project.publish(lambda draft: None)
    assert project.waiting == {ATTACK.name: 2}


def test_a_merge_inherits_the_pass_of_either_half(project):
    project.publish(reword, redefined=[ATTACK.id])
    project.reorganise(INTO_DIE)
    assert project.waiting == {DIE.name: 2}


def test_an_undo_leaves_other_versions_and_other_edits_alone(project):
    ontologies.save_threshold(project.database, project.project.id, 0.75)
    assert project.publish(reword, redefined=[ATTACK.id]).threshold == 0.75
    project.publish(add_flood)
    project.edit_draft(lambda draft: draft.event_type(DIE.name).anchors.append("expire"))
    undone = project.undo(2)
    assert undone.ontology.event_types == [*ACE.event_types, EventType(name="Flood")]
    assert undone.threshold == project.draft.threshold != 0.75
    assert "expire" in project.draft.ontology.event_type(DIE.name).anchors
    assert project.waiting == {"Flood": 2}


def test_a_change_that_cannot_be_made_writes_nothing(project):
    first, planner = project.version, partial(reorganising.plan, INTO_DIE)
    with pytest.raises(InvalidOntologyError, match="used twice"):
        project.reorganise(Rename(type_id=ATTACK.id, name=DIE.name))
    project.edit_draft(reword)
    with pytest.raises(ConflictError, match="Conflict:Attack has unpublished edits"):
        project.reorganise(INTO_DIE)
    project.publish(add_flood)
    with pytest.raises(ConflictError, match="just been published"):
        plans.carry_out(project.database, project.project.id, 1, first.id, planner)
    assert (project.version.number, project.exported) == (2, [AS_ANNOTATED])
