import os
import shutil
import subprocess
import sys

import pytest
import torch
import works
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file

import htr_core
from htr_core.encoding.cache import VectorCache
from htr_core.encoding.devices import Device
from htr_core.encoding.hub import DEFAULT_ENCODER
from htr_core.encoding.model import Model, load_model, unpack_directions
from htr_core.encoding.passages import MAX_WORDS, passages_in
from htr_core.encoding.words import WordTable
from htr_core.errors import ModelError
from htr_core.segmentation import split_sentences, split_words

TEXTS = ["The mill hired a welder.", "Crews mended the roof."]


def fetch(folder):
    """As a new process would: the words' vectors, and the texts that had to be encoded."""
    encoded = []

    def encode(texts):
        encoded.extend(texts)
        return load_model().encode(texts)

    table = WordTable(TEXTS, VectorCache(folder).fetch(TEXTS, encode))
    return table.meanings(table.words_in(1)), encoded


def test_cached_sentences_are_not_encoded_again(tmp_path):
    first, _ = fetch(tmp_path)
    again, encoded = fetch(tmp_path)
    assert encoded == []
    assert torch.equal(first, again)


def overwrite_the_middle(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(100))


@pytest.mark.parametrize(
    "damage", [lambda p: p.unlink(), lambda p: os.truncate(p, 2000), overwrite_the_middle]
)
def test_a_damaged_cache_heals(tmp_path, damage):
    first = fetch(tmp_path)[0].clone()
    for path in tmp_path.iterdir():
        damage(path)
    again, encoded = fetch(tmp_path)
    assert sorted(encoded) == sorted(TEXTS)
    assert torch.equal(first, again)


def test_a_cache_that_cannot_be_written_only_warns(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert len(fetch(tmp_path / "file" / "cache")[0]) == 5
    assert "not cached" in caplog.text


def test_without_the_cache_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("HTR_CACHE", str(tmp_path))
    found = htr_core.analyze(TEXTS, cache=False).extract(works.ontology())
    assert works.triggers(found) == [("Hire", "hired"), ("Repair", "mended")]
    assert list(tmp_path.iterdir()) == []


def test_a_missing_model_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HTR_ENCODER", str(tmp_path / "absent"))
    assert not htr_core.model_is_cached()
    with pytest.raises(ModelError, match=r"Connect to the internet.*HTR_ENCODER"):
        htr_core.analyze(TEXTS)
    monkeypatch.setenv("HTR_ENCODER", str(tmp_path))
    with pytest.raises(ModelError, match=r"needs config\.json"):
        htr_core.analyze(TEXTS)


def test_an_encoder_with_other_weights_is_refused(tmp_path, monkeypatch):
    folder = tmp_path / "model"
    shutil.copytree(htr_core.download_model(), folder, copy_function=shutil.copyfile)
    weights = {name: each.clone() for name, each in load_file(folder / "model.safetensors").items()}
    weights["roberta.embeddings.LayerNorm.bias"] += 1
    save_file(weights, folder / "model.safetensors")
    monkeypatch.setenv("HTR_ENCODER", str(folder))
    with pytest.raises(ModelError, match="not the encoder"):
        htr_core.analyze(TEXTS)


def test_a_cached_model_works_with_the_hub_out_of_reach():
    htr_core.download_model()
    program = (
        "import socket, htr_core\n"
        "def refuse(*_): raise SystemExit('went to the network')\n"
        "socket.socket.connect = socket.getaddrinfo = refuse\n"
        "print(len(htr_core.analyze(['Crews met.'], cache=False).corpus.words))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("3\n", "")


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without CUDA")
def test_a_missing_device_is_named():
    with pytest.raises(ModelError, match="'cuda' is not available"):
        htr_core.analyze(TEXTS, device="cuda")


@given(st.text("ab .,\n😀é\u0301'-", max_size=60), st.integers(1, 60))
def test_passages_are_short_and_keep_every_word(part, times):
    text = part * times
    passages = list(passages_in(text, split_sentences(text)))
    words = [split_words(text[start:end]) for start, end in passages]
    assert all(len(each) <= MAX_WORDS for each in words)
    kept = "".join(text[start:end] for start, end in passages)
    assert "".join(kept.split()) == "".join(text.split())


@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
def test_a_lower_precision_reads_a_sentence_as_float32_does_under_another_cache_key(precision):
    if precision == "int8" and not torch.cpu.get_capabilities().get("avx2"):
        pytest.skip("needs an x86 CPU")
    full, half = load_model("cpu", "float32"), Model(DEFAULT_ENCODER, Device("cpu", precision))
    exact, rough = full.encode(TEXTS)[0], half.encode(TEXTS)[0]
    assert full.space != half.space
    for column in ("tag", "parent", "relation"):
        assert exact[column].tolist() == rough[column].tolist()
    cosines = (unpack_directions(exact["meaning"]) * unpack_directions(rough["meaning"])).sum(1)
    assert cosines.min() > 0.99
