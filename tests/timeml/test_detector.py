"""Detectors that are trained from scratch."""

from itertools import product

import news
import pytest
import torch

from benchmarks.corpora import load
from htr_core import Document, HtrError
from htr_core.metrics import evaluate
from htr_core.timeml import ARCHITECTURES
from htr_core.timeml.crf import Crf
from htr_core.timeml.detector import Detector, shipped_detector, train_detector


def f1(detector, documents):
    return evaluate(documents, detector.tag(documents)).trigger.identification.exact.f1


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_it_learns_its_documents_repeatably_and_survives_a_file(architecture):
    documents = news.documents()
    first, second = (
        train_detector(documents, seed=1, architecture=architecture, development=documents)
        for _ in range(2)
    )
    assert f1(first, documents) >= 0.9
    assert Detector.from_bytes(second.to_bytes()).tag(documents) == first.tag(documents)
    assert first.tag([Document(text=" ")])[0].events == []


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_there_is_nothing_to_train_on_without_events(architecture):
    with pytest.raises(HtrError, match="no events"):
        train_detector([Document(text="It rained.")], architecture=architecture)


@pytest.mark.parametrize("length", [1, 2, 5])
def test_the_crf_agrees_with_counting_every_path(length):
    torch.manual_seed(length)
    crf, scores = Crf(3).requires_grad_(False), torch.randn(1, length, 3)
    crf.opening.normal_()
    crf.transitions.normal_()
    paths = torch.tensor([*product(range(3), repeat=length)])
    totals = crf.opening[paths[:, 0]] + scores[0, torch.arange(length), paths].sum(1)
    chances = (totals + crf.transitions[paths[:, :-1], paths[:, 1:]].sum(1)).softmax(0)
    marks = torch.nn.functional.one_hot(paths, 3)
    expected = (chances[:, None, None] * marks).sum(0)
    assert torch.allclose(crf.marginals(scores)[0], expected, atol=1e-5)
    assert torch.allclose(crf.loss(scores, marks[-1:].bool()), -chances[-1].log(), atol=1e-4)


@pytest.mark.full
def test_accuracy_on_the_development_split_of_tempeval_3(shared):
    tempeval, meantime = load(shared / "bench/timeml", "dev")
    assert f1(shipped_detector(), tempeval.test) >= 0.82
    assert f1(train_detector(meantime.train), tempeval.test) >= 0.725
