"""Each writer's output, read back by code that shares nothing with it."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from htr_core.documents import Argument, Document, Event
from htr_core.formats import FORMATS, WriteReport, read_bytes, read_paths

PIECES = [
    "war",
    "No. ",
    " ",
    "\r\n",
    "e\u0301",
    "👩🏽‍⚕️",
    "<a>",
    "&amp;",
    "]]>",
    "\0",
    "\f",
    "\u2028",
]
LABELS = st.sampled_from(["A:B", 'say "<x>" & y', "two\nlines", "é"])


@st.composite
def documents(draw):
    text = "".join(draw(st.lists(st.sampled_from(PIECES), min_size=1, max_size=20))) + "x"
    offsets = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True)
    spans = offsets.map(sorted).map(tuple)
    scores = st.sampled_from([None, 0.0, 0.25])
    arguments = st.builds(Argument, role=LABELS, span=spans, head=st.none() | spans, score=scores)
    events = st.builds(
        Event,
        type=LABELS,
        trigger=spans,
        arguments=st.lists(arguments, max_size=3),
        attributes=st.dictionaries(LABELS, LABELS, max_size=2),
        score=scores,
    )
    own = st.none() | st.lists(spans, max_size=4)
    events = draw(st.lists(events, max_size=4))
    return Document(id="d", text=text, events=events, sentences=draw(own), tokens=draw(own))


def write(document, format):
    report = WriteReport()
    return FORMATS[format].write(document, report), "\n".join(report.notes)


def annotated(text, *events, **fields):
    """Each event is a type, a quoted trigger, and pairs of a role and a quoted argument."""

    def span(quote):
        return text.index(quote), text.index(quote) + len(quote)

    made = [
        Event(
            type=type, trigger=span(on), arguments=[Argument(role=r, span=span(q)) for r, q in rest]
        )
        for type, on, *rest in events
    ]
    return Document(id="d", text=text, events=made, **fields)


def summary(type, trigger, attributes, score, arguments):
    return repr((type, tuple(trigger), attributes, score, [(r, tuple(s)) for r, s in arguments]))


def events_of(document):
    return sorted(
        summary(e.type, e.trigger, e.attributes, e.score, [(a.role, a.span) for a in e.arguments])
        for e in document.events
    )


def windows_of(data):
    return [json.loads(line) for line in data.decode().splitlines()]


def check_ace(document):
    text, events = "", []
    for window in windows_of(write(document, "ace")[0]):
        text += window.get("text_before", "") + window["text"] + window.get("text_after", "")
        assert window["tokens"] == [document.quote(span) for span in window["token_offsets"]]
        entities = {entity["id"]: entity for entity in window["entity_mentions"]}
        for event in window["event_mentions"]:
            mentions = [entities[argument["entity_id"]] for argument in event["arguments"]]
            for mention in [event["trigger"], *mentions]:
                start, end = mention["offsets"]
                inside = [span for span in window["token_offsets"] if start <= span[0] < end]
                assert inside == window["token_offsets"][mention["start"] : mention["end"]] != []
                assert inside[-1][1] <= end
                assert mention["text"] == document.text[start:end]
            roles = [(argument["role"], argument["offsets"]) for argument in event["arguments"]]
            details = event.get("attributes", {}), event.get("score"), roles
            events.append(summary(event["event_type"], event["trigger"]["offsets"], *details))
    assert (text, sorted(events)) == (document.text, events_of(document))


def check_timeml(document):
    root = etree.fromstring(write(document, "timeml")[0])
    text, marked, events = root.findtext("TEXT"), {}, []
    for mark in root.find("TEXT"):
        marked[mark.get("eid")] = (len(text), len(text) + len(mark.text))
        text += mark.text + (mark.tail or "")
    owned = {}
    for element in root:
        owner = element.get("eventInstanceID") or element.get("tagID")
        owned.setdefault((element.tag, owner), []).append(element.attrib)
    for instance in root.iter("MAKEINSTANCE"):
        triggers, attributes, scores, arguments = (
            owned.get((tag, instance.get("eiid")), [])
            for tag in ("TRIGGER", "ATTRIBUTE", "CONFIDENCE", "ARGUMENT")
        )
        spans = [(int(each["start"]), int(each["end"])) for each in arguments + triggers]
        events.append(
            summary(
                instance.get("ont_type"),
                spans[-1] if triggers else marked[instance.get("eventID")],
                {each["name"]: each["value"] for each in attributes},
                float(scores[0]["confidenceValue"]) if scores else None,
                zip((each["role"] for each in arguments), spans, strict=False),
            )
        )
    assert text == re.sub("[\0\v\f\x1b]", " ", document.text)
    assert sorted(events) == events_of(document)
    return root


def check_jsonl(document):
    data, notes = write(document, "jsonl")
    assert (len(data.decode().splitlines()), notes) == (1, "")
    assert list(read_bytes("a.jsonl", data, on_error=pytest.fail)) == [document]


@pytest.fixture(scope="module")
def schema(shared):
    return etree.XMLSchema(file=str(shared / "formats/schemas/tml.xsd"))


@pytest.mark.parametrize("check", [check_jsonl, check_ace, check_timeml])
@given(document=documents())
def test_text_spans_labels_and_scores_survive(check, document):
    check(document)


@given(document=documents(), date=st.sampled_from([None, "2024", "2024-05-02T10:00Z", "May"]))
def test_timeml_is_valid(schema, document, date):
    document.date = date
    schema.assertValid(etree.fromstring(write(document, "timeml")[0]))


def test_the_awkward_samples_survive(shared, schema):
    folder = shared / "formats/hard"
    paths = [folder / "annotated.jsonl", *folder.glob("*.txt")]
    for document in read_paths(paths, on_error=pytest.fail):
        check_jsonl(document)
        check_ace(document)
        schema.assertValid(check_timeml(document))


def test_jsonl_is_compact_with_rounded_scores():
    document = Document(id="é", text="War", events=[Event(type="A", trigger=(0, 3), score=1 / 3)])
    assert write(document, "jsonl")[0].decode() == (
        '{"id":"é","text":"War","events":'
        '[{"type":"A","trigger":[0,3],"score":0.3333,"arguments":[]}]}\n'
    )


def test_ace_keeps_quiet_sentences_and_widens_a_window_to_reach_an_argument():
    text = "It rained. A barge left. Fog rose. It was bound for Orle. Nobody waved."
    data, notes = write(annotated(text, ("Move", "left", ("To", "Orle"))), "ace")
    assert [(window["text"], len(window["event_mentions"])) for window in windows_of(data)] == [
        ("It rained.", 0),
        ("A barge left. Fog rose. It was bound for Orle.", 1),
        ("Nobody waved.", 0),
    ]
    assert "wider than a sentence to hold a whole event: 1 (d)" in notes


def test_ace_splits_words_at_span_edges_and_shares_mentions():
    events = [(type, "strike", ("Agent", "👩🏽‍⚕️ crew")) for type in ("Attack", "Harm")]
    data, notes = write(annotated("The 👩🏽‍⚕️ crew's\u00a0 airstrike", *events), "ace")
    [window] = windows_of(data)
    assert window["tokens"] == ["The", "👩🏽‍⚕️", "crew", "'s", "air", "strike"]
    [entity] = window["entity_mentions"]
    assert (entity["start"], entity["end"], entity["entity_type"]) == (1, 3, "UNK")
    assert "Words split because a span starts or ends inside them: 1" in notes


def test_timeml_marks_a_shared_trigger_once_and_reports_what_it_changed():
    document = annotated("<EVENT>\0 Men shot down a kite.", ("A", "shot down"), ("B", "shot down"))
    root = check_timeml(document)
    assert [len(root.findall(path)) for path in (".//EVENT", "MAKEINSTANCE", "TLINK")] == [1, 2, 0]
    notes = write(document, "timeml")[1]
    assert "replaced by a space: 1 (d)" in notes
    assert "'tense' is the default NONE, not an annotation: 2 (d)" in notes


def test_timeml_takes_tense_and_polarity_from_attributes():
    document = annotated("It never fell.", ("Fall", "fell"))
    assert check_timeml(document).find("MAKEINSTANCE").get("polarity") is None
    document.events[0].attributes = {"Tense": "Past", "Polarity": "Negative"}
    instance = check_timeml(document).find("MAKEINSTANCE")
    assert (instance.get("tense"), instance.get("polarity")) == ("PAST", "NEG")
    assert "'tense'" not in write(document, "timeml")[1]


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
def test_timeml_gives_a_date_only_where_it_is_certain(date, value):
    timex = check_timeml(annotated("Calm.", date=date)).find("DCT/TIMEX3")
    assert (timex.get("value"), timex.text) == (value, date or value)


def test_the_examples_in_the_manual_are_true():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(json|xml)\n(.*?)```", manual, re.DOTALL))
    [document] = read_bytes("a.jsonl", blocks["json"].encode(), on_error=pytest.fail)
    assert write(document, "timeml")[0].decode().endswith(blocks["xml"])
