"""What the learner is given, and which documents it refreshes. No model is involved."""

from seeding import Seeded, span_of, story

from db import jobs, learnable, learning, refreshing, sample, suggestions
from db.models import DocumentRow
from db.models.teams import AssignmentRow
from db.people import Right


def stories(workspace, count):
    return Seeded(workspace, *(story(f"s{n}", f" Part {n}.") for n in range(count)))


def assign(person, *indices):
    with person.database.write() as session:
        session.add_all(
            AssignmentRow(document_id=person.ids[each], layer_id=person.layer.id)
            for each in indices
        )


def works(project):
    return learnable.to_learn_from(project.database, project.project.id)


def sources(project):
    return [(project.ids.index(work.document_id), work.layer_id) for work in works(project)]


def first_key(person, index=0):
    return min(person.view(index).suggestions.items(), key=lambda each: each[1].trigger)[0]


def test_unfinished_work_gives_only_its_decided_sentences(workspace):
    project = stories(workspace, 3)
    project.do("reject", first_key(project))
    project.accept_all_and_finish(1)
    begun, finished = works(project)
    text = begun.document.text
    assert begun.rejected == [(span_of(text, "shelled"), "Conflict:Attack")]
    assert (begun.finished_for, begun.sentences) == ([], 1)
    assert len(finished.finished_for) == len(project.version.ontology.event_types)
    assert [each.type for each in finished.document.events] == [
        "Conflict:Attack",
        "Justice:Arrest-Jail",
    ]
    assert finished.sentences == 5


def test_a_shared_document_is_learnt_from_once_and_only_when_all_have_finished(workspace):
    project = stories(workspace, 2)
    ann, ben = project.member("ann", Right.OWN), project.member("ben", Right.ANNOTATE)
    assign(ann, 0, 1)
    assign(ben, 0)
    ann.accept_all_and_finish(0)
    ann.accept_all_and_finish(1)
    assert sources(project) == [(1, ann.layer.id)]
    stale = refreshing.stalest(project.database, project.version, 1, [], begun=False)
    assert stale == project.ids[:1], "it still needs suggestions, for the second annotator"
    ben.accept_all_and_finish(0)
    assert sources(project) == [(0, ann.layer.id), (1, ann.layer.id)]


def test_the_test_sample_is_never_learnt_from_and_shows_no_suggestions(workspace):
    project = stories(workspace, 1)
    sample.draw(project.database, project.project.id, 1)
    assert project.view().suggestions == {}
    project.do("finish")
    assert works(project) == []
    assert not list(learnable.finished(project.database, project.project.id, test_sample=False))

    with project.database.write() as session:
        session.get_one(DocumentRow, project.ids[0]).suggested_version_id = None
    outdated = suggestions.outdated_ids(project.database, project.project.id, project.version)
    assert outdated == project.ids, "its suggestions are what gets scored"


def test_a_large_project_gives_its_newest_work_and_that_on_rare_types(workspace, monkeypatch):
    project = stories(workspace, 5)
    project.accept_all_and_finish(0)
    for index in range(1, 5):
        project.do("accept", first_key(project, index), index)
    monkeypatch.setattr(learnable, "MOST_EVENTS", 4)
    assert [index for index, _ in sources(project)] == [0, 3, 4]


def test_the_documents_after_the_last_decision_are_refreshed_first(workspace):
    project = stories(workspace, 5)
    project.do("accept", first_key(project, 2), 2)
    database, version, ids = project.database, project.version, project.ids
    suggestions.replace(database, version, {ids[4]: []}, 1)
    assert refreshing.ahead(database, version, 1, [ids[1]]) == [ids[3], ids[0]]


def test_a_rejected_suggestion_does_not_come_back_under_another_span(seeded):
    seeded.do("reject", first_key(seeded))
    again = story().events
    again[0].trigger = span_of(story().text, "shelled the")
    suggestions.replace(seeded.database, seeded.version, {seeded.ids[0]: again}, 1)
    assert [each.trigger for each in seeded.view().suggestions.values()] == [again[1].trigger]


def test_decisions_make_one_job_unless_learning_is_paused(workspace):
    project = stories(workspace, 2)
    database, project_id = project.database, project.project.id
    project.accept_all_and_finish(0)
    assert jobs.current(database, project_id, learning.JOB) is None
    learning.set_paused(database, project_id, False)
    assert jobs.claim(database, learning.JOB)
    project.accept_all_and_finish(1)
    assert jobs.claim(database, learning.JOB)
    assert not jobs.claim(database, learning.JOB)
