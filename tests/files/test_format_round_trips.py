"""Export, then import: what comes back, and what the export says about the rest."""

import re

import pytest
from converting import (
    annotated,
    documents,
    events_of,
    quoted,
    read,
    read_one,
    round_trip,
    span_of,
    write,
    written,
)
from corpus_files import FILES
from hypothesis import given, settings

from htr_core.documents import Document
from htr_core.formats import read_paths, write_path
from htr_core.formats.registry import READABLE, WRITABLE

BOTH_WAYS = [name for name in WRITABLE if name in READABLE]
FORBIDDEN = "[\0\v\f\x1b\uffff]"
fewer = settings(max_examples=settings.default.max_examples // 3)


@pytest.mark.parametrize("format", ["jsonl", "ace", "oneie", "timeml", "iso-timeml", "brat"])
@fewer
@given(document=documents())
def test_the_text_and_all_of_every_event_come_back(format, document):
    text = re.sub(FORBIDDEN, " ", document.text) if "timeml" in format else document.text
    back = round_trip(format, document)
    assert (back.id, back.text, events_of(back)) == ("d", text, events_of(document))
    if format != "brat":
        assert (back.date, back.split, back.meta) == (document.date, document.split, document.meta)
    assert events_of(round_trip(format, back)) == events_of(document)


@fewer
@given(document=documents())
def test_apf_brings_back_what_it_has_a_place_for(document):
    def essence(document):
        return sorted(
            repr(
                (
                    e.type,
                    e.trigger,
                    e.score,
                    *{(a.role, a.span, a.entity_type): 0 for a in e.arguments},
                )
            )
            for e in document.events
        )

    back = round_trip("apf", document)
    assert (back.text, back.date, essence(back)) == (
        document.text,
        document.date,
        essence(document),
    )


@fewer
@given(document=documents())
def test_dygie_keeps_the_text_and_reports_each_span_that_it_changes(document):
    files, notes = write("dygie", document)
    back = read_one(files)
    assert back.text == document.text
    assert sorted(e.type for e in back.events) == sorted(e.type for e in document.events)
    triggers, arguments = (
        [sorted(e.trigger for e in each.events) for each in (document, back)],
        [
            sorted((a.span, a.role) for e in each.events for a in e.arguments)
            for each in (document, back)
        ],
    )
    assert (triggers[0] != triggers[1]) == ("Triggers shortened" in notes)
    assert (arguments[0] != arguments[1]) == ("Arguments that lost white space" in notes)


@fewer
@given(document=documents())
def test_conll_keeps_each_trigger_or_reports_it(document):
    def triggers(document):
        return {
            (e.type, re.sub(r"[\s\0\ufeff]", "", document.quote(e.trigger)))
            for e in document.events
        }

    document.tokens = None
    files, notes = write("conll", document)
    back = read_one(files)
    assert triggers(back) <= triggers(document)
    left_out = re.findall(r"Events left out because .*: (\d+)", notes)
    assert len(back.events) + sum(map(int, left_out)) == len(document.events)
    assert (back.text != document.text) == ("spacing was lost" in notes)


@pytest.mark.parametrize("format", ["ace", "timeml", "brat"])
def test_the_annotations_are_no_hidden_copy(format):
    files, _ = write(format, annotated("Crews met Ana.", ("Meet", "met", ("Guest", "Ana"))))
    edited = {
        name: data.replace(b"Guest", b"Host").replace(b"Crews", b"Teams")
        for name, data in files.items()
    }
    assert sum(data.count(b"Guest") for name, data in files.items() if "conf" not in name) == 1
    back = read_one(edited)
    assert (back.text, back.preserved) == ("Teams met Ana.", {})
    assert quoted(back) == [("Meet", "met", ("Host", "Ana"))]


@pytest.mark.parametrize("source", FILES)
@pytest.mark.parametrize("format", BOTH_WAYS)
def test_any_format_converts_to_any_other(source, format):
    document = read_one(FILES[source])
    assert [each[1] for each in quoted(document)] == ["said", "shelled"]
    expected = [each[:2] if format == "conll" else each for each in quoted(document)]
    assert quoted(round_trip(format, document)) == expected


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize("how", ["utf-8-sig", "utf-16", "cp1252", "crlf", "blank lines", "upper"])
def test_a_file_is_the_same_however_it_was_saved(format, how):
    def saved(name, text):
        if how == "upper":
            return name[:4] + name[4:].upper(), text
        if how == "blank lines":
            return name, text if name.endswith((".txt", ".sgm")) else f"\n\n{text}\n \n"
        return name, text.replace("\n", "\r\n") if how == "crlf" else text.encode(how)

    assert read_one(dict(saved(*each) for each in FILES[format].items())) == read_one(FILES[format])


@pytest.mark.parametrize("format", [name for name in FILES if name not in ("dygie", "conll")])
def test_an_offset_that_misses_its_quoted_text_is_reported_with_its_place(format):
    name, text = next(iter(FILES[format].items()))
    before, found, after = text.rpartition(
        next(filter(text.count, ('the old port"', "the old port")))
    )
    imported, [error], _ = read(FILES[format] | {name: f"{before}the new port{found[12:]}{after}"})
    assert imported == []
    assert re.match(rf"{name}, line \d+: .*'the new port'.*'the old port'", error)


@pytest.mark.parametrize("format", [name for name in BOTH_WAYS if name != "conll"])
def test_heads_can_be_written_as_the_arguments(format, tmp_path):
    document = annotated(
        "Men hit the old port.", ("Hit", "hit", ("By", "Men"), ("At", "the old port"))
    )
    document.events[0].arguments[1].head = span_of(document.text, "port")
    notes = write_path([document], format, tmp_path / "out", spans="head").notes
    [back] = read_paths([tmp_path / "out"], on_error=pytest.fail)
    assert quoted(back) == [("Hit", "hit", ("By", "Men"), ("At", "port"))]
    assert "Arguments shortened to their head: 1 (d)." in notes
    assert "Arguments that have no head, written whole: 1 (d)." in notes
    assert quoted(document)[0][3] == ("At", "the old port")


@pytest.mark.parametrize("format", WRITABLE)
@pytest.mark.parametrize(
    "damage", [7, {"mentions": [{"span": [0, 99]}], "rest": ["<a"], "events": 1}]
)
def test_damaged_preserved_data_does_not_stop_an_export(format, damage):
    keys = ("entities", "relations", "ace", "apf", "timeml", "brat", "conll")
    document = annotated("Crews met.", ("Meet", "met"), preserved=dict.fromkeys(keys, damage))
    assert "Meet" in written(format, document)
    assert format == "jsonl" or "preserved." in write(format, document)[1]


def test_jsonl_is_compact_with_rounded_scores():
    document = Document(
        id="é", text="War", events=[{"type": "A", "trigger": (0, 3), "score": 1 / 3}]
    )
    assert written("jsonl", document) == (
        '{"id":"é","text":"War","events":'
        '[{"type":"A","trigger":[0,3],"score":0.3333,"arguments":[]}]}\n'
    )
