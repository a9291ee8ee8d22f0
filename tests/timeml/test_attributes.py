"""TimeML's attributes, for the events of any ontology."""

import pytest
from news import annotated

import htr_core
from htr_core import Document, Event, Ontology
from htr_core.ontology.timeml_attributes import TIMEML_VALUES
from htr_core.segmentation import split_words

TIMEML = Ontology.load("timeml")
CASES = {
    "They have been *buying* masks.": "OCCURRENCE VERB PRESENT PERFECTIVE_PROGRESSIVE POS NONE",
    "We would not be *ready*.": "I_STATE ADJECTIVE NONE NONE NEG would",
    "A sharp *rise* in prices followed.": "OCCURRENCE NOUN NONE NONE POS NONE",
    "He will be arrested and *charged*.": "OCCURRENCE VERB FUTURE NONE POS NONE",
    "They had to *leave* early.": "OCCURRENCE VERB PAST NONE POS have_to",
    "She is going to *resign*.": "OCCURRENCE VERB FUTURE NONE POS NONE",
    "The company won’t *sell* the unit.": "OCCURRENCE VERB FUTURE NONE NEG NONE",
    "The man *killed* in the blast was a doctor.": "OCCURRENCE VERB PASTPART NONE POS NONE",
    "He didn't *say* why.": "REPORTING VERB PAST NONE NEG NONE",
    "She tried to *escape*.": "OCCURRENCE VERB INFINITIVE NONE POS NONE",
    "She *tried* to escape.": "I_ACTION VERB PAST NONE POS NONE",
    "She *tried* the soup.": "OCCURRENCE VERB PAST NONE POS NONE",
    "No *injuries* were reported.": "OCCURRENCE NOUN NONE NONE NEG NONE",
    "The bank *cut* its rates.": "OCCURRENCE VERB PAST NONE POS NONE",
    "Prices *began* to fall.": "ASPECTUAL VERB PAST NONE POS NONE",
    "They *want* peace.": "I_STATE VERB PRESENT NONE POS NONE",
    "We've *seen* the smoke.": "PERCEPTION VERB PRESENT PERFECTIVE POS NONE",
    "He is *ill*.": "STATE ADJECTIVE PRESENT NONE POS NONE",
    "They could have *won*.": "OCCURRENCE VERB NONE PERFECTIVE POS could",
    "The ship is being *repaired*.": "OCCURRENCE VERB PRESENT PROGRESSIVE POS NONE",
    "*Speaking* to reporters, she smiled.": "OCCURRENCE VERB PRESPART NONE POS NONE",
    "Nobody *came*.": "OCCURRENCE VERB PAST NONE NEG NONE",
    "They'd *left* by noon.": "OCCURRENCE VERB PAST PERFECTIVE POS NONE",
    "They cannot *pay*.": "OCCURRENCE VERB NONE NONE NEG can",
    "He not only *sang* but danced.": "OCCURRENCE VERB PAST NONE POS NONE",
}


@pytest.fixture(scope="module")
def found():
    analysis = htr_core.analyze(map(annotated, CASES))
    return dict(zip(CASES, analysis.extract(TIMEML, given_triggers=True), strict=True))


@pytest.mark.parametrize("sentence", CASES)
def test_the_rules_read_the_sentence(found, sentence):
    (event,) = found[sentence].events
    assert event.attributes == dict(zip(TIMEML_VALUES, CASES[sentence].split(), strict=True))


def test_any_word_at_all_gets_values_that_timeml_allows():
    text = "' Tis they 'd 've , ' will not — 😀 3.5 % of 's had to have to going to be ’"
    events = [Event(type="EVENT", trigger=span) for span in split_words(text)]
    analysis = htr_core.analyze([Document(text=text, events=events)])
    for event in analysis.extract(TIMEML, given_triggers=True)[0].events:
        assert all(event.attributes[name] in values for name, values in TIMEML_VALUES.items())


def attack(**more):
    return Ontology(event_types=[{"name": "Attack", "anchors": ["attack"]}], **more)


def test_suggestions_and_proposals_of_another_ontology_have_them():
    analysis = htr_core.analyze(["The rebels did not attack the port."])
    (event,) = analysis.extract(attack())[0].events
    assert (event.attributes["tense"], event.attributes["polarity"]) == ("PAST", "NEG")
    assert analysis.propose(attack(), 0, event.trigger).attributes == event.attributes


def test_an_ontology_that_redefines_one_gets_no_value_that_it_lacks():
    own = [{"name": "tense", "values": ["then", "now"]}, {"name": "pos", "values": ["VERB"]}]
    ontology = attack(attributes=own)
    (event,) = htr_core.analyze(["The rebels attacked the port."]).extract(ontology)[0].events
    assert "tense" not in event.attributes
    assert event.attributes["pos"] == "VERB"
    assert sorted(each.name for each in ontology.event_attributes) == sorted(TIMEML_VALUES)


def test_a_class_that_people_mostly_chose_is_learnt():
    def learnt_class(*chosen):
        marked = [annotated("The embassy *voiced* concern.") for _ in chosen]
        for document, name in zip(marked, chosen, strict=True):
            document.events[0].attributes["class"] = name
        learner = htr_core.analyze(marked).learn(TIMEML)
        later = htr_core.analyze(["Farmers voice their anger."])
        return later.propose(TIMEML, 0, (8, 13), learner=learner).attributes["class"]

    assert learnt_class("REPORTING") == "REPORTING"
    assert learnt_class("REPORTING", "OCCURRENCE") == learnt_class("typo") == "OCCURRENCE"
