"""The preview against plain extraction, with the real model."""

import pytest

import htr_core
from htr_core import DEFAULT_THRESHOLD, Ontology
from ontology_editor import changes
from ontology_editor.comparison import compare
from ontology_editor.findings import find
from ontology_editor.preview import PAGE_SIZE, Preview, Setting

TEXTS = ["Police arrested two men."] * (PAGE_SIZE + 2) + [
    "The blast killed three soldiers.",
    "The couple married in June.",
]


@pytest.fixture(scope="module")
def analysis():
    return htr_core.analyze(TEXTS)


def ontology(**anchors):
    types = [
        {"name": name, "anchors": words, "roles": ["Person"]} for name, words in anchors.items()
    ]
    return Ontology.from_data({"event_types": types})


def quoted(findings):
    documents, triggers = findings.analysis.documents, findings.triggers
    return {
        documents[at].quote(span)
        for at, span in zip(triggers.documents, triggers.spans, strict=True)
    }


def test_a_comparison_goes_by_id_whatever_the_names_and_order(analysis):
    before = ontology(Arrest="arrest", Marry="marry")
    after = ontology(Die="kill", Detain="arrest")
    result = compare(*(find(analysis, each, DEFAULT_THRESHOLD) for each in (before, after)))
    assert "killed" in quoted(result.gained)
    assert quoted(result.lost) == {"married"}
    assert quoted(result.moved_from) == quoted(result.moved_to) == {"arrested"}
    assert not len(result.of_type(before.event_type("Marry").id).moved_to)

    after.event_type("Detain").id = before.event_type("Arrest").id
    result = compare(*(find(analysis, each, DEFAULT_THRESHOLD) for each in (before, after)))
    assert not len(result.moved_to)


def test_the_pages_hold_what_extraction_finds_with_changes_first(analysis):
    before = ontology(Arrest="arrest")
    after, type_id = before.model_copy(deep=True), before.event_types[0].id
    changes.add_anchors(after, type_id, ["kill"])
    preview = Preview(analysis, type_id, *(Setting(o, DEFAULT_THRESHOLD) for o in (before, after)))
    rows = [row for number in (0, 9) for row in preview.rows(preview.page("all", number)[0])]
    assert (rows[0].change, rows[0].document.text) == ("gained", TEXTS[-2])
    shown = [row.event for row in sorted(rows, key=lambda row: row.place)]
    extracted = [event for document in analysis.extract(after) for event in document.events]
    assert [(e.trigger, [a.span for a in e.arguments]) for e in shown] == [
        (e.trigger, [a.span for a in e.arguments]) for e in extracted
    ]


def test_hits_just_under_the_threshold_are_near_misses(analysis):
    marry = ontology(Marry="marry")
    [score] = find(analysis, marry, DEFAULT_THRESHOLD).triggers.scores.tolist()
    settings = Setting(marry, DEFAULT_THRESHOLD), Setting(marry, score + 0.01)
    preview = Preview(analysis, marry.event_types[0].id, *settings)
    assert quoted(preview.views["near"]) == quoted(preview.views["lost"]) == {"married"}
    assert not len(preview.hits)
