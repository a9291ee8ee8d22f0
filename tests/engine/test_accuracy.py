"""Accuracy is pinned a little below what the shipped weights measure."""

import json
import subprocess
import sys

import pytest
import works

import htr_core
from htr_core.encoding.model import WEIGHTS
from htr_core.metrics import evaluate


@pytest.fixture(scope="module")
def analysis():
    return htr_core.analyze(works.documents())


def scored(analysis, ontology=None, **options):
    return evaluate(analysis.documents, analysis.extract(ontology or works.ontology(), **options))


def test_an_unseen_ontology_is_extracted_well(analysis):
    whole = scored(analysis)
    assert whole.trigger.classification.exact.f1 >= 0.85
    assert whole.argument.classification.head.f1 >= 0.8


def test_arguments_are_whole_phrases_with_the_right_roles(analysis):
    given = scored(analysis, given_triggers=True).argument.classification
    assert given.head.f1 >= 0.9
    assert given.exact.f1 >= 0.88
    assert scored(analysis, given_spans=True).role_hits.at[1] >= 0.92


def test_a_sentence_alone_scores_as_it_does_in_the_corpus(analysis):
    alone = [htr_core.analyze([each]).extract(works.ontology())[0] for each in analysis.documents]
    in_corpus = scored(analysis).trigger.classification.head.f1
    assert evaluate(analysis.documents, alone).trigger.classification.head.f1 >= in_corpus - 0.03


def test_names_and_descriptions_alone_give_sensible_suggestions(analysis):
    bare = works.ontology()
    for event_type in bare.event_types:
        event_type.anchors = []
        for role in event_type.roles:
            role.descriptions = []
    assert scored(analysis, bare).trigger.classification.head.f1 >= 0.6
    assert scored(analysis, bare, given_triggers=True).argument.classification.head.f1 >= 0.7


def test_the_shipped_weights_are_small():
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) <= 25_000_000


@pytest.mark.full
def test_the_command_beats_the_keyword_baseline_on_the_development_sets(shared, tmp_path):
    def run(*words):
        return subprocess.run([sys.executable, *words], check=True, capture_output=True).stdout

    results = []
    for folder in (shared / "bench" / name for name in ("m2e2", "wikievents", "phee")):
        gold, out = folder / "dev.jsonl", tmp_path / f"{folder.name}.jsonl"
        run("-m", "htr", "extract", gold, "--ontology", folder / "ontology.yaml", "-o", out)
        results.append(json.loads(run(shared / "bench/score.py", gold, out)))
    assert sum(each["trigger"]["f1"] for each in results) / 3 >= 52
    assert sum(each["argument"]["f1"] for each in results) / 3 >= 31.5
