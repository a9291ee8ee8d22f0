import pytest
from seeding import Seeded, story
from transferring import finished_work

from db import WorkspaceError, documents, importing, jobs, review, suggestions
from htr_core import Document


@pytest.fixture
def empty(workspace):
    return Seeded(workspace)


def add(project, *sources):
    return importing.add_documents(project.database, project.layer, sources)


def listed(project, status=None):
    return documents.list_page(project.database, project.layer, status, 0, 100)


def annotated():
    source = story()
    for event in source.events:
        event.score = None
    return source


def test_a_document_comes_back_as_it_was_imported(empty):
    source = Document(
        id="a\0b",
        text="🙂 Cafe\u0301\0 shut.\r\nIt \uffff0 rained.",
        sentences=[(0, 14), (16, 29)],
        tokens=[(0, 1)],
        pos=["SYM"],
        date="2024-01-02",
        split="dev",
        meta={"note": "\0"},
        preserved={"timeml": [1]},
    )
    add(empty, source)
    assert documents.load(empty.database, [listed(empty)[0].id]) == [source]
    assert listed(empty)[0].opening == source.text


def test_the_same_text_adds_nothing_and_a_reused_id_overwrites_nothing(empty):
    add(empty, Document(id="a", text="First."))
    report = add(
        empty,
        Document(id="a", text="First."),
        Document(id="b", text="First."),
        Document(id="a", text="Other."),
        Document(id="c", text="Third."),
    )
    assert (report.added, report.repeated) == (1, 2)
    [problem] = report.problems
    assert problem.startswith("a: the project has another text with this id")
    assert [(each.name, each.opening) for each in listed(empty)] == [
        ("a", "First."),
        ("c", "Third."),
    ]


def test_importing_queues_one_pre_annotation(empty):
    add(empty, *(Document(text=f"Text {number}.") for number in range(120)))
    assert documents.count_by_status(empty.database, empty.layer)["waiting"] == 120
    assert jobs.claim(empty.database, jobs.PRE_ANNOTATION).project_id == empty.project.id
    assert jobs.claim(empty.database, jobs.PRE_ANNOTATION) is None


def test_annotations_become_finished_work_marked_as_imported(empty):
    assert add(empty, annotated()).annotations == 2
    [exported] = finished_work(empty.database, empty.layer).documents
    assert [(event.type, event.origin) for event in exported.events] == [
        ("Conflict:Attack", "imported"),
        ("Justice:Arrest-Jail", "imported"),
    ]


def test_scored_events_become_suggestions_that_outlast_prediction(empty):
    assert add(empty, story()).suggestions == 2
    [document] = listed(empty)
    suggestions.replace(empty.database, empty.version, {document.id: story().events[:1]})
    assert len(review.view(empty.database, empty.layer, document.id).suggestions) == 2
    assert finished_work(empty.database, empty.layer).documents == []


def test_a_document_with_annotations_and_predictions_is_not_finished(empty):
    mixed = story()
    mixed.events[0].score = None
    add(empty, mixed)
    assert [(each.status, each.events) for each in listed(empty, "in progress")] == [
        ("in progress", 1)
    ]


def test_events_are_never_dropped_silently(empty):
    unknown = annotated()
    unknown.events[1].arguments[0].role = "Bystander"
    [problem] = add(empty, unknown).problems
    assert "no role 'Bystander' for 'Justice:Arrest-Jail'" in problem
    assert listed(empty) == []

    add(empty, annotated())
    fewer = annotated()
    fewer.events.pop()
    [problem] = add(empty, fewer).problems
    assert "events were not imported" in problem
    assert listed(empty)[0].events == 2


def test_annotations_join_the_stored_text_and_bring_what_it_lacks(empty):
    add(empty, Document(id="bare", text=story().text))
    richer = annotated().model_copy(update={"date": "2024-01-02", "preserved": {"timeml": [1]}})
    report = add(empty, richer)
    assert (report.added, report.joined, report.annotations) == (0, 1, 2)
    [stored] = finished_work(empty.database, empty.layer).documents
    assert (stored.id, stored.date, stored.preserved) == ("bare", "2024-01-02", {"timeml": [1]})


def test_a_corpus_keeps_a_text_that_it_holds_under_two_ids(empty):
    other = annotated().model_copy(update={"id": "other", "events": annotated().events[:1]})
    assert add(empty, annotated(), other).added == 2
    again = add(empty, other, annotated())
    assert (again.added, again.repeated, again.problems) == (0, 2, [])
    assert [(each.name, each.events) for each in listed(empty)] == [("story", 2), ("other", 1)]


def test_imported_suggestions_replace_the_models_and_come_only_once(seeded):
    given = story()
    given.events[0].arguments = []
    assert [add(seeded, given).suggestions for _ in range(2)] == [2, 0]
    assert sorted(len(each.arguments) for each in seeded.view().suggestions.values()) == [0, 2]


def test_a_failure_leaves_whole_documents_and_others_can_write_meanwhile(empty):
    def sources():
        for number in range(400):
            if number == 399:
                # It would wait for ever if the import held the database while it read.
                jobs.enqueue(empty.database, empty.project.id, "other")
                raise OSError
            source = annotated()
            yield source.model_copy(update={"id": str(number), "text": f"{source.text} {number}"})

    with pytest.raises(OSError):
        importing.add_documents(empty.database, empty.layer, sources())
    stored = finished_work(empty.database, empty.layer).documents
    assert 0 < len(stored) == sum(documents.count_listed(empty.database, empty.layer, "").values())
    assert {tuple(len(each.arguments) for each in one.events) for one in stored} == {(3, 2)}


def test_the_list_is_searched_in_ids_and_texts_without_wildcards(empty):
    add(empty, Document(id="Tolvik", text="Up 5%."), Document(id="b", text="In TOLVIK, up 50."))

    def found(words):
        page = documents.list_page(empty.database, empty.layer, None, 0, 9, words)
        assert sum(documents.count_listed(empty.database, empty.layer, words).values()) == len(page)
        return [each.name for each in page]

    assert (found("tolvik"), found("5%"), found("_")) == (["Tolvik", "b"], ["Tolvik"], [])


@pytest.mark.parametrize("name", [" ", "x" * 81, "Taken "])
def test_a_project_needs_a_short_new_name(workspace, name):
    Seeded(workspace, name="Taken")
    with pytest.raises(WorkspaceError, match="name"):
        Seeded(workspace, name=name)
