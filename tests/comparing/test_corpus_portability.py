"""Training on one corpus and testing on another, with the real detector."""

import json

import pytest
from tagged import news, tagged

from htr_core import Document
from htr_core.corpora.corpus import Corpus, count_events
from htr_core.corpora.display.portability import experiments
from htr_core.corpora.parts import Parts, parts_of, read_in_parts
from htr_core.corpora.portability.experiment import measure_portability
from htr_core.segmentation import sentence_texts

BROAD_TEXT = news("b", 12, 2, "verbs and nouns")
STRICT = Parts("strict", news("a", 12, 1), news("a-test", 26, 3))
BROAD = Parts("broad", BROAD_TEXT, [*BROAD_TEXT[:2], *news("b-test", 3, 4, "verbs and nouns")])


@pytest.fixture(scope="module")
def saved():
    return {}


@pytest.fixture(scope="module")
def found(saved):
    return measure_portability([STRICT, BROAD], seeds=2, saved=saved)


def test_a_difference_in_annotation_alone_is_put_down_to_annotation(found):
    own, other = (found.result([name], "strict") for name in ("strict", "broad"))
    assert own.f1.mean > 0.95
    assert len(own.f1.runs) == 2
    assert other.f1.mean == pytest.approx(2 / 3, abs=0.05)
    assert other.by_part_of_speech["noun"].false_positives.mean > 45
    loss = next(each for each in found.losses if each.target == "strict")
    assert loss.expected_f1.mean > 0.95
    assert loss.annotation_loss.mean == pytest.approx(loss.expected_f1.mean - other.f1.mean)
    assert loss.annotation_share > 0.85
    assert [each.train for each in found.reusability] == [["strict", "broad"]] * 2
    summary = "\n".join(found.summary)
    assert "Joining hurts “strict”" in summary
    assert "commonest error is to mark nouns that are no events there" in summary


def test_test_sentences_that_were_trained_on_are_flagged(found):
    assert [each.shared_sentences for each in found.matrix] == [0, 0, 0, 4]
    assert found.corpora[1].unseen_events == 12
    assert any("4 of its 10 test sentences" in line for line in found.summary)
    assert any("helps “broad” cannot be told" in line for line in found.summary)
    matrix = experiments(found).tables[0]
    flags = [cell.inflated for row in matrix.rows for cell in row[1:]]
    assert flags == [bool(each.seen_sentences) for each in found.matrix]
    assert not all(flags)


def test_saved_trials_are_not_repeated_unless_a_corpus_changed(found, saved):
    steps, some = [], dict(list(json.loads(json.dumps(saved)).items())[:-1])

    def note(step, done, total):
        steps.append((step, done))

    assert measure_portability([STRICT, BROAD], seeds=2, saved=some, progress=note) == found
    assert {done for step, done in steps if step == "Training detectors"} == {5, 6}
    measure_portability([STRICT], seeds=1, saved=some)
    assert len(some) == 1
    assert not some.keys() & saved.keys()


def test_tiny_unannotated_and_empty_corpora_get_what_applies_and_a_reason():
    tiny = Parts("tiny", BROAD_TEXT[:1], BROAD.test)
    plain = Parts("plain", news("b", 12, 2, "nothing"), [])
    found = measure_portability([STRICT, tiny, plain, Parts("empty", [], [])], seeds=1)
    assert [(each.train, each.test) for each in found.matrix + found.reusability] == [
        (train, test) for train in (["strict"], ["strict", "tiny"]) for test in ("strict", "tiny")
    ]
    [loss] = found.losses
    assert (loss.source, loss.observed_loss, loss.expected_f1.deviation) == ("plain", None, None)
    notes = [" ".join(each.notes) for each in found.corpora]
    assert "too small to train on alone: its training part has 4 events" in notes[1]
    assert "no expected loss on strict" in notes[1]
    assert "no annotated events" in notes[2]
    assert "no text" in notes[3]
    assert measure_portability([tiny]).summary[0].startswith("No detector could be")


def test_a_corpus_is_tested_on_its_own_parts_or_on_a_fifth_and_its_blind_sample():
    documents = news("d", 20, 5)
    documents[0].meta["blind"] = True
    parts = parts_of(Corpus("a", documents))
    assert (len(parts.train), len(parts.test), parts.test[0].id) == (16, 4, "d-0")
    for document, split in zip(documents, ["train", "test", "validation", "train"], strict=False):
        document.split = split
    parts = parts_of(Corpus("a", documents))
    assert [len(each) for each in (parts.train, parts.development, parts.test)] == [17, 1, 2]


def test_one_long_document_is_cut_into_passages():
    sentences = [f"Ship{n}/NNP sank/VBD/Sink near/IN isle{n}/NNP" for n in range(10)]
    parts = parts_of(Corpus("a", [tagged("long", *sentences)]))
    assert (count_events(parts.train), count_events(parts.test)) == (8, 2)
    assert len(set(sentence_texts(parts.documents))) == 10
    assert {(d.quote(d.events[0].trigger), d.quote(d.tokens[1]), d.pos[1]) for d in parts.test} == {
        ("sank", "sank", "VBD")
    }


@pytest.mark.parametrize(
    ("names", "splits"),
    [
        (["te3-train.conll", "Test.conll", "notes.txt"], ["train", "test", None]),
        (["train-crash.txt", "nuclear-test.txt", "a.txt", "b.txt", "c.txt"], [None] * 5),
    ],
)
def test_file_names_give_parts_only_where_that_is_what_they_mean(names, splits):
    documents = read_in_parts(names, lambda some: [Document(text=name) for name in some])
    assert [each.split for each in documents] == splits
