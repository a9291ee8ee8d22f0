"""Queues, doubts, search, bulk actions and undo across documents."""

import pytest
from seeding import STORY, Seeded, span_of, story, suggestion
from sqlalchemy import update

from db import (
    ConflictError,
    WorkspaceError,
    bulk_decisions,
    doubts,
    queues,
    review,
    steps,
    suggestions,
)
from db.decisions import Decision
from db.doubts import Doubt
from db.models import DocumentRow, SuggestionRow
from db.models.teams import AssignmentRow
from db.search import documents, events, flags
from db.search.events import Filters
from htr_core import Document


@pytest.fixture
def project(workspace):
    """Three documents. The attack is surest in the last, and the arrest in none."""
    sources = [story(name, f" {name}.") for name in ("one", "two", "three")]
    for index, source in enumerate(sources):
        source.events[0].score, source.events[1].score = 0.7 + index / 10, 0.3 + index / 10
    made = Seeded(workspace, *sources)
    made.attack, made.arrest = sorted(
        made.view().suggestions, key=lambda key: made.view().suggestions[key].trigger
    )
    return made


def queue(project, name):
    found = queues.load(project.database, project.layer, name, 100)
    assert found.size == len(found.first)
    return [(project.ids.index(each.document), each.key) for each in found.first]


def find(project, **filters):
    return events.find(project.database, project.layer, Filters(**filters), 0, 100).rows


def take_back(project, direction):
    return steps.take_back(project.database, project.layer, direction)


def decided(project):
    return [len(project.view(index).decisions) for index in range(len(project.ids))]


def doubt_on(project, words, index=0):
    return Doubt(document_id=project.ids[index], span=span_of(STORY, words), why="Why?")


def flag(project, words, index=0):
    doubt = doubt_on(project, words, index)
    project.do("flag", doubts.key_of(doubts.FLAGS, doubt.span), index, doubt=doubt)


def test_queues_order_what_is_undecided_in_unfinished_documents(project):
    attack, arrest = project.attack, project.arrest
    with project.database.write() as session:
        arrests = update(SuggestionRow).filter_by(type_id=arrest.split(":")[0])
        session.execute(arrests.values(teaching_value=SuggestionRow.score))
    assert queue(project, "most-confident")[:2] == [(2, attack), (1, attack)]
    assert queue(project, "least-confident")[0] == (0, arrest)
    assert queue(project, "most-instructive")[:4] == [
        *((i, arrest) for i in (2, 1, 0)),
        (0, attack),
    ]

    project.do("reject", attack, 2)
    project.accept_all_and_finish(0)
    wider = suggestion(STORY, "Conflict:Attack", "shelled the")
    suggestions.replace(project.database, project.version, {project.ids[2]: [wider]})
    by_type = queues.TYPE_PREFIX + attack.split(":")[0]
    assert queue(project, by_type) == [(1, attack)]
    sizes = queues.sizes(project.database, project.layer)
    assert (sizes["most-confident"], sizes[by_type]) == (2, 1)


def test_nothing_reaches_past_assignments_or_shows_the_test_sample(project):
    database, layer = project.database, project.layer
    outside = project.operation("accept", project.attack, 0)
    doubts.replace(database, layer, "check", [doubt_on(project, "died", i) for i in range(3)])
    with database.write() as session:
        session.add_all(AssignmentRow(document_id=i, layer_id=layer.id) for i in project.ids[1:])
        sample = update(DocumentRow).filter_by(id=project.ids[2])
        session.execute(sample.values(in_test_sample=True))

    assert {index for name in ("check", "most-confident") for index, _ in queue(project, name)} == {
        1
    }
    assert {each.document for each in find(project)} == {"two"}
    assert [each.name for each in documents.find(database, layer, "", None, 0, 9).rows] == [
        "two",
        "three",
    ]
    assert "not assigned" in project.apply(outside)[outside.id]
    for read in (review.view, review.stamp, review.document):
        with pytest.raises(WorkspaceError):
            read(database, layer, project.ids[0])
    view = project.view(1)
    assert (view.position, view.total, view.previous) == (1, 2, None)
    assert (project.view(2).suggestions, project.view(2).doubts) == ({}, {})


def test_a_doubt_is_fixed_in_a_finished_document_and_never_raised_again(project):
    database, layer = project.database, project.layer
    project.accept_all_and_finish()
    raised = [doubt_on(project, "shelled"), doubt_on(project, "died")]
    doubts.replace(database, layer, "check", raised)
    [(_, first), (_, second)] = queue(project, "check")
    wrong = Decision(verdict="rejected", event=project.view().decisions[project.attack].event)
    assert "finished" in str(
        project.apply(project.operation("edit", project.attack, decision=wrong))
    )
    project.do("edit", project.attack, decision=wrong, amends=True, step="fix")
    project.do("dismiss", first, doubt=raised[0], step="fix")
    assert project.view().finished_version

    doubts.replace(database, layer, "check", raised)
    assert doubts.add(database, layer, "check", raised) == 0
    assert queue(project, "check") == [(0, second)]
    assert take_back(project, "undo").size == 2
    assert len(queue(project, "check")) == 2
    assert project.view().decisions[project.attack].verdict == "confirmed"


def test_flags_are_their_authors_own(project):
    other = project.as_user("other")
    flag(project, "shelled")
    flag(other, "died", 1)

    def listed(of_others):
        found = flags.find(project.database, project.layer, 0, 9, of_others=of_others)
        return [(each.quote.words, each.comment, each.own) for each in found.rows]

    assert listed(False) == [("shelled", "Why?", True)]
    assert listed(True)[1:] == [("died", "Why?", False)]
    take_back(project, "undo")
    assert (queue(project, doubts.FLAGS), len(queue(other, doubts.FLAGS))) == ([], 1)


def test_undo_and_redo_cross_documents_and_take_a_bulk_action_whole(project):
    project.do("accept", project.arrest, 2)
    previewed = find(project, trigger="SHELLED")
    project.do("reject", project.attack, 1)
    assert bulk_decisions.decide(project.database, project.layer, "accept", previewed) == 2
    accepted = find(project, state="confirmed", origin="bulk-accepted")
    assert [each.argument_words for each in accepted] == [["Rebels", "the old port", "Monday"]] * 2
    assert accepted[0].event.score is None

    states = [[1, 1, 2], [0, 1, 1], [0, 0, 1], [0, 0, 0]]
    for direction, expected in [("undo", states[1:]), ("redo", states[-2::-1])]:
        for state in expected:
            take_back(project, direction)
            assert decided(project) == state
        with pytest.raises(ConflictError, match=f"nothing to {direction}"):
            take_back(project, direction)

    assert take_back(project, "undo").bulk
    project.do("reject", project.arrest, 0)
    assert steps.upcoming(project.database, project.layer, "redo") is None


def test_an_undo_never_overwrites_a_later_change(project):
    first = project.do("accept", project.attack)
    seen = steps.upcoming(project.database, project.layer, "undo")
    project.do("edit", project.attack, decision=project.view().decisions[project.attack])
    assert "changed since" in str(
        project.apply(project.operation("undo", first.key, undoes=first.id))
    )
    with pytest.raises(ConflictError):
        steps.take_back(project.database, project.layer, "undo", seen)


def test_finishing_needs_only_the_suggestions_that_were_shown(project):
    shown = project.view().stamp.round
    assert "undecided" in str(project.apply(project.operation("finish", round=shown)))
    project.do("finish", round=shown - 1)
    assert {each.document for each in find(project)} == {"two", "three"}


def test_search_takes_words_as_they_are(project):
    text = "A\0 🙂 crew ÉCRASÉ 100% of it_self."
    event = suggestion(text, "Conflict:Attack", "ÉCRASÉ")
    project.add(Document(id="odd", text=text, events=[event]))

    def names(**filters):
        return [each.document for each in find(project, **filters)]

    assert names(trigger="écrasé") == names(nearby="0% OF") == names(nearby="_") == ["odd"]
    assert names(trigger="shell") == names(nearby="%%") == []
    assert names(document="T", scores=(0.75, 1), trigger="shelled") == ["two", "three"]
    groups = events.groups(project.database, project.layer, Filters(), 9)
    assert sorted((each.trigger, each.size) for each in groups) == [("arrested", 3), ("shelled", 3)]
    [found] = documents.find(project.database, project.layer, "CREW", "to review", 0, 9).rows
    assert (found.name, found.quote.words) == ("odd", "crew")
