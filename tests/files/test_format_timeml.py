"""Inline and stand-off TimeML, checked with the schema and with anaforatools."""

import re
from pathlib import Path

import pytest
from anafora import timeml as anafora
from converting import (
    annotated,
    documents,
    event_on,
    events_of,
    quoted,
    read,
    read_one,
    round_trip,
    span_of,
    write,
    written,
)
from corpus_files import FILES, TEXT, TIMEML
from hypothesis import given, settings
from lxml import etree

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def tree(document, format="timeml"):
    return etree.fromstring(written(format, document).encode())


def elements(root):
    """Every standard element, whatever its place and the order of its attributes."""
    tags = ("EVENT", "TIMEX3", "SIGNAL", "MAKEINSTANCE", "TLINK", "SLINK", "CONFIDENCE", "TITLE")
    found = ((e.tag, e.text, sorted(e.items())) for e in root.iter(*tags))
    return sorted(
        repr(
            (tag, text, [pair for pair in pairs if (tag, pair[0]) != ("MAKEINSTANCE", "ont_type")])
        )
        for tag, text, pairs in found
    )


def links(document):
    return [each.get("lid") for each in tree(document).iter("TLINK", "SLINK")]


@pytest.fixture(scope="module")
def schema(shared):
    return etree.XMLSchema(file=str(shared / "formats/schemas/tml.xsd"))


@pytest.fixture
def imported():
    return read_one(FILES["timeml"])


@settings(max_examples=settings.default.max_examples // 3)
@given(document=documents())
def test_any_document_is_valid(schema, document):
    schema.assertValid(tree(document))


def test_anaforatools_finds_the_marks_where_they_are(tmp_path, imported):
    imported.events.append(event_on(TEXT, "Day", "Monday"))
    (path := tmp_path / "a.tml").write_text(written("timeml", imported), encoding="utf-8")
    text, data = anafora.to_text(path), anafora.to_anafora_data(str(path))
    marks = [(e.type, text[slice(*e.spans[0])]) for e in data.annotations if e.type == "EVENT"]
    assert [words for _, words in marks] == ["hit", "said", "shelled", "Monday"]
    assert anafora.to_document_creation_time(path) == "2024-05-02"


def test_events_take_their_attributes_from_both_elements():
    [document], _, [warning] = read(FILES["timeml"])
    assert (document.id, document.date, document.text) == ("port", "2024-05-02", TEXT)
    assert document.events[0].attributes == {
        **{"class": "REPORTING", "tense": "PAST", "aspect": "NONE"},
        **{"pos": "VERB", "polarity": "POS"},
    }
    assert "events that mark no words of the text: 1" in warning


@pytest.mark.parametrize("by_way_of", ["jsonl", "timeml", "iso-timeml"])
def test_times_signals_and_links_survive(imported, by_way_of):
    back = tree(round_trip(by_way_of, imported))
    expected = TIMEML
    if by_way_of == "iso-timeml":  # which has no instances, so no ids for them
        expected = TIMEML.replace("ei9", "ei7")
    assert elements(back) == elements(etree.fromstring(expected))


def test_a_corrected_event_keeps_its_links(imported, schema):
    attack = imported.events[1]
    attack.type, attack.trigger = "Harm", span_of(TEXT, "rebels shelled")
    attack.attributes["tense"] = "FUTURE"
    imported.events.reverse()
    schema.assertValid(root := tree(imported))
    assert root.find("TEXT/EVENT[@eid='e1']").text == "rebels shelled"
    instance = root.find("MAKEINSTANCE[@eiid='ei1']")
    assert [instance.get(key) for key in ("ont_type", "tense", "cardinality")] == [
        "Harm",
        "FUTURE",
        "2",
    ]
    assert links(imported) == ["l1", "l2", "l3"]


def test_a_removed_event_takes_its_links_and_a_new_one_inherits_none(imported, schema):
    imported.events[1] = event_on(TEXT, "Conflict:Attack", "port")
    schema.assertValid(root := tree(imported))
    assert (links(imported), root.find("CONFIDENCE")) == (["l2"], None)
    assert [each.text for each in root.find("TEXT")] == ["said", "port", "on", "Monday"]
    assert "an event that they name is gone: 3 (port)" in write("timeml", imported)[1]


def test_two_instances_of_one_event_keep_their_own_links():
    second = '<MAKEINSTANCE eiid="ei2" eventID="e1" tense="FUTURE" aspect="NONE" pos="VERB"/>'
    document = read_one({"a.tml": TIMEML.replace("<TLINK", second + "<TLINK", 1)})
    del document.events[1]
    assert links(document) == ["l2"]


def test_a_time_under_a_new_trigger_is_moved_and_comes_back(imported, schema):
    imported.events.append(event_on(TEXT, "Day", "Monday"))
    schema.assertValid(root := tree(imported))
    assert (root.find("TIMEX3").text, links(imported)) == ("Monday", ["l1", "l2", "l3"])
    back = round_trip("timeml", imported)
    del back.events[2]
    assert tree(back).find("TEXT/TIMEX3").get("value") == "2024-04-29"


def test_a_shared_trigger_is_marked_once_and_changes_are_reported():
    document = annotated("<EVENT>\0 Men shot down a kite.", ("A", "shot down"), ("B", "shot down"))
    root, notes = tree(document), write("timeml", document)[1]
    assert [len(root.findall(path)) for path in (".//EVENT", "MAKEINSTANCE", "TLINK")] == [1, 2, 0]
    assert "replaced by a space: 1 (d)" in notes
    assert "'tense' is the default NONE, not an annotation: 2 (d)" in notes


def test_a_default_that_another_tool_changes_becomes_an_annotation():
    text = written("timeml", annotated("It fell.", ("Fall", "fell")))
    document = read_one({"a.tml": text.replace('tense="NONE"', 'tense="PAST"', 1)})
    assert document.events[0].attributes == {"tense": "PAST"}


def test_tense_and_polarity_come_from_ace_attributes_too():
    document = annotated("It never fell.", ("Fall", "fell"))
    assert tree(document).find("MAKEINSTANCE").get("polarity") is None
    document.events[0].attributes = {"Tense": "Past", "Polarity": "Negative", "polarity": "POS"}
    instance = tree(document).find("MAKEINSTANCE")
    assert (instance.get("tense"), instance.get("polarity")) == ("PAST", "NEG")
    assert events_of(round_trip("timeml", document)) == events_of(document)


@pytest.mark.parametrize(
    ("date", "value"),
    [
        (None, "XXXX-XX-XX"),
        ("2024-05", "2024-05"),
        ("2024-05-02 10:00:00", "2024-05-02"),
        ("2024-02-31", "XXXX-XX-XX"),
        ("01/02/2024", "XXXX-XX-XX"),
    ],
)
def test_a_date_has_a_value_only_where_it_is_certain(date, value):
    timex = tree(annotated("Calm.", date=date)).find("DCT/TIMEX3")
    assert (timex.get("value"), timex.text) == (value, date or value)


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("on May 2, 2024", "2024-05-02"),
        ("the 3rd of Sept. 1999", "1999-09-03"),
        ("March 2019", "2019-03"),
        ("in 1989", "1989"),
        ("29 February", "XXXX-02-29"),
        ("for three hours", "PT3H"),
        *((each, "XXXX-XX-XX") for each in ("Monday", "01/02/2024", "31 June 2020", "since 1989")),
        *((each, "XXXX-XX-XX") for each in ("yesterday", "at 1900", "early 2020", "2020-13-01")),
    ],
)
def test_a_time_argument_is_a_timex3_and_is_linked_to_nothing(phrase, value):
    root = tree(
        annotated(f"It fell {phrase}.", ("Fall", "fell", ("Time", phrase)), date="2024-05-02")
    )
    timex = root.find("TEXT/TIMEX3")
    assert (timex.text, timex.get("value"), root.find("TLINK")) == (phrase, value, None)


def test_timebank_files_have_no_text_element_and_wrap_their_sentences():
    document = read_one(
        {
            "a.tml": '<TimeML><TIMEX3 tid="t9" value="1998-01-02" '
            'functionInDocument="CREATION_TIME">'
            'Jan 2</TIMEX3> <s>It <event eid="e1" class="state">held</event>.</s>'
            '<MAKEINSTANCE eiid="ei1" eventID="e1" tense="past"/></TimeML>'
        }
    )
    assert (document.date, document.quote(document.sentences[0])) == ("1998-01-02", "It held.")
    assert quoted(document) == [("EVENT", "held")]
    assert document.events[0].attributes == {"class": "STATE", "tense": "PAST"}


def test_stand_off_events_point_at_tokens_and_links_at_events(imported):
    root = tree(imported, "iso-timeml")
    by_id = {f"#{each.get(XML_ID)}": each for each in root.iter()}
    said = by_id[root.find("SLINK").get("eventID")]
    assert (said.get("pred"), said.get("tense"), by_id[said.get("target")].text) == (
        "SAY",
        "PAST",
        "said",
    )
    assert (root.find("MAKEINSTANCE"), root.findtext("TEXT")) == (None, TEXT)
    found, [error], _ = read(
        {"a.xml": etree.tostring(root).replace(b"said rebels", b"says rebels")}
    )
    assert not found
    assert re.match(r"a.xml, line \d+: <token> .*'said'.*'says'", error)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</TEXT>", "", r"line \d+: not well-formed XML"),
        ('eid="e7"', 'eid="e1"', "line 7: <EVENT> repeats the id 'e1'"),
        ('eid="e7"', "", "line 7: <EVENT> has no eid"),
        ('start="24"', 'start="x"', "line 15: <ARGUMENT> needs whole numbers"),
        ('end="36"', 'end="360"', "line 15: <ARGUMENT> .* outside the text"),
        ('<ARGUMENT eventID="e1"', '<ARGUMENT eventID="e2"', "line 15: .* 'e2', which is no event"),
        ("<TimeML>", '<!DOCTYPE a [<!ENTITY b "c">]><TimeML>', "line 2: it declares XML entities"),
        ("rebels", "<a>" * 101 + "</a>" * 101, "nested past the limit of 100"),
        ("rebels", "<a>" * 100_000, "not well-formed|nested past"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_reported_by_name_and_line(old, new, cause):
    found, [error], _ = read({"a.tml": TIMEML.replace(old, new)})
    assert found == []
    assert re.match(f"a.tml.*({cause})", error)


@pytest.mark.parametrize("place", ["rebels", "REPORTING"])
def test_a_dtd_is_never_opened(tmp_path, place):
    (dtd := tmp_path / "a.dtd").write_text('<!ENTITY secret "leaked">')
    text = TIMEML.replace("<TimeML>", f'<!DOCTYPE TimeML SYSTEM "{dtd.as_uri()}"><TimeML>')
    assert read_one({"a.tml": text}).text == TEXT
    found, [error], _ = read({"a.tml": text.replace(place, "&secret;")})
    assert found == []
    assert "'secret' not defined" in error


def test_the_examples_in_the_manual_are_true():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(json|xml|text)\n(.*?)```", manual, re.DOTALL))
    document = read_one({"a.jsonl": blocks["json"]})
    assert written("timeml", document).endswith(blocks["xml"])
    assert written("brat", document) == blocks["text"]
