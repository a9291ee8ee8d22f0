"""With the real model. "Onboarded" is a hiring that only the learner can find."""

import pytest
from seeding import Seeded, span_of

from db import doubts, importing, jobs, learnable, learning, people, projects, sample
from db.decisions import Decision
from db.labels import names_to_ids
from db.models.teams import AssignmentRow
from db.people import Right
from htr_core import Argument, Document, Event, Ontology, cache_folder
from review.proposals import propose, propose_role
from server.jobs import run_next
from server.learning.job import learn
from server.pre_annotation import pre_annotate

FIRMS = ["The mill", "The bank", "A bakery", "The railway", "The club", "The hotel", "A farm"]
STAFF = ["a welder", "two clerks", "a cook"]
ONTOLOGY = {
    "event_types": [
        {
            "name": "Hire",
            "description": "An employer gives someone a job.",
            "anchors": ["hire", "recruit", "appoint"],
            "roles": [
                {"name": "Employer", "descriptions": ["The company that hires someone."]},
                {"name": "Employee", "descriptions": ["The worker who is hired."]},
            ],
        },
        {"name": "Repair", "anchors": ["repair", "fix", "mend"]},
    ]
}


class Hirings(Seeded):
    """A document for each firm, with three sentences. Staff are marked by their head alone."""

    def __init__(self, workspace, verb="onboarded", ontology=None):
        self.workspace, self.database, self.verb = workspace, workspace.database, verb
        user_id = people.first_user(self.database).id
        ontology = ontology or Ontology.from_data(ONTOLOGY)
        self.project = projects.create(self.database, "P", ontology, user_id)
        self.layer = projects.layer_of(self.database, self.project.id, user_id)
        texts = [" ".join(f"{firm} {verb} {each}." for each in STAFF) for firm in FIRMS]
        importing.add_documents(self.database, self.layer, [Document(text=each) for each in texts])
        self.ids = learnable.document_ids(self.database, self.project.id)
        self.work()

    def work(self):
        functions = {jobs.PRE_ANNOTATION: pre_annotate, learning.JOB: learn}
        while waiting := jobs.waiting_kinds(self.database):
            kind = max(waiting)
            run_next(self.workspace, kind, functions[kind])
            assert jobs.current(self.database, self.project.id, kind).error == ""

    def mark(self, index, sentences=3, finish=True):
        document = self.view(index).document
        for start, end in document.sentences[:sentences]:
            verb = document.text.index(self.verb, start)
            head = document.text.rindex(" ", start, end) + 1
            arguments = [
                Argument(role="Employer", span=(start, verb - 1)),
                Argument(role="Employee", span=(head, end - 1)),
            ]
            trigger = verb, verb + len(self.verb)
            event = Event(type="Hire", trigger=trigger, arguments=arguments, origin="hand-made")
            event = names_to_ids(self.version.ontology).apply(event)
            self.do("add", f"k{start}", index, decision=Decision(verdict="confirmed", event=event))
        if finish:
            self.do("finish", index=index)

    def assign(self, *indices):
        with self.database.write() as session:
            session.add_all(
                AssignmentRow(document_id=self.ids[each], layer_id=self.layer.id)
                for each in indices
            )

    def suggested(self, index):
        view = self.view(index)
        return [view.document.quote(each.trigger) for each in view.suggestions.values()]

    def proposal(self, index):
        trigger = span_of(self.view(index).document.text, self.verb)
        return propose(self.database, self.layer, self.ids[index], trigger, None)

    def republish(self):
        self.publish(lambda draft: draft.event_types[1].anchors.append("restore"))
        self.work()


@pytest.fixture
def project(workspace):
    return Hirings(workspace)


def test_decisions_improve_later_suggestions_and_proposals(project):
    untaught = project.proposal(6)
    assert project.suggested(6) == []
    for index in range(4):
        project.mark(index)
    project.mark(4, sentences=1, finish=False)
    project.work()

    view = project.view(6)
    assert project.suggested(6) == ["onboarded"] * 3
    marked = [[view.document.quote(a.span) for a in e.arguments] for e in view.suggestions.values()]
    assert sorted(marked) == [["A farm", "clerks"], ["A farm", "cook"], ["A farm", "welder"]]
    taught = project.proposal(6)
    assert taught.event.score > 0.5 > untaught.event.score
    assert list(taught.by_type) == [view.ontology.event_type("Repair").id]
    assert span_of(view.document.text, "welder") in [each.span for each in untaught.offers]
    elsewhere = span_of(view.document.text, "a cook")
    role = propose_role(
        project.database, project.layer, view.id, taught.event.trigger, taught.event.type, elsewhere
    )
    assert (role.span, role.role) == (elsewhere, view.ontology.event_types[0].roles[1].id)

    learning.ask_for_check(project.database, project.project.id)
    project.work()
    assert project.suggested(4) == ["onboarded"] * 2, "a document in progress gains at a check"
    [point] = learning.curve(project.database, project.project.id)
    assert (point.scored_events, point.zero_shot_trigger_f1) == (12, 0)
    assert point.trigger_f1 > 0.8
    assert point.events < 13, "no learner was scored on what it had learnt from"

    project.republish()
    assert (project.suggested(4), project.suggested(6)) == (["onboarded"] * 2, ["onboarded"] * 3)

    for file in (cache_folder() / "learners").iterdir():
        file.unlink()
    project.mark(5)
    project.work()
    assert project.proposal(6).event.score > 0.5, "the cache can be deleted at any time"


def test_rejections_alone_teach(workspace):
    project = Hirings(workspace, verb="appointed")
    assert project.suggested(6) == ["appointed"] * 3
    for index in range(6):
        for key in project.view(index).suggestions:
            project.do("reject", key, index)
    project.work()
    assert project.suggested(6) == []


def test_the_timeml_detector_learns_too(workspace):
    project = Hirings(workspace, ontology=Ontology.load("timeml"))
    assert project.suggested(6) == ["onboarded"] * 3
    before = project.proposal(6).event.score
    for index in range(6):
        for key in project.view(index).suggestions:
            project.do("reject", key, index)
        project.do("finish", index=index)
    project.work()
    assert project.suggested(6) == []
    assert project.proposal(6).event.score < before


def test_work_on_assigned_shared_documents_never_reaches_the_other_annotator(project):
    ann, ben = project.member("ann", Right.OWN), project.member("ben", Right.ANNOTATE)
    ann.assign(*range(6))
    ben.assign(*range(7))
    before = ben.proposal(0)
    for index in range(6):
        ann.mark(index)
    learning.ask_for_check(project.database, project.project.id)
    project.work()
    assert ben.proposal(0) == before
    assert not any(map(ben.suggested, range(7)))
    project.republish()
    assert not any(map(ben.suggested, range(7)))
    assert ben.view(0).stamp.suggested_version == project.version.id


def test_nor_does_it_where_nothing_is_assigned(project):
    ann, ben = project.member("ann", Right.OWN), project.member("ben", Right.ANNOTATE)
    before = ben.proposal(0)
    for index in range(6):
        ann.mark(index, finish=index > 0)
    learning.ask_for_check(project.database, project.project.id)
    project.work()
    assert ben.suggested(6), "a document that nobody has begun gains from everybody's work"
    assert ben.proposal(0) == before
    assert ann.proposal(0).event.score > 0.5 > before.event.score
    assert not any(map(ben.suggested, range(6)))
    project.republish()
    assert not any(map(ben.suggested, range(6)))
    assert ben.proposal(0).event.score < 0.5


def test_the_test_sample_is_scored_but_feeds_nothing(project):
    sample.draw(project.database, project.project.id, 5)
    blind = [index for index in range(7) if project.view(index).in_test_sample]
    taught, other = sorted(set(range(7)) - set(blind))
    for index in blind:
        project.mark(index)
    project.work()
    assert learning.state(project.database, project.project.id).round == 0
    assert project.suggested(other) == []
    assert project.proposal(blind[0]) is None

    project.mark(taught)
    learning.ask_for_check(project.database, project.project.id)
    project.work()
    point = learning.curve(project.database, project.project.id)[-1]
    assert (point.basis, point.events, point.scored_events) == ("test sample", 3, 15)


def test_a_missed_event_and_a_wrong_role_are_queued_as_likely_mistakes(workspace):
    project = Hirings(workspace, verb="hired")
    for index in range(7):
        project.mark(index, sentences=2 if index == 3 else 3, finish=False)
    [key] = project.view(3).suggestions
    wrong = project.view(5).decisions["k0"]
    wrong.event.arguments = [
        wrong.event.arguments[0].model_copy(update={"role": wrong.event.arguments[1].role})
    ]
    project.do("edit", "k0", 5, decision=wrong)
    for index in range(7):
        finish = project.operation("finish", index=index, round=-1)  # as if it was never shown
        assert project.apply(finish) == {}
    project.work()

    found = {index: list(project.view(index).doubts.items()) for index in range(7)}
    assert [index for index in found if found[index]] == [3, 5]
    [(doubt_key, missed)], [(_, swapped)] = found[3], found[5]
    assert doubts.source_of(doubt_key) == learning.MISTAKES
    assert key.endswith("{}:{}".format(*missed.span))
    assert missed.why == "“hired” may be a missed Hire event."
    assert swapped.why == "“The hotel” may be Employer rather than Employee."
