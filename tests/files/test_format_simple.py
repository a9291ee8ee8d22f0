"""CoNLL, Label Studio and the CSV table."""

import csv
import io
import json
import re

import pytest
from converting import annotated, quoted, read, read_one, round_trip, write, written
from corpus_files import CONLL, RESULT, TASK, TEXT, region

from htr_core.documents import Document
from htr_core.formats.conll import reading

ATTACK = ("Conflict:Attack", "shelled", ("Target", "the old port"))


def rows(labels):
    return "".join(f"w{at} {label}\n" for at, label in enumerate(labels.split()))


def test_conll_keeps_its_tokens_tags_sentences_and_other_columns():
    document = read_one({"a.txt": CONLL})
    assert document.text == "Zoë said shelled\nYes"
    assert (document.pos, document.sentences) == (["NNP", "VBD", "VBD", "UH"], [(0, 16), (17, 20)])
    assert written("conll", document) == "-DOCSTART-\tid=a\tO\n\n" + CONLL.replace(" ", "\t") + "\n"


@pytest.mark.parametrize(
    "labels", ["B-A I-A B-A O B-C", "I-A I-A B-A O I-C", "B-A E-A S-A O S-C", "b-A l-A u-A o u-C"]
)
def test_conll_reads_each_labelling_scheme(labels):
    assert quoted(read_one({"a.conll": rows(labels)})) == [("A", "w0 w1"), ("A", "w2"), ("C", "w4")]


def test_conll_passes_over_comments_a_heading_and_token_numbers():
    text = "no word label\n# sent_id = 1\n1 We O\n2 met B-A\n3 # O\n"
    [document], _, [warning] = read({"a.conll": text})
    assert (document.text, quoted(document)) == ("We met #", [("A", "met")])
    assert "line 1" in warning


def test_a_word_that_continues_a_trigger_after_a_gap_is_no_event_and_is_restored():
    [document], _, [warning] = read({"a.conll": rows("B-A O I-A")})
    assert (quoted(document), "'w2'" in warning) == ([("A", "w0")], True)
    assert written("conll", document).split()[4::2] == ["B-A", "O", "I-A"]
    document.events = []
    assert "I-A" not in written("conll", document)


def test_a_bad_conll_line_costs_only_its_document():
    text = "-DOCSTART- -X- O\n\n".join(["", "One O\n", "Two O\nThree\n", "Four O\n"])
    found, [error], _ = read({"a.conll": text})
    assert [(each.id, each.text) for each in found] == [("a", "One"), ("a-3", "Four")]
    assert error.startswith("a.conll, line 7: 'Three' is not a token followed by a label")


def test_a_conll_file_without_documents_is_cut_between_sentences(monkeypatch):
    monkeypatch.setattr(reading, "MAX_CHARACTERS", 10)
    found, _, _ = read({"a.conll": "\n".join([rows("O B-A"), rows("O B-B"), rows("O B-C")])})
    assert [len(each.sentences) for each in found] == [2, 1]


def test_conll_reports_what_it_cannot_hold():
    document = annotated("Men shot it.", ("A b", "shot", ("By", "Men")), ("C", "shot"))
    document.id = "my file"
    back, notes = round_trip("conll", document), write("conll", document)[1]
    assert (back.id, quoted(back)) == ("my file", [("A b", "shot")])
    assert "trigger overlaps another: 1 (my file)" in notes
    assert "Arguments left out, as BIO labels hold triggers only: 1" in notes


def task(**changes):
    return {"a.json": json.dumps([TASK | changes])}


def test_label_studio_relations_make_events():
    choice = {"id": "t", "type": "choices", "from_name": "Polarity", "value": {"choices": ["No"]}}
    result = [*RESULT, choice, region("z", "FAC", "Zoë")]
    [document], _, [warning] = read(task(annotations=[{"result": result}]))
    assert (document.id, document.meta) == ("7", {"url": "x"})
    assert quoted(document) == [("Say", "said"), ATTACK]
    attack = document.events[1]
    assert (attack.attributes, attack.score, attack.arguments[0].entity_type) == (
        {"Polarity": "No"},
        None,
        "FAC",
    )
    assert "kept as entities, not events: 1" in warning


def test_label_studio_takes_work_before_predictions_and_skips_what_was_cancelled():
    cancelled, predicted = (
        {"result": RESULT[:1], "was_cancelled": True},
        {"result": RESULT, "score": 0.5},
    )
    document = read_one(task(annotations=[cancelled], predictions=[predicted]))
    assert [event.score for event in document.events] == [0.5, 0.5]
    truth = {"result": RESULT[:1], "ground_truth": True}
    [document], _, [warning] = read(task(annotations=[truth, {"result": RESULT}], predictions=[3]))
    assert quoted(document) == [("Say", "said")]
    assert "only the ground truth of 2 annotations" in warning
    assert "events" not in read_one(task(annotations=[])).model_fields_set


def test_old_label_studio_exports_count_utf16_units():
    result = [
        region("t", "Say", "said", "...." + TEXT),
        region("u", "Two", "a\\nb", "...." + TEXT + "a\\nb"),
    ]
    result[1]["value"]["end"] -= 1
    old = {"data": {"text": f"😀😀{TEXT}a\nb"}, "completions": [{"result": result}]}
    assert quoted(read_one({"a.json": json.dumps(old)})) == [("Say", "said"), ("Two", "a\nb")]


def test_label_studio_loses_no_result_in_silence():
    remark = {"id": "t", "type": "textarea", "value": {"text": ["unsure"]}}
    result = [*RESULT, remark, region("s", "Day", "Monday")]
    [document], _, [warning] = read(task(annotations=[{"result": result}]))
    assert quoted(document) == [("Say", "said"), ATTACK, ("Day", "Monday")]
    assert "results of the type 'textarea' that were not read: 1" in warning


def test_pasted_spaces_and_numbers_stored_as_text_change_nothing():
    assert read_one({"a.conll": CONLL.replace(" ", "\xa0")}) == read_one({"a.conll": CONLL})
    as_text = re.sub(r'("(?:start|end)": )(\d+)', r'\1"\2"', task()["a.json"])
    assert read_one({"a.json": as_text}) == read_one(task())


def test_a_label_studio_html_task_is_refused():
    value = {"start": "/p[1]", "end": "/p[1]", "hypertextlabels": ["A"]}
    _, [error], _ = read(
        task(annotations=[{"result": [{"type": "hypertextlabels", "value": value}]}])
    )
    assert re.match("a.json, line 1: .* no character offsets", error)


def table(*documents, **dialect):
    return list(csv.reader(io.StringIO(written("csv", *documents)[1:], newline=""), **dialect))


def test_the_table_has_a_row_for_each_event():
    document = annotated(f"Calm. {TEXT}", ("Say", "said"), ATTACK)
    header, _, row = table(document, Document(text="Nothing."))
    cells = dict(zip(header, row, strict=True))
    assert (cells["trigger"], cells["start"], cells["sentence"]) == ("shelled", "22", TEXT)
    assert cells["arguments"] == "Target: the old port"
    assert json.loads(cells["argument_offsets"]) == [{"role": "Target", "span": [30, 42]}]
    assert "does not hold whole documents" in read(write("csv", document)[0])[1][0]


@pytest.mark.parametrize(
    "cell", ["=1+1", "+A1", "-2", "@SUM(1)", " =A1", "\t=A1", "\r=A1", "a;=A1", "＝A1"]
)
def test_no_cell_can_run_as_a_formula(cell):
    document = annotated(cell, (cell, cell, (cell, cell)), date=cell, split=cell)
    document.id, document.events[0].attributes, document.events[0].cluster = (
        cell,
        {cell: cell},
        cell,
    )
    for separator in ",;\t":
        cells = [each for row in table(document, delimiter=separator) for each in row]
        assert not any(each.lstrip().startswith(tuple("=+-@＝")) for each in cells)
    assert "so that they are no formula" in write("csv", document)[1]
