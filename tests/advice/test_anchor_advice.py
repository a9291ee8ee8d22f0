"""Advice on anchors, checked against what extraction then really does."""

import pytest
from advising import SACKING, SHOOTING, TEXTS

import htr_core
from htr_core import advice
from htr_core.advice.vocabulary import dictionary_form, event_terms
from ontology_editor import changes


def hits(analysis, ontology, name, threshold=None):
    found = analysis.extract(ontology, types=[name], threshold=threshold)
    return {(each.text, event.head) for each in found for event in each.events}


def texts(uses):
    return {use.document.text for use in uses}


def words(analysis, sentences):
    table = analysis.corpus.words
    return {word for word in range(len(table)) if table.texts[table.passage[word]] in sentences}


def missing_detain(analysis, ontology):
    """A threshold at which "detained" is no hit yet, however well the model generalises."""
    found = analysis.extract(ontology, threshold=0.01)
    scores = [event.score for each in found if "detained" in each.text for event in each.events]
    return max([htr_core.DEFAULT_THRESHOLD, *scores]) + 1e-3


def test_a_missing_synonym_is_suggested_first(analysis, ontology):
    arrest, threshold = ontology.event_types[0], missing_detain(analysis, ontology)
    best = advice.suggest_anchors(analysis, ontology, arrest, threshold=threshold)[0]
    assert best.anchor == "detain"
    assert best.uses[0].document.quote(best.uses[0].span) == "detained"


@pytest.mark.parametrize("place", [0, 1])
def test_each_suggestion_brings_exactly_the_hits_that_it_promises(analysis, ontology, place):
    event_type = ontology.event_types[place]
    threshold = [missing_detain(analysis, ontology), None][place]
    before = hits(analysis, ontology, event_type.name, threshold)
    suggestions = advice.suggest_anchors(analysis, ontology, event_type, threshold=threshold)
    assert suggestions
    for each in suggestions:
        changed = ontology.model_copy(deep=True)
        changes.add_anchors(changed, event_type.id, [each.anchor])
        after = hits(analysis, changed, event_type.name, threshold)
        assert (each.gained, each.lost) == (len(after - before), len(before - after))
        assert {(use.document.text, use.span) for use in each.uses} <= after - before
        again = advice.suggest_anchors(
            analysis, changed, changed.event_types[place], threshold=threshold
        )
        assert each.anchor not in [other.anchor for other in again]


def test_another_types_anchor_is_not_suggested(analysis, ontology):
    arrest, threshold = ontology.event_types[0], missing_detain(analysis, ontology)
    ontology.event_types[1].anchors.append("detained")
    suggestions = advice.suggest_anchors(analysis, ontology, arrest, threshold=threshold)
    assert "detain" not in [each.anchor for each in suggestions]


def test_terms_include_phrases_and_leave_out_people(analysis):
    terms = {term.text for term in event_terms(analysis)}
    assert {"blow up", "cook", "detain"} <= terms
    assert not {"leader", "government", "be"} & terms


def test_anchors_share_out_the_hits_and_an_absent_one_is_known(analysis, ontology):
    attack = ontology.event_types[1]
    checks = advice.check_anchors(analysis, ontology, attack)
    assert {each.anchor: each.occurrences for each in checks} == {
        "attack": 2,
        "fire": len(SHOOTING + SACKING),
        "bombard": 0,
    }
    assert sum(each.hits for each in checks) == len(hits(analysis, ontology, "Attack"))
    assert not checks[0].misleads


def test_an_anchor_unlike_the_rest_misleads_unless_people_confirm_it(analysis, ontology):
    attack = ontology.event_types[1]
    attack.anchors.append("bake")
    checks = advice.check_anchors(analysis, ontology, attack, threshold=0.01)
    assert (checks[0].misleads, checks[-1].misleads) == (False, True)
    checks = advice.check_anchors(
        analysis, ontology, attack, threshold=0.01, right=words(analysis, TEXTS)
    )
    assert not any(each.misleads for each in checks)


@pytest.mark.parametrize("how", ["rejected", "unmarked"])
def test_an_anchor_with_wrong_hits_misleads(analysis, ontology, how):
    fired = SHOOTING + SACKING
    verdicts = {
        "rejected": {"wrong": words(analysis, fired)},
        "unmarked": {"finished": [TEXTS.index(text) for text in fired]},
    }
    checks = advice.check_anchors(analysis, ontology, ontology.event_types[1], **verdicts[how])
    [fire] = [each for each in checks if each.misleads]
    assert fire.anchor == "fire"
    assert fire.uses[0].document.text in fired


def test_a_sense_is_switched_off_and_on_without_the_other(analysis, ontology):
    attack = ontology.event_types[1]

    def senses():
        return advice.senses_of(analysis, ontology, attack, "fire", threshold=0.02)

    shooting, sacking = before = senses()
    assert (texts(shooting.uses), texts(sacking.uses)) == ({*SHOOTING}, {*SACKING})
    assert shooting.hits == len(SHOOTING) and sacking.hits
    changes.mark(ontology, attack.id, shooting.uses[:3], right=False)
    assert senses()[0] == advice.Sense(shooting.uses, hits=0)
    changes.mark(ontology, attack.id, shooting.uses, right=None)
    assert senses() == before
    changes.mark(ontology, attack.id, sacking.uses[:3], right=False)
    assert [sense.hits for sense in senses()] == [len(SHOOTING), 0]


def test_the_order_of_documents_does_not_change_the_advice(analysis, ontology):
    def summary(each):
        found = advice.suggest_anchors(each, ontology, ontology.event_types[1])
        proposals = advice.propose_types(each, ontology)
        return [(s.anchor, s.gained) for s in found], [(p.name, p.anchors) for p in proposals]

    assert summary(htr_core.analyze(TEXTS[::-1])) == summary(analysis)


@pytest.mark.parametrize("documents", [[], ["!"], ["Police arrested two men."]])
def test_hardly_any_text_gives_no_advice(documents, ontology):
    analysis = htr_core.analyze(documents)
    attack = ontology.event_types[1]
    assert advice.suggest_anchors(analysis, ontology, attack) == []
    assert advice.senses_of(analysis, ontology, attack, "fire") == []
    assert not any(each.occurrences for each in advice.check_anchors(analysis, ontology, attack))
    assert advice.propose_types(analysis, ontology) == []
    assert advice.overlapping_types(analysis, ontology) == []


def test_a_word_is_offered_in_its_usual_spelling():
    table = htr_core.analyze(["They fixed, developed and labelled it."]).corpus.words
    assert [dictionary_form(table, word) for word in (1, 3, 5)] == ["fix", "develop", "label"]
