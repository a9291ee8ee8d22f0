"""TextEE, OneIE, DyGIE++, nlpcl-lab and WikiEvents."""

import json
from copy import deepcopy

import pytest
from converting import (
    annotated,
    documents,
    event_on,
    lines,
    quoted,
    read,
    read_one,
    records,
    round_trip,
    write,
    written,
)
from corpus_files import DYGIE, FILES, NLPCL, ONEIE, RELATION, TEXT, TEXTEE, at
from hypothesis import given, settings


def window(doc_id, text, **more):
    record = {"doc_id": doc_id, "wnd_id": text, "text": text, "tokens": text.split()}
    return record | {"entity_mentions": [], "event_mentions": []} | more


@settings(max_examples=settings.default.max_examples // 3)
@given(document=documents())
def test_a_loader_that_knows_only_tokens_finds_every_span(document):
    for line in records(written("ace", document)):
        entities = {entity["id"]: entity for entity in line["entity_mentions"]}
        assert all(line["tokens"])
        for event in line["event_mentions"]:
            for mention in [
                event["trigger"],
                *(entities[a["entity_id"]] for a in event["arguments"]),
            ]:
                start, end = mention["offsets"]
                inside = [document.quote(s) for s in line["token_offsets"] if start <= s[0] < end]
                assert inside == line["tokens"][mention["start"] : mention["end"]] != []


@pytest.mark.parametrize("format", ["ace", "oneie"])
def test_quiet_sentences_are_kept_and_a_window_widens_to_reach_an_argument(format):
    text = "It rained. A barge left. Fog rose. It was bound for Orle. Nobody waved."
    document = annotated(text, ("Move", "left", ("To", "Orle")))
    assert [len(line["tokens"]) for line in records(written(format, document))] == [3, 13, 3]
    assert "wider than a sentence to hold a whole event: 1 (d)" in write(format, document)[1]
    assert len(round_trip(format, document).sentences) == 5


def test_words_are_split_at_span_edges_and_mentions_are_shared():
    events = [(type, "strike", ("Agent", "👩🏽‍⚕️ crew")) for type in ("Attack", "Harm")]
    document = annotated("The 👩🏽‍⚕️ crew's\u00a0 airstrike", *events)
    [line], notes = records(written("ace", document)), write("ace", document)[1]
    assert line["tokens"] == ["The", "👩🏽‍⚕️", "crew", "'s", "air", "strike"]
    [entity] = line["entity_mentions"]
    assert (entity["start"], entity["end"], entity["entity_type"]) == (1, 3, "UNK")
    assert "Words split because a span starts or ends inside them: 1" in notes
    assert "cover arguments only, not every entity in the text: 1" in notes


def test_oneie_has_every_key_that_its_loader_needs():
    document = annotated("Crews met.", ("Meet", "met", ("Entity", "Crews")))
    [line] = records(written("oneie", document))
    assert (line["sent_id"], line["sentence"], line["relation_mentions"]) == (
        "d-0",
        "Crews met.",
        [],
    )
    assert sum(line["token_lens"]) == len(line["pieces"]) == 3
    assert line["entity_mentions"][0]["mention_type"] == "UNK"
    assert "'pieces' are whole tokens" in write("oneie", document)[1]


def holds(given, written):
    """Whether `written` is `given` with, at most, more keys."""
    if isinstance(given, dict):
        return all(key in written and holds(value, written[key]) for key, value in given.items())
    if isinstance(given, list):
        return len(given) == len(written) and all(map(holds, given, written))
    return given == written


@pytest.mark.parametrize(
    ("format", "record"), [("ace", TEXTEE), ("oneie", ONEIE), ("dygie", DYGIE)]
)
def test_a_file_survives_whole_in_its_own_format(format, record):
    [line] = records(written(format, read_one(FILES[format])))
    assert holds(record, line)


def test_entities_and_relations_outlast_the_events_that_used_them():
    document = read_one(FILES["oneie"])
    document.events = [event_on(TEXT, "Rise", "rebel", ("Who", "Zoë"), ("When", "Monday"))]
    [line], notes = records(written("oneie", document)), write("oneie", document)[1]
    types = [(each["id"], each["entity_type"]) for each in line["entity_mentions"]]
    assert types == [("E0", "PER"), ("E1", "PER"), ("E2", "FAC"), ("port-E1", "UNK")]
    assert line["relation_mentions"] == [RELATION]
    assert line["event_mentions"][0]["arguments"][0]["entity_id"] == "E0"
    assert len(line["token_lens"]) == len(line["tokens"]) == 11
    assert "extra keys were left out, as they no longer fit: 1 (port)" in notes


def test_a_corrected_entity_type_changes_its_mention():
    document = read_one(FILES["ace"])
    document.events[1].arguments[0].entity_type = "LOC"
    [line] = records(written("ace", document))
    assert [each["entity_type"] for each in line["entity_mentions"]] == ["PER", "PER", "LOC"]


def test_an_apf_corpus_takes_its_entities_and_relations_into_json():
    [*_, line] = records(written("oneie", read_one(FILES["apf"])))
    assert [each["entity_type"] for each in line["entity_mentions"]] == ["PER", "FAC", "Time"]
    assert line["relation_mentions"][0]["relation_type"] == "PHYS:Near"


def test_windows_of_one_document_are_joined_and_their_ids_kept_apart():
    second = TEXTEE | {"wnd_id": "port_w2"}
    document = read_one({"a.jsonl": lines(TEXTEE, second)})
    assert document.text == f"{TEXT}\n{TEXT}"
    assert [event.trigger[0] for event in document.events] == [4, 16, 52, 64]
    back = records(written("ace", document))
    for line in back:
        own = {entity["id"] for entity in line["entity_mentions"]}
        assert {each["entity_id"] for each in line["relation_mentions"][0]["arguments"]} <= own


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize("damage", [lambda line: line[:-9], lambda line: line.replace("[]", "7")])
def test_a_broken_window_takes_its_whole_document_and_no_other(position, damage):
    parts = [lines(window("b", f"Part {number}")).strip() for number in range(3)]
    parts[position] = damage(parts[position])
    text = lines(window("a", "One")) + "\n".join(parts) + "\n" + lines(window("c", "Two"))
    found, [error], _ = read({"x.jsonl": text})
    assert [document.id for document in found] == ["a", "c"]
    assert error.startswith(f"x.jsonl, line {position + 2}: ")
    assert "'b' was skipped" in error


def test_a_missing_window_is_reported_and_the_spans_still_fit():
    document = annotated("It rained. Crews met.", ("Meet", "met", ("Who", "Crews")))
    [back], _, [warning] = read({"a.jsonl": written("ace", document).splitlines()[1]})
    assert quoted(back) == quoted(document)
    assert "a window is missing" in warning


def test_treebank_tokens_are_found_in_their_text():
    text = 'He (Al) said "go"… now'
    tokens = ["He", "-LRB-", "Al", "-RRB-", "said", "``", "go", "''", "...", "now"]
    event = {"event_type": "Say", "trigger": {"start": 5, "end": 8, "text": "`` go ''"}}
    document = read_one(
        {"a.jsonl": lines(window("a", text, tokens=tokens, event_mentions=[event]))}
    )
    assert (document.text, quoted(document)) == (text, [("Say", '"go"')])


def test_tokens_that_do_not_spell_the_text_replace_it_with_a_warning():
    [document], _, [warning] = read({"a.jsonl": lines(window("a", "One two", tokens=["Three"]))})
    assert document.text == "Three"
    assert "its tokens do not spell its text" in warning


def test_an_argument_without_its_entity_is_reported():
    _, [error], _ = read({"a.jsonl": lines(ONEIE | {"entity_mentions": []})})
    assert "line 1: the 'Target' argument points at 'E2'" in error


def test_predictions_have_a_score():
    event = {"event_type": "Say", "trigger": at(1, 2, offset_start=4, offset_end=8)}
    textee = {key: TEXTEE[key] for key in ("doc_id", "wnd_id", "tokens", "text")}
    assert read_one({"a.json": lines(textee | {"event_mentions": [event]})}).events[0].score == 1
    predicted = [[[[3, "Hit", 9.5, 0.75], [4, 6, "Target", 2.0, 0.5]]], []]
    dygie = {"doc_key": "a", "sentences": DYGIE["sentences"], "predicted_events": predicted}
    document = read_one({"a.json": lines(dygie)})
    assert (document.events[0].score, document.events[0].arguments[0].score) == (0.75, 0.5)
    assert round_trip("dygie", document).events[0].score == 0.75


def test_dygie_counts_from_the_document_start_with_inclusive_ends():
    text = "It rained. Two men were taken into custody."
    document = annotated(text, ("Arrest", "taken into custody", ("Person", "Two men")))
    [line] = records(written("dygie", document))
    assert line["events"] == [[], [[[6, "Arrest"], [3, 4, "Person"]]]]
    assert line["ner"] == [[], [[3, 4, "UNK"]]]
    usual = {"doc_key", "dataset", "sentences", "ner", "relations", "events"}
    assert [(key, len(line[key])) for key in line.keys() - usual] == [("_htr", 2)]
    assert "Triggers shortened to one token: 1 (d)" in write("dygie", document)[1]


@pytest.mark.parametrize("events", [[[[[99, "A"]]]], [[[["x", "A"]]]], [[[[1, "A"], [2, "B"]]]]])
def test_a_faulty_dygie_event_is_reported(events):
    found, [error], _ = read({"a.jsonl": lines(DYGIE | {"events": events}, DYGIE)})
    assert len(found) == 1
    assert error.startswith("a.jsonl, line 1: ")


def test_nlpcl_gives_heads_and_types_and_mends_a_missing_end():
    sentence = deepcopy(NLPCL)
    sentence["golden-event-mentions"][1]["arguments"][0]["end"] = -1
    [document], _, [warning] = read({"a.json": json.dumps([sentence])})
    [argument] = document.events[1].arguments
    assert (document.quote(argument.span), document.quote(argument.head)) == (
        "the old port",
        "port",
    )
    assert (argument.entity_type, argument.cluster) == ("FAC", "port-E2")
    assert "an 'end' of -1" in warning


def test_keys_may_be_in_another_letter_case():
    shouting = {key.upper(): value for key, value in TEXTEE.items()}
    assert quoted(read_one({"a.jsonl": lines(shouting)})) == quoted(read_one(FILES["ace"]))
