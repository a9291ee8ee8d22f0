"""Which version stands, through adjudication and the changes that follow it."""

from functools import partial

import pytest
from seeding import Seeded
from versions import annotate, arrest, attack, bare, death, event, rule_for, settled, standing

from db import adjudication, agreement, finished_types, gold, verdicts
from db.history import plans, reorganising
from db.history.changes import Split
from db.models.teams import AssignmentRow
from db.people import Right
from htr_core import HtrError
from htr_core.ontology import EventType

ATTACK = {"Attacker": "Rebels", "Target": "the old port"}


@pytest.fixture
def team(workspace):
    owner = Seeded(workspace, bare("one"), bare("two"))
    return owner, owner.as_user("ana"), owner.as_user("ben")


def type_id(owner, name):
    return next(each.id for each in owner.version.ontology.event_types if each.name == name)


def test_a_disagreement_stays_open_until_it_is_adjudicated(team):
    owner, ana, ben = team
    annotate(ana, attack(), death())
    assert standing(owner) == "alone"
    annotate(ben, death(), attack())
    assert standing(owner) == "agreed"
    annotate(ben, attack(Target="port"))
    settlement = gold.settle(owner.database, owner.project.id)
    assert (settlement.disputed, settlement.layers) == ([owner.ids[0]], {})
    with pytest.raises(HtrError, match="no ruling"):
        adjudication.conclude(
            owner.database, owner.layer, owner.ids[0], [ana.layer.id, ben.layer.id]
        )

    before = agreement.of_project(owner.database, owner.project.id)
    rule_for(owner, 0)
    assert standing(owner) == "adjudicated"
    assert settled(owner) == {"Conflict:Attack": ATTACK, "Life:Die": {"Victim": "Four workers"}}
    assert agreement.of_project(owner.database, owner.project.id) == before
    assert before.summary()["assisted"]["trigger_f1"] == 2 / 3
    scores = agreement.against_gold(owner.database, owner.project.id)
    assert {key: each.trigger_f1 for key, each in scores.items()} == {
        ("ana", "assisted"): 1,
        ("ben", "assisted"): 2 / 3,
    }


def test_details_are_a_disagreement_too(team):
    owner, ana, ben = team
    annotate(ana, attack())
    annotate(ben, attack().model_copy(update={"cluster": "alone"}))
    assert standing(owner) == "agreed"
    annotate(ben, attack().model_copy(update={"attributes": {"polarity": "NEG"}}))
    assert standing(owner) == "disputed"


def test_a_later_change_is_reported_and_only_what_is_new_is_asked(team):
    owner, ana, ben = team
    annotate(ana, attack(), death())
    annotate(ben, attack(Target="port"), death())
    before = agreement.of_project(owner.database, owner.project.id)
    rule_for(owner, 0)
    annotate(ben, attack(Target="port"), death())
    assert standing(owner) == "adjudicated"

    annotate(ben, attack(Target="port"), arrest(), finish=False)
    assert standing(owner) == "adjudicated"
    ben.do("finish")
    assert agreement.of_project(owner.database, owner.project.id) == before
    assert gold.settle(owner.database, owner.project.id).outdated == [owner.ids[0]]
    assert settled(owner).keys() == {"Conflict:Attack", "Life:Die"}
    assert len(adjudication.case(owner.database, owner.layer, owner.ids[0]).merged.unanswered) == 2
    assert adjudication.bring_up_to_date(owner.database, owner.layer) == 0
    rule_for(owner, 1)
    assert standing(owner) == "adjudicated"
    assert settled(owner) == {"Conflict:Attack": ATTACK, "Justice:Arrest-Jail": {"Place": "Tolvik"}}


def test_a_changed_ruling_outdates_the_gold_version(team):
    owner, ana, ben = team
    annotate(ana, attack())
    annotate(ben, attack(Target="port"))
    rule_for(owner, 0)
    [question] = adjudication.case(owner.database, owner.layer, owner.ids[0]).merged.questions
    choices = {question.key: question.options[1].choice}
    adjudication.rule(owner.database, owner.layer, owner.ids[0], choices)
    assert standing(owner) == "outdated"
    assert adjudication.bring_up_to_date(owner.database, owner.layer) == 1
    assert settled(owner)["Conflict:Attack"]["Target"] == "port"


def test_an_annotator_who_has_not_finished_is_awaited(team):
    owner, ana, ben = team
    with owner.database.write() as session:
        session.add_all(
            AssignmentRow(document_id=owner.ids[0], layer_id=each.layer.id) for each in (ana, ben)
        )
    annotate(ana, attack())
    assert gold.settle(owner.database, owner.project.id).awaited == {owner.ids[0]: [ben.layer.id]}
    assert adjudication.docket(owner.database, owner.layer).queues["waiting"] == [
        (owner.ids[0], "one")
    ]
    rule_for(owner, 0)
    annotate(ben, death())
    assert (
        agreement.of_project(owner.database, owner.project.id)
        .modes["assisted"]
        .overall.triggers.second
        == 1
    )
    with pytest.raises(HtrError, match="just finished"):
        adjudication.conclude(owner.database, owner.layer, owner.ids[0], [ana.layer.id])
    assert standing(owner) == "outdated"


def test_a_type_that_one_person_never_looked_for_is_no_disagreement(team):
    owner, ana, ben = team
    annotate(ana, attack())
    calm = EventType(name="Calm", description="Nothing happens.", anchors=["quiet"])
    owner.publish(lambda ontology: ontology.event_types.append(calm))
    annotate(ben, attack(), event("Calm", "quiet"), finish=False)
    ben.apply(ben.operation("finish").model_copy(update={"version": owner.version.id}))
    assert standing(owner) == "agreed"
    assert "Calm" in settled(owner)
    overall = agreement.of_project(owner.database, owner.project.id).modes["assisted"].overall
    assert (overall.trigger_f1, list(overall.by_type)) == (1, ["Conflict:Attack"])

    ana.do("finish")
    assert standing(owner) == "disputed"


def test_gold_follows_the_annotators_through_a_split(team):
    owner, ana, ben = team
    annotate(ana, attack(), death())
    annotate(ben, attack())
    rule_for(owner, 0)
    split = Split(type_id=type_id(owner, "Conflict:Attack"), name="Shelling", taken=["attack"])
    planner = partial(reorganising.plan, split)
    plans.carry_out(
        owner.database, owner.project.id, owner.layer.user_id, owner.version.id, planner
    )
    assert standing(owner) == "adjudicated"
    with pytest.raises(HtrError, match="pass first"):
        rule_for(owner, 0)

    for person in (ana, ben):
        for key, decision in person.view().decisions.items():
            if decision.look_again:
                decision.look_again, decision.event.type = None, split.new_id
                person.do("edit", key, decision=decision)
        person.do("finish")
    assert standing(owner) == "outdated"
    assert adjudication.bring_up_to_date(owner.database, owner.layer) == 1
    assert settled(owner).keys() == {"Shelling", "Life:Die"}


def test_nobody_sees_others_work_on_a_document_that_they_have_yet_to_finish(workspace):
    project = Seeded(workspace, bare("one"))
    owner, ana = project.member("olga", Right.OWN), project.member("ana", Right.ANNOTATE)
    annotate(ana, attack())
    attacks = type_id(owner, "Conflict:Attack")
    assert finished_types.events_of_type(owner.database, owner.layer, attacks, 9)
    assert len(verdicts.seen_by(owner.database, owner.layer)) == 1

    annotate(owner, death(), finish=False)
    assert adjudication.docket(owner.database, owner.layer).withheld == 1
    with pytest.raises(HtrError, match="yet to finish it yourself"):
        adjudication.case(owner.database, owner.layer, owner.ids[0])
    assert not finished_types.events_of_type(owner.database, owner.layer, attacks, 9)
    [verdict] = verdicts.seen_by(owner.database, owner.layer)
    assert verdict.type_id == type_id(owner, "Life:Die")


def test_an_adjudicator_corrects_gold_and_agreement_stays(team):
    owner, ana, ben = team
    annotate(ana, attack(), arrest())
    annotate(ben, attack(Target="port"), arrest())
    with owner.database.write() as session:  # so that the document is not open to the owner
        session.add(AssignmentRow(document_id=owner.ids[0], layer_id=ana.layer.id))
    rule_for(owner, 0)
    before = agreement.of_project(owner.database, owner.project.id)

    finishers = [ana.layer.id, ben.layer.id]
    adjudication.conclude(owner.database, owner.layer, owner.ids[0], finishers, correct=True)
    assert len(owner.view().decisions) == 2
    assert not owner.view().finished_version
    annotate(owner, attack(), death())
    assert standing(owner) == "outdated"
    case = adjudication.case(owner.database, owner.layer, owner.ids[0])
    assert len(case.merged.unanswered) == 2

    rule_for(owner, list(case.annotators).index(owner.layer.id))
    assert settled(owner) == {"Conflict:Attack": ATTACK, "Life:Die": {"Victim": "Four workers"}}
    assert agreement.of_project(owner.database, owner.project.id) == before
    scored = agreement.against_gold(owner.database, owner.project.id)
    assert {name for name, _ in scored} == {"ana", "ben"}
