"""Types that are missing, and types that overlap."""

from advising import ARRESTS, COOKING

from htr_core import EventType, Ontology, advice
from ontology_editor import changes


def cooking(analysis, ontology):
    return [each for each in advice.propose_types(analysis, ontology) if "cook" in each.anchors]


def test_uncovered_words_become_a_type_that_finds_them(analysis, ontology):
    [proposal] = cooking(analysis, ontology)
    assert "bake" in proposal.anchors
    assert {use.document.text for use in proposal.uses} <= {*COOKING}
    changes.add_type(ontology, proposal.name, anchors=proposal.anchors)
    found = analysis.extract(ontology, types=[proposal.name])
    assert {*COOKING[:3]} <= {each.text for each in found if each.events} <= {*COOKING}
    assert cooking(analysis, ontology) == []


def test_an_empty_ontology_gets_proposals_and_a_covered_word_gets_none(analysis, ontology):
    def proposed(each):
        return {word for found in advice.propose_types(analysis, each) for word in found.anchors}

    assert {"arrest", "fire", "cook"} <= proposed(Ontology())
    assert not {"arrest", "fire"} & proposed(ontology)


def test_a_proposal_never_takes_a_name_that_is_in_use(analysis, ontology):
    [first] = cooking(analysis, ontology)
    changes.add_type(ontology, first.name, anchors=["marry"])
    assert cooking(analysis, ontology)[0].name == f"{first.name} 2"


def test_types_that_mean_the_same_overlap_on_their_hits(analysis, ontology):
    assert advice.overlapping_types(analysis, ontology) == []
    ontology.event_types.append(
        EventType(name="Custody", description="The police arrest someone.", anchors=["Arrests"])
    )
    [overlap] = advice.overlapping_types(analysis, ontology)
    assert (overlap.labels, overlap.same_wording) == (("Arrest", "Custody"), ["arrest"])
    assert {*ARRESTS[:3]} <= {each.use.document.text for each in overlap.contested}
