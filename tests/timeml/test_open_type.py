"""The timeml ontology, and an open type among others."""

import news
import pytest

import htr_core
from htr_core import HtrError, Ontology
from htr_core.extraction.learner_file import read_learner, write_learner
from htr_core.metrics import evaluate

TIMEML = Ontology.load("timeml")


@pytest.fixture(scope="module")
def analysis():
    return htr_core.analyze(news.documents())


def f1(analysis, **options):
    found = analysis.extract(TIMEML, **options)
    return evaluate(analysis.documents, found).trigger.classification.exact.f1


def with_event(**fields):
    return Ontology(event_types=[TIMEML.event_types[0].model_dump() | fields])


def test_verbs_and_nouns_are_found_out_of_the_box_with_minimal_extents(analysis):
    assert f1(analysis) >= 0.9
    sentence = "The talks broke down after the rebels had re-opened the road."
    found = news.words(htr_core.analyze([sentence]).extract(TIMEML))
    assert found == ["talks", "broke", "re-opened"]


def test_the_threshold_only_cuts_the_list(analysis):
    many, few = (analysis.triggers(TIMEML, threshold=each) for each in (0.02, 0.9))
    assert 0 < len(few.words) < len(many.words)
    assert many.only(many.scores >= 0.9).spans.tolist() == few.spans.tolist()


def test_no_text_gives_no_events():
    assert htr_core.analyze([]).extract(TIMEML) == []
    assert news.words(htr_core.analyze(["", " ", "-"]).extract(TIMEML)) == []


def test_an_open_type_takes_what_the_others_leave():
    roles = [{"name": "Agent", "descriptions": ["The person who does it."]}]
    arrest = {"name": "Arrest", "anchors": ["arrest", "detain"]}
    ontology = Ontology(event_types=[{"name": "Other", "open": True, "roles": roles}, arrest])
    analysis = htr_core.analyze(["Police arrested two men, and the mayor resigned."])
    (found,) = analysis.extract(ontology)
    assert [(e.type, found.quote(e.trigger)) for e in found.events] == [
        ("Arrest", "arrested"),
        ("Other", "resigned"),
    ]
    assert [found.quote(each.span) for each in found.events[1].arguments] == ["the mayor"]
    proposed = [analysis.propose(ontology, 0, each.trigger).type for each in found.events]
    assert proposed == ["Arrest", "Other"]


def test_anchors_add_words_and_counter_examples_remove_them(analysis):
    plain = set(news.words(analysis.extract(TIMEML)))
    edited = with_event(anchors=["stake"], counter_examples=["A man *told* reporters."])
    steered = set(news.words(analysis.extract(edited)))
    assert steered - plain == {"stake"}
    assert "told" in plain - steered <= {"told", "said", "reported"}


def test_only_one_type_is_open():
    text = "event_types:\n- {name: A, open: yes}\n- {name: B, open: true}\n"
    with pytest.raises(HtrError, match=r"line 3.*Only one type can be open, and 'A' is"):
        Ontology.from_yaml(text, "two.yaml")
    assert Ontology.from_yaml(TIMEML.to_yaml(), "copy.yaml") == TIMEML


def test_rejections_teach_it_one_word_and_leave_the_rest(analysis, tmp_path):
    clauses = ("She won", "They lost", "He left after", "Prices rose before", "We watched")
    reviewed = htr_core.analyze([f"{clause} the election." for clause in clauses])
    rejected = [
        (at, (each.text.index("election"), len(each.text) - 1), "EVENT")
        for at, each in enumerate(reviewed.documents)
    ]
    learner = reviewed.learn(TIMEML, finished_for=[[]] * len(rejected), rejected=rejected)
    write_learner(tmp_path / "learner", learner, {})
    stored, _ = read_learner(tmp_path / "learner")
    before, after = (set(news.words(analysis.extract(TIMEML, learner=e))) for e in (None, stored))
    assert "election" in before - after
    assert len(before ^ after) <= 3


def test_no_decisions_teach_it_nothing(analysis):
    learner = htr_core.analyze(["It rained."]).learn(TIMEML, finished_for=[[]])
    assert analysis.extract(TIMEML, learner=learner) == analysis.extract(TIMEML)


def test_it_learns_a_project_s_own_extents():
    people = ("The army", "Rebels", "The union", "Workers", "The club", "Miners", "Police")
    endings = ("on Monday", "at last", "in May", "the next day")
    marked = [news.annotated(f"{who} *gave up* {when}.") for who in people for when in endings]
    learner = htr_core.analyze(marked).learn(TIMEML)
    found = htr_core.analyze(["The strikers gave up on Friday."]).extract(TIMEML, learner=learner)
    assert news.words(found) == ["gave up"]


def test_the_bilstm_crf_needs_an_open_type_and_events(analysis):
    with pytest.raises(HtrError, match="this ontology has none"):
        analysis.learn(Ontology(event_types=["EVENT"]), detector="bilstm-crf")
    with pytest.raises(HtrError, match="no events to train"):
        htr_core.analyze(["It rained."]).learn(TIMEML, detector="bilstm-crf")
    with pytest.raises(HtrError, match="no detector 'svm'"):
        analysis.learn(TIMEML, detector="svm")
