"""The simulated annotator. Each run also checks that its export equals the gold."""

import random

import pytest
import works

from benchmarks import learning_mistakes
from benchmarks.annotator import keys
from benchmarks.annotator.project import Help, annotate
from htr_core import Ontology
from training.sets import AnnotatedSet


def actions(ontology, gold, help_):
    return sum(each.total() for each in annotate(ontology, gold, help_))


def test_a_blank_page_costs_three_actions_a_trigger_and_two_an_argument_and_help_halves_it():
    gold = works.documents()
    events = [event for each in gold for event in each.events]
    blank = 3 * len(events) + 2 * sum(len(each.arguments) for each in events) + len(gold)
    assert actions(works.ontology(), gold, Help.BLANK) == blank
    assert actions(works.ontology(), gold, Help.LEARNING) < blank / 2


def test_a_type_without_a_number_is_found_by_the_fewest_letters():
    names = [*(f"Type {letter}" for letter in "abcdefghij"), "Zoom", "Zone"]
    ontology = Ontology.from_data({"event_types": [{"name": name} for name in names]})
    costs = [keys.to_find_type(ontology, each.id) for each in ontology.event_types]
    assert costs == [2] * 10 + [3, 3]


def test_planted_mistakes_change_the_documents_that_they_are_listed_for():
    gold = works.documents() * 10
    spoiled, chance = [each.model_copy(deep=True) for each in gold], random.Random(0)
    planted = [learning_mistakes.plant(each, works.ontology(), chance) for each in spoiled]
    assert {kind for its in planted for _, kind in its} == set(learning_mistakes.KINDS)
    assert [*map(bool, planted)] == [a != b for a, b in zip(gold, spoiled, strict=True)]


@pytest.mark.full
def test_learning_halves_the_actions_on_a_development_set(shared):
    one = AnnotatedSet(shared / "bench/wikievents")
    blank, learning = (actions(one.ontology, one.documents, h) for h in (Help.BLANK, Help.LEARNING))
    assert learning <= blank / 2
