import pytest
import works
from works import annotated, arguments, triggers

import htr_core
from htr_core.errors import InputError
from htr_core.extraction.mistakes import likely_mistakes

FIRMS = ["The mill", "The bank", "A bakery", "The railway", "The club", "The hotel", "A farm"]
STAFF = ["a welder", "two clerks", "a cook", "new drivers", "a coach", "six porters", "a vet"]


def lessons(pattern):
    return [annotated(pattern.format(firm, staff)) for firm in FIRMS for staff in STAFF[:3]]


def after(taught, text, **options):
    ontology = works.ontology()
    learner = htr_core.analyze(taught).learn(ontology, **options)
    return htr_core.analyze([text]).extract(ontology, learner=learner)


def test_added_events_are_found_elsewhere():
    text = "The museum onboarded three guides."
    assert triggers(after([], text)) == []
    taught = lessons("[Employer {}] {{Hire onboarded}} [Employee {}].")
    assert triggers(after(taught, text)) == [("Hire", "onboarded")]


def test_corrected_roles_are_followed():
    taught = lessons("[Employee {}] {{Hire hired}} [Employer {}].")
    (document,) = after(taught, "The museum hired three guides.")
    assert arguments(document) == [("Employee", "The museum"), ("Employer", "three guides")]


def test_unmarked_words_count_as_no_event_only_where_the_type_is_finished():
    taught, text = lessons("{} appointed {}."), "The museum appointed three guides."
    unread = [{"Repair"}] * len(taught)
    assert triggers(after(taught, text)) == []
    assert triggers(after(taught, text, finished_for=unread)) == [("Hire", "appointed")]
    starts = [each.text.index("appointed") for each in taught]
    rejected = [(index, (start, start + 9), "Hire") for index, start in enumerate(starts)]
    assert triggers(after(taught, text, finished_for=unread, rejected=rejected)) == []


def test_learning_one_type_leaves_the_others_alone():
    taught = lessons("[Employer {}] {{Hire hired}} [Employee {}].")
    (document,) = after(taught, "Engineers repaired the bridge.")
    assert arguments(document) == [("Repairer", "Engineers"), ("Item", "the bridge")]


def test_labels_from_another_ontology_are_refused():
    with pytest.raises(InputError, match=r"nothing to learn.*Sing"):
        htr_core.analyze([annotated("They {Sing sang}.")]).learn(works.ontology())


def test_an_argument_outside_the_sentences_stays_while_a_wrong_role_is_found():
    document = annotated("[Time Monday]. [Employee The museum] {Hire hired} three guides.")
    document.sentences = [(len("Monday. "), len(document.text))]
    ontology = works.ontology()
    learner = htr_core.analyze(lessons("[Employer {}] {{Hire hired}} [Employee {}].")).learn(
        ontology
    )
    (mistakes,) = likely_mistakes(htr_core.analyze([document]), ontology, None, learner)
    assert [each.role for each in mistakes[0].proposed.arguments] == ["Time", "Employer"]
