"""Correcting an imported corpus in a project, which keeps no source ids, does not strip it."""

import pytest
from converting import quoted, read_one, span_of, written
from corpus_files import FILES
from seeding import Seeded, workspace
from transferring import finished_work

from db import documents
from db.decisions import Decision
from transfer import importing

__all__ = ["workspace"]

# What must stay, and what belonged to the event on "said", which is removed.
EXPECTED = {
    "timeml": (
        ['lid="l1"', "<SIGNAL", 'value="2024-04-29"', 'cardinality="2"'],
        ["ei9", "l2", "l3"],
    ),
    "brat": (["R1\tNear Arg1:T1 Arg2:T3", "Negated E1", "*\tEquiv T1 T2"], ["E4", "check the"]),
    "oneie": (['"id":"V1"', '"relation_subtype":"PHYS:Near"', '"##ë"'], ['"V0"']),
    "dygie": (['[0,0,4,6,"PHYS.Near"]', '"clusters":[[[4,6],[10,10]]]'], ['[1,"Say"]']),
    "apf": (['ID="EV2-5"', "<ldc_scope>", '<relation ID="R1"', 'VAL="2024-04-29"'], ['"EV1"']),
}


@pytest.mark.parametrize("format", EXPECTED)
def test_an_event_is_removed_one_corrected_and_one_added(workspace, format):
    project, source = Seeded(workspace), read_one(FILES[format])
    survey = importing.survey(project.database, project.layer, [source])
    importing.carry_out(project.database, project.layer, survey, "draft", {}, lambda *_: None)
    project.ids = [documents.list_page(project.database, project.layer, None, 0, 1)[0].id]
    decisions = sorted(project.view().decisions.items(), key=lambda each: each[1].event.trigger)
    (said_key, said), (attack_key, attack) = decisions

    project.do("edit", said_key, decision=said.model_copy(update={"verdict": "rejected"}))
    if format != "dygie":
        attack.event.trigger = span_of(source.text, "rebels shelled")
    project.do("edit", attack_key, decision=attack)
    added = said.event.model_copy(update={"trigger": span_of(source.text, "old"), "cluster": None})
    project.do("add", "new", decision=Decision(verdict="confirmed", event=added))
    project.do("finish")

    [document] = finished_work(project.database, project.layer).documents
    assert [each[1] for each in quoted(document)][1:] == ["old"]
    text, (staying, gone) = written(format, document), EXPECTED[format]
    assert [each for each in staying if each not in text] == []
    assert [each for each in gone if each in text] == []
