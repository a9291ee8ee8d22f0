"""Batches, streams and clusters change how the work is shared out, and never the events."""

import pytest
import torch
import works
from distributed import LocalCluster

import htr_core
from htr_core.encoding import cache, spreading
from htr_core.encoding.model import load_model, words_of
from htr_core.errors import InputError, ModelError

TEXTS = [each.text for each in works.documents()]


def events(documents):
    return [
        (place, event.type, event.trigger, [(each.role, each.span) for each in event.arguments])
        for place, document in enumerate(documents)
        for event in document.events
    ]


@pytest.fixture(scope="module")
def in_one_go():
    found = events(htr_core.analyze(TEXTS).extract(works.ontology()))
    assert len(found) > 10
    return found


def test_a_sentence_has_the_same_vectors_in_any_batch():
    encoder, sentences = load_model().encoder, words_of(TEXTS[:8])[1]
    for sentence, together in zip(sentences, encoder.encode(sentences), strict=True):
        assert torch.allclose(encoder.encode([sentence])[0], together, atol=1e-3)


def test_batches_shrink_until_they_fit_in_memory(monkeypatch):
    encoder, sentences = load_model().encoder, words_of(TEXTS[:8])[1]
    expected, room = torch.cat(encoder.encode(sentences)), 40
    monkeypatch.setattr(encoder, "_pieces_per_batch", 768)

    def run_out(_network, _arguments, named):
        if named["input_ids"].numel() > room:
            raise torch.OutOfMemoryError

    with encoder.network.register_forward_pre_hook(run_out, with_kwargs=True):
        assert torch.allclose(torch.cat(encoder.encode(sentences)), expected, atol=1e-3)
        room = 0
        with pytest.raises(ModelError, match="too little free memory"):
            encoder.encode(sentences)


def test_encoding_makes_every_tensor_on_the_models_device():
    """A tensor made on the default device would fail here, as it would beside a GPU."""
    model = load_model()
    with torch.device("meta"):
        columns, counts = model.encode(TEXTS[:2])
    assert len(columns["meaning"]) == sum(counts)


def test_two_threads_can_feed_one_device():
    model, lots = load_model(), [TEXTS[:2], TEXTS[2:3], TEXTS[3:6], TEXTS[6:7]]
    found = spreading.spread(model.encode, lots, kind="cuda", precision="", space="")
    for lot, (columns, _) in zip(lots, found, strict=True):
        assert (columns["tag"] == model.encode(lot)[0]["tag"]).all()


def test_a_stream_gives_the_events_of_one_analysis(in_one_go, monkeypatch):
    monkeypatch.setattr(spreading, "TEXTS_PER_SHARD", 2)
    documents, told = works.documents(), []
    stream = htr_core.extract_stream(
        documents, works.ontology(), progress=lambda *done: told.append(done)
    )
    first = next(stream)
    assert told[-1] == (8, len(TEXTS))
    assert events([first, *stream]) == in_one_go
    assert told[-1] == (len(TEXTS), len(TEXTS))
    with pytest.raises(InputError, match="twice"):
        next(htr_core.extract_stream(iter(documents), works.ontology()))


@pytest.mark.parametrize("joint", [". ", " and "], ids=["sentences", "no breaks"])
def test_a_document_of_a_million_characters_is_read_to_its_end(joint):
    filler = f"The weather stayed mild{joint}" * (10**6 // 24)
    text = filler + "the mill hired a welder."
    [found] = htr_core.analyze([text]).extract(works.ontology())
    assert len(text) > 10**6
    assert found.events[-1].trigger[0] == text.rindex("hired")


def test_a_cluster_gives_the_same_events_though_a_worker_is_killed(in_one_go, monkeypatch):
    monkeypatch.setattr(cache, "TEXTS_PER_SHARD", 2)
    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": 0}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        monkeypatch.setenv("HTR_SCHEDULER", cluster.scheduler_address)
        victims = [cluster.workers[0].process.process]

        def kill_one(done, _total):
            if done and victims:
                victims.pop()._process.kill()

        analysis = htr_core.analyze(TEXTS, cache=False, progress=kill_one)
        assert not victims
        assert cluster.scheduler.n_tasks >= len(TEXTS) // 2
        spreading.connect(cluster.scheduler_address).close()
    assert events(analysis.extract(works.ontology())) == in_one_go


def test_a_scheduler_that_is_no_address_is_explained():
    with pytest.raises(ModelError, match="No Dask scheduler answers"):
        spreading.connect("nonsense://127.0.0.1")
