"""The quick tests give the method the default encoder at full depth; the long one, BERT-large."""

import numpy as np
import pytest
import torch
import works
from torch.nn.functional import cosine_similarity

import htr_core
from benchmarks import paper
from htr_core import EventType, Ontology, Role
from htr_core.encoding.hub import DEFAULT_ENCODER
from htr_core.errors import HtrError
from htr_core.extraction.paper import largest_cluster
from htr_core.extraction.paper_vectors import vectors_at
from htr_core.formats import write_path
from htr_core.metrics import evaluate


@pytest.fixture
def small_encoder(monkeypatch):
    monkeypatch.setenv("HTR_PAPER_ENCODER", DEFAULT_ENCODER)


def test_the_score_is_the_papers_formula(small_encoder):
    texts = ["The employer who hires.", "The worker who is hired."]
    roles = [Role(name=text, descriptions=[text]) for text in texts]
    ontology = Ontology(event_types=[EventType(name="Hire", anchors=["hire"], roles=roles)])
    analysis = htr_core.analyze(["Mills recruited welders."], method="paper")
    (document,) = analysis.extract(ontology, contexts=["Banks hired clerks."], threshold=0)

    vectors, second_word = analysis.method.vectors, np.array([1])
    trigger = vectors_at(analysis.method.rows, second_word)
    anchor = vectors_at(vectors.words(["Banks hired clerks."]), second_word)
    to_roles = cosine_similarity(trigger, vectors.described(texts)).mean()
    expected = cosine_similarity(trigger, anchor) + 0.7 * to_roles
    assert document.events[0].score * 1.7 == pytest.approx(float(expected), abs=1e-4)


def test_an_anchor_keeps_its_largest_cluster():
    uses = torch.tensor([[0.0, 1], [9, 0], [0, 1.1], [9, 0.1], [0, 0.9]])
    assert torch.equal(largest_cluster(uses), uses[[0, 2, 4]])


def test_time_and_place_come_from_the_labeller(small_encoder):
    marked = works.annotated("Engineers {Repair repaired} the bridge in Oslo on Friday.")
    analysis = htr_core.analyze([marked], method="paper")
    (document,) = analysis.extract(works.ontology(), given_triggers=True)
    assert works.arguments(document)[2:] == [("Place", "Oslo"), ("Time", "Friday")]
    with pytest.raises(HtrError, match="does not learn"):
        analysis.learn(works.ontology())


@pytest.mark.full
def test_the_benchmark_prints_every_ablation(small_encoder, tmp_path, capsys):
    (tmp_path / "works").mkdir()
    write_path(works.documents()[::3], "jsonl", tmp_path / "works/dev.jsonl")
    (tmp_path / "works/ontology.yaml").write_text(works.ontology().to_yaml(), encoding="utf-8")
    (tmp_path / "contexts.txt").write_text("The farmer hired a boy.\n", encoding="utf-8")
    paper.main(tmp_path, tmp_path / "contexts.txt", every=2)
    printed = capsys.readouterr().out
    for row in ("| E + R, best", "| description, Hit@1", "| label only, Hit@5", "| the labeller"):
        assert row in printed


@pytest.mark.full
def test_bert_large_ranks_types_and_roles_well_above_chance():
    analysis = htr_core.analyze(works.documents(), method="paper")
    ranked = evaluate(analysis.documents, analysis.extract(works.ontology(), given_spans=True))
    assert ranked.type_hits.at[1] >= 0.9
    assert ranked.role_hits.at[1] >= 0.55


def test_no_documents_give_no_events(small_encoder):
    assert htr_core.analyze([], method="paper").extract(works.ontology()) == []
