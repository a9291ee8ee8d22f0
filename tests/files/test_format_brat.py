"""brat, checked with pybrat and bioc."""

import re

import pytest
from bioc import brat
from converting import (
    annotated,
    documents,
    event_on,
    quoted,
    read,
    read_one,
    round_trip,
    span_of,
    write,
    written,
)
from corpus_files import ANN, FILES, TEXT
from hypothesis import given, settings
from hypothesis import strategies as st
from pybrat.parser import BratParser

from htr_core.formats import write_path
from htr_core.formats.brat import labels


def pair(ann, text=TEXT):
    return {"a.ann": ann, "a.txt": text}


@given(st.text("_:xA1F- é👩\n"))
def test_any_label_has_a_brat_name_that_reads_back(label):
    for name in (labels.to_name(label), labels.to_role_name(label)):
        assert re.fullmatch(r"\w[\w-]*", name, re.ASCII)
        assert labels.to_label(name) == label
    assert not labels.to_role_name(label)[-1].isdigit()


@settings(max_examples=settings.default.max_examples // 3)
@given(document=documents())
def test_bioc_reads_any_document(document):
    found = brat.loads(document.text, written("brat", document))
    assert [len(each.arguments) for each in found.events] == [
        len(e.arguments) for e in document.events
    ]
    for entity in found.entities:
        pieces = [document.text[each.begin : each.end] for each in sorted(entity.locations)]
        assert entity.text in (" ".join(pieces), "␣")


def test_pybrat_reads_a_collection(tmp_path):
    text = "Police arrested two\r\nmen and Al."
    event = ("Justice:Arrest Jail", "arrested", ("Person", "two\r\nmen"), ("Person", "Al"))
    notes = write_path([annotated(text, event), read_one(FILES["brat"])], "brat", tmp_path).notes
    own, imported = BratParser(error="raise").parse(tmp_path)
    assert own.events[0].type == "Justice__Arrest_x20_Jail"
    assert [(each.mention, len(each.spans)) for each in own.events[0].arguments] == [
        ("two men", 2),
        ("Al", 1),
    ]
    assert (len(imported.events), len(imported.relations)) == (2, 2)
    assert "Spans split at a line break, tab or control character: 1 (d)." in notes
    assert (tmp_path / "annotation.conf").read_text() == (
        "[entities]\nEntity\nFacility\nPerson\n\n"
        "[relations]\n<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>\n"
        "Equiv\tArg1:<ANY>, Arg2:<ANY>, <REL-TYPE>:symmetric-transitive\n"
        "Near\tArg1:<ANY>, Arg2:<ANY>\n\n"
        "[events]\nConflict__Attack\tTarget*:<ANY>\nJustice__Arrest_x20_Jail\tPerson*:<ANY>\nSay\n\n"
        "[attributes]\nNamed\tArg:<ENTITY>\nNegated\tArg:<EVENT>\n"
    )


@pytest.mark.parametrize(
    "more",
    ["", "E5\tSay:T4 Arg1:E1 Arg.é:T1 Arg.é2:T2\n", "T9\tGo 9 15;28 31\trebels old\nE6\tGo:T9\n"],
)
def test_a_file_survives_whole(more):
    assert sorted(written("brat", read_one(pair(ANN + more))).split("\n")) == sorted(
        (ANN + more).split("\n")
    )


def test_lines_follow_a_corrected_event_and_go_with_a_removed_one():
    document = read_one(pair(ANN + "E5\tSay:T4 Topic:E1\n"))
    document.events[0].type, document.events[0].trigger = "Tell", span_of(TEXT, "Zoë said")
    assert "#1\tAnnotatorNotes E4\tcheck the source" in written("brat", document)
    document.events[:2] = [event_on(TEXT, "Day", "Monday")]
    ann, notes = written("brat", document), write("brat", document)[1]
    assert not re.search("E[14]", ann)
    assert "R1\tNear Arg1:T1 Arg2:T3" in ann
    assert "an event that they name is gone: 1 (a)" in notes
    assert quoted(round_trip("brat", document)) == quoted(document)


def test_a_discontinuous_trigger_is_its_first_part_and_says_so():
    ann = "T1\tLock 3 9;14 16\tlocked up\nE1\tLock:T1\n"
    [document], _, [warning] = read(pair(ann, "We locked him up."))
    assert quoted(document) == [("Lock", "locked")]
    assert re.match(r"a.ann, line 1: T1 is discontinuous .*'locked' \[3, 9\]", warning)


@pytest.mark.parametrize(
    ("text", "offsets"),
    [
        ("Go.\r\nWe met.", "8 11"),
        ("Go.\r\nWe met.", "7 10"),
        ("Go.\nWe met.", "8 11"),
        ("😀😀 We met.", "8 11"),
        ("\ufeffWe met.", "4 7"),
    ],
)
def test_offsets_are_counted_as_the_quoted_text_shows(text, offsets):
    assert quoted(read_one(pair(f"T1\tA {offsets}\tmet\nE1\tA:T1", text))) == [("A", "met")]


def test_spaces_may_stand_for_tabs():
    assert read_one(pair(ANN.replace(" ", "\xa0"))).events == read_one(pair(ANN)).events
    assert read_one(pair(ANN.replace("\t", "    "))) == read_one(pair(ANN))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "is no brat line"),
        ("T9\tA 5\tx", "is no brat line"),
        ("E9\tSay:T4 Who T1", "is no brat line"),
        ("T1\tA 0 3\tZoë", "the id T1 is repeated"),
        ("T9\tA 40 99\tMonday", "outside the text"),
        ("E9\tSay:T4 Who:T77", "points at T77"),
        ("E9\tSay:E1", "is no T line"),
        ("#9\tHTR E1\t{", "note is damaged"),
    ],
)
def test_a_broken_line_is_reported_and_nothing_is_imported(line, cause):
    found, [error], _ = read(pair(ANN + line))
    assert found == []
    assert re.match(f"a.ann, line 14: .*{cause}", error)


def test_a_lone_ann_file_is_refused():
    assert "Put a.txt beside it" in read({"a.ann": ANN})[1][0]
