"""Agreement between two annotations, and the merging of several."""

import json
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeding import STORY, span_of
from sklearn.metrics import cohen_kappa_score
from versions import arrest, attack, death, event

from htr_core import Argument, Document, Event, HtrError
from htr_core.adjudication import Side, differ, merge
from htr_core.metrics.figures import cohen_kappa
from htr_core.metrics.file_agreement import measure_agreement

WORDS = " ".join("abcdefgh")
spans = st.tuples(st.integers(0, 5), st.integers(0, 2)).map(
    lambda drawn: (2 * drawn[0], 2 * sum(drawn) + 1)
)
arguments = st.builds(
    Argument, role=st.sampled_from("RS"), span=spans, entity_type=st.sampled_from([None, "PER"])
)
events = st.builds(
    Event,
    type=st.sampled_from("AB"),
    trigger=spans,
    arguments=st.lists(arguments, max_size=3, unique_by=lambda each: (each.role, each.span)),
    attributes=st.dictionaries(st.just("tense"), st.sampled_from(["PAST", "NONE"])),
)
versions = st.lists(events, max_size=4).map(lambda some: Document(id="d", text=WORDS, events=some))


def story(*some, name="story", **fields):
    return Document(id=name, text=STORY, events=list(some), **fields)


def taking(side, sides):
    questions = merge(sides, {}).questions
    return {q.key: option.choice for q in questions for option in q.options if side in option.sides}


def content(some):
    return sorted(
        (
            each.type,
            each.trigger,
            sorted(each.attributes.items()),
            sorted((a.role, a.span, a.entity_type or "") for a in each.arguments),
        )
        for each in some
    )


def test_each_figure_counts_what_it_says():
    first = story(attack(), arrest(), death())
    second = story(attack(Target="port", Attacker=None, Place="Rebels"), arrest("Justice:Sue"))
    result = measure_agreement([first], [second])
    assert result.identification_f1 == 2 * 2 / 5
    assert result.trigger_f1 == result.exact_trigger_f1 == 2 * 1 / 5
    assert result.argument_f1 == 2 * 1 / 7
    assert result.exact_argument_f1 == result.event_f1 == 0
    assert result.by_type["Conflict:Attack"].argument_f1 == 0.5
    assert result.by_type["Life:Die"].trigger_f1 == 0
    assert [(each.type, each.first, each.second) for each in result.confusions] == [
        (None, "Justice:Arrest-Jail", "Justice:Sue"),
        ("Conflict:Attack", "Attacker", "Place"),
    ]


def test_kappa_is_scikit_learns():
    draw = random.Random(0)
    mine = draw.choices("ABCD", [6, 3, 2, 1], k=200)
    theirs = [each if draw.random() < 0.6 else draw.choice("ABCE") for each in mine]

    def labelled(labels, as_roles):
        for at, label in enumerate(labels):
            filler = [Argument(role=label, span=(2, 3))]
            made = Event(type="T" if as_roles else label, trigger=(0, 1), arguments=filler)
            yield Document(id=str(at), text=WORDS, events=[made])

    expected = pytest.approx(cohen_kappa_score(mine, theirs))
    types = measure_agreement(labelled(mine, False), labelled(theirs, False))
    assert types.type_kappa == expected
    assert measure_agreement(labelled(mine, True), labelled(theirs, True)).role_kappa == expected
    for name, figures in types.by_type.items():
        is_it = [[each == name for each in labels] for labels in (mine, theirs)]
        assert figures.type_kappa == pytest.approx(cohen_kappa_score(*is_it))


def test_kappa_is_missing_where_chance_always_agrees():
    assert cohen_kappa(Counter()) is None
    assert cohen_kappa(Counter({("A", "A"): 5})) is None


@given(versions, versions)
def test_agreement_depends_on_no_order(one, other):
    def figures(first, second):
        result = measure_agreement([first], [second])
        return result.trigger_f1, result.argument_f1, result.event_f1, result.type_kappa

    backwards = one.model_copy(update={"events": one.events[::-1]})
    assert figures(one, other) == figures(other, one) == figures(backwards, other)
    assert figures(one, backwards)[:3] == (1, 1, 1)


def test_documents_are_matched_by_id_or_text_and_the_rest_counted():
    extra = Document(id="extra", text="Nothing.")
    result = measure_agreement([story(attack()), extra], [story(attack(), name="renamed")])
    assert (result.documents, result.only_first, result.only_second) == (1, 1, 0)
    with pytest.raises(HtrError, match="no document in common"):
        measure_agreement([story()], [extra])
    with pytest.raises(HtrError, match="texts of a document differ"):
        measure_agreement([story(name="extra")], [extra])


def test_blind_documents_are_reported_apart_and_unchecked_types_left_out():
    blind = {"name": "blind", "meta": {"blind": True}}
    result = measure_agreement(
        [story(attack(), death()), story(attack(), **blind)],
        [story(attack(), meta={"unchecked_types": ["Life:Die"]}), story(arrest(), **blind)],
    )
    assert (result.assisted.trigger_f1, result.blind.trigger_f1, result.trigger_f1) == (1, 0, 0.5)


def test_the_command_prints_tables_or_json(tmp_path):
    paths = [tmp_path / "a.jsonl", tmp_path / "b.jsonl"]
    odd = event("[bold]Odd", "died")
    for path, document in zip(paths, (story(attack(), odd), story(attack())), strict=True):
        path.write_text(document.model_dump_json(exclude_defaults=True))
    command = [sys.executable, "-m", "htr", "agreement", *map(str, paths)]
    printed = json.loads(subprocess.check_output([*command, "--json"]))
    assert (printed["trigger_f1"], printed["argument_f1"]) == (2 / 3, 1)
    assert printed["by_type"]["[bold]Odd"]["trigger_f1"] == 0
    tables = subprocess.check_output(command, text=True)
    assert "66.7" in tables and "[bold]Odd" in tables


@given(st.lists(versions, min_size=2, max_size=3), st.integers(0, 1))
def test_ruling_for_one_person_throughout_gives_their_version(documents, side):
    sides = [Side(each) for each in documents]
    merged = merge(sides, taking(side, sides))
    assert not merged.unanswered
    assert content(merged.events) == content(documents[side].events)


@given(versions, versions)
def test_no_difference_goes_unasked(one, other):
    assert differ([Side(one), Side(other)]) == (content(one.events) != content(other.events))


def test_only_differences_are_asked_and_roles_wait_for_their_event():
    sides = [
        Side(story(attack(), death())),
        Side(story(attack(Target="port"), death())),
        Side(story(death())),
    ]
    merged = merge(sides, {})
    assert [each.kind for each in merged.questions] == ["type", "span"]
    assert merged.unanswered == {merged.questions[0].key}
    assert merge(sides, taking(2, sides)).unanswered == set()


def test_clusters_are_compared_by_their_links_and_not_their_names():
    def linked(*names):
        some = [attack(), arrest(), death()]
        for each, name in zip(some, names, strict=True):
            each.cluster = each.arguments[0].cluster = name
        return Side(story(*some))

    assert not differ([linked("x", "x", None), linked("y", "y", None)])
    sides = [linked("x", "x", None), linked("y", None, "y")]
    assert Counter(each.kind for each in merge(sides, {}).questions) == {
        "same event": 2,
        "same entity": 2,
    }
    merged = merge(sides, taking(1, sides)).events
    for first, second, third in (merged, [each.arguments[0] for each in merged]):
        assert first.cluster == third.cluster != second.cluster


def test_a_missing_head_disputes_nothing_but_another_head_does():
    def headed(words):
        made = attack()
        made.arguments[1].head = words and span_of(STORY, words)
        return Side(story(made))

    assert not differ([headed(None), headed("port")])
    assert differ([headed("old"), headed("port")])
