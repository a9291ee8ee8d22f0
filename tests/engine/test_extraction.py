import pytest
import works
from works import arguments, triggers

import htr_core
from htr_core import Document, Event, EventType, Ontology
from htr_core.errors import HtrError, InputError, OntologyError


@pytest.fixture(scope="module")
def ace():
    return Ontology.load("ace")


def one_type(name="Attack", **fields):
    return Ontology(event_types=[EventType(name=name, **fields)])


def extract(texts, ontology, **options):
    return htr_core.analyze(texts).extract(ontology, **options)


def test_an_event_has_spans_heads_scores_and_reasons(ace):
    (document,) = extract(["Rebels shelled the old port."], ace)
    (event,) = document.events
    assert (event.type, event.trigger, event.head) == ("Conflict:Attack", (7, 14), (7, 14))
    assert arguments(document) == [("Attacker", "Rebels"), ("Target", "the old port")]
    target = event.arguments[1]
    assert document.quote(target.head) == "port"
    assert event.reason.matched == "shell"
    assert target.reason.matched in ace.event_type(event.type).roles[1].descriptions
    for item in (event, target):
        scores = [item.score, *(other.score for other in item.reason.runners_up)]
        assert len(scores) > 1
        assert scores == sorted(scores, reverse=True)
        assert 0 < item.score < 1


def test_each_conjunct_is_an_argument_and_a_name_is_one_head(ace):
    text = "Police arrested former minister John Smith and two bankers in Oslo on Monday."
    (document,) = extract([text], ace)
    heads = {(each.role, document.quote(each.head)) for each in document.events[0].arguments}
    assert heads == {
        ("Agent", "Police"),
        ("Person", "John Smith"),
        ("Person", "bankers"),
        ("Place", "Oslo"),
        ("Time", "Monday"),
    }


@pytest.mark.parametrize(
    ("anchor", "text", "trigger"),
    [
        ("open fire", "Troops opened fire on the crowd.", "opened fire"),
        ("gun down", "Bandits gunned down a guard.", "gunned down"),
        ("Ambushed", "Rebels ambush convoys every week.", "ambush"),
        ("bomb", "JETS BOMBED THE AIRFIELD", "BOMBED"),
        ("attack", "Rebels assaulted the town.", "assaulted"),
    ],
)
def test_an_anchor_may_be_a_phrase_inflected_capitalised_or_absent(anchor, text, trigger):
    ontology = one_type(anchors=[anchor], description="Someone uses violence.")
    assert triggers(extract([text], ontology)) == [("Attack", trigger)]


def test_an_anchor_is_taken_in_the_sense_of_its_type(ace):
    texts = ["He suffered a heart attack.", "Gunmen launched an attack on the barracks."]
    heart, barracks = extract(texts, ace, types=["Conflict:Attack"])
    assert triggers([heart]) == []
    assert ("Conflict:Attack", "attack") in triggers([barracks])


def test_marking_a_hit_teaches_the_type():
    texts = ["The firm fired its manager.", "Soldiers fired at the crowd.", "She quit on Monday."]
    analysis = htr_core.analyze(texts)
    plain = one_type("Dismiss", anchors=["fire"])
    assert [len(each.events) for each in analysis.extract(plain)] == [1, 1, 0]
    taught = one_type(
        "Dismiss",
        anchors=["fire"],
        examples=["She *quit* on Monday."],
        counter_examples=["Soldiers *fired* at the crowd."],
    )
    assert [len(each.events) for each in analysis.extract(taught)] == [1, 0, 1]


def test_with_frozen_contexts_a_document_does_not_depend_on_its_batch():
    ontology, together = works.ontology(), htr_core.analyze(works.documents())
    contexts = together.context_sentences(ontology)
    for expected in together.extract(ontology)[:12]:
        (alone,) = extract([expected], ontology, contexts=contexts)
        assert triggers([alone]) == triggers([expected])
        assert [e.score for e in alone.events] == pytest.approx(
            [e.score for e in expected.events], abs=1e-4
        )


def test_a_higher_threshold_only_removes_events():
    analysis, ontology = htr_core.analyze(works.documents()), works.ontology()
    low, high = (analysis.extract(ontology, threshold=each) for each in (0.05, 0.6))
    assert len(triggers(low)) > len(triggers(high)) > 0
    for loose, strict in zip(low, high, strict=True):
        assert [e.trigger for e in loose.events if e.score >= 0.6] == [
            e.trigger for e in strict.events
        ]


def test_changing_a_result_or_the_ontology_in_place_leaves_nothing_stale():
    analysis, ontology = htr_core.analyze(["The mill hired a welder."]), works.ontology()
    analysis.extract(ontology)[0].events[0].arguments[0].role = "Changed"
    assert arguments(analysis.extract(ontology)[0])[0] == ("Employer", "The mill")
    ontology.event_types[0].name, ontology.event_types[0].roles[0].name = "Engage", "Firm"
    (document,) = analysis.extract(ontology)
    assert (document.events[0].type, arguments(document)[0][0]) == ("Engage", "Firm")


def test_given_triggers_are_kept_and_other_events_are_ignored():
    marked = works.annotated("The mill {Repair took on} a welder.")
    analysis, ontology = htr_core.analyze([marked]), works.ontology()
    assert triggers(analysis.extract(ontology, given_triggers=True)) == [("Repair", "took on")]
    assert ("Repair", "took on") not in triggers(analysis.extract(ontology))
    assert marked.events[0].score is None


def test_a_selected_span_gets_a_type_and_arguments(ace):
    analysis = htr_core.analyze(["Gangsters slaughtered three farmers."])
    event = analysis.propose(ace, 0, (10, 21))
    assert event.type == "Life:Die"
    assert {each.role for each in event.arguments} == {"Agent", "Victim"}


def test_two_hundred_types_work():
    ontology = works.ontology()
    ontology.event_types += [EventType(name=f"Other {n}", anchors=["sing"]) for n in range(195)]
    assert triggers(extract(["The mill hired a welder."], ontology)) == [("Hire", "hired")]


@pytest.mark.parametrize("texts", [[], [""], [" \n"], ["\x00"], ["\u200b"], ["😀"], ["x" * 5000]])
def test_text_without_events_gives_none(texts, ace):
    found = extract(texts, ace)
    assert [each.text for each in found] == texts
    assert triggers(found) == []


def test_offsets_count_code_points_and_nothing_is_cut_off():
    text = "👩🏽‍🚀 " + "and the café stayed open " * 150 + "\r\nthen the mill hired a welder"
    (document,) = extract([text], works.ontology(), types=["Hire"])
    assert [event.trigger[0] for event in document.events] == [text.index("hired")]


def test_mistakes_get_a_message(ace):
    with pytest.raises(InputError, match="in a list"):
        htr_core.analyze("One text.")
    with pytest.raises(HtrError, match="no method 'other'"):
        htr_core.analyze([], method="other")
    gap = Document(text="a  b", events=[Event(type="Life:Die", trigger=(1, 2))])
    with pytest.raises(InputError, match="holds no word"):
        extract([gap], ace, given_triggers=True)
    unknown = works.annotated("They {Sing sang}.")
    for mode in ("given_triggers", "given_spans"):
        with pytest.raises(OntologyError, match="no event type 'Sing'"):
            extract([unknown], ace, **{mode: True})


def test_overlapping_sentences_give_each_event_once():
    text = "The mill hired a welder. Crews mended the roof."
    document = Document(text=text, sentences=[(25, 47), (0, 47), (0, 24)])
    (found,) = extract([document], works.ontology())
    assert triggers([found]) == [("Hire", "hired"), ("Repair", "mended")]
    assert found.sentences == document.sentences
