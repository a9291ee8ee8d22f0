"""The encoder with the shipped weights on top: from sentences to the columns that are cached."""

import copy
import hashlib
import threading
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch
from cachetools import LRUCache
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn

from htr_core.documents import Span
from htr_core.encoding.cache import Encoded
from htr_core.encoding.descriptions import summarise
from htr_core.encoding.devices import Device, choose_device
from htr_core.encoding.encoder import WordEncoder
from htr_core.encoding.heads import Heads
from htr_core.encoding.hub import DEFAULT_ENCODER, encoder_name
from htr_core.encoding.int8 import quantise
from htr_core.encoding.labeller import LAYER_GROUPS
from htr_core.encoding.parsing import likeliest_arguments, parse
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from htr_core.errors import ModelError
from htr_core.segmentation import lemma_of, split_words, stem_of

WEIGHTS = Path(__file__).parent.parent / "weights"
PROFILES = WEIGHTS / "profiles.safetensors"

_COLUMNS_VERSION = 1
"""Raise it when the same text and weights would give other columns, as with new word rules."""
_STATE_STEP = 1 / 24
_loading = threading.Lock()


class Model:
    def __init__(self, name: str, device: Device) -> None:
        self.encoder = WordEncoder(name, LAYER_GROUPS, device.in_floats)
        self.device = device
        path = WEIGHTS / "heads.safetensors"
        with safe_open(path, "pt") as file:
            if file.metadata()["encoder"] != self.encoder.fingerprint:
                raise ModelError(
                    f"{name} is not the encoder that HTR's weights were trained on. Unset "
                    f"HTR_ENCODER, or point it at a copy of {DEFAULT_ENCODER}."
                )
        self.heads = Heads().eval().requires_grad_(False)
        self.heads.load_state_dict(load_file(path))
        on_cpu = device.for_heads == "cpu"
        self._heads_beside_encoder = self.heads if on_cpu else copy.deepcopy(self.heads).cuda()
        weights = path.read_bytes()
        if device.precision == "int8":
            quantise(self.encoder.network, load_file(PROFILES))
            weights += PROFILES.read_bytes()
        libraries = [version(each) for each in ("regex", "simplemma", "snowballstemmer")]
        digest = hashlib.sha256(weights + repr((_COLUMNS_VERSION, libraries)).encode())
        self.space = f"{self.encoder.fingerprint}-{digest.hexdigest()[:16]}-{device.precision}"
        self._described: LRUCache[str, Array] = LRUCache(8192)
        self._describing = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Encoded:
        """A row for each word. Offsets and parents count from the start of their own text."""
        spans, sentences = words_of(texts)
        return self._columns(spans, sentences, self.encoder.encode(sentences))

    def _columns(
        self, spans: list[list[Span]], sentences: list[list[str]], features: list[Tensor]
    ) -> Encoded:
        heads = self._heads_beside_encoder
        with torch.device(self.device.for_heads):
            parses = parse(heads.labeller, features, heads.standardise)
            found = [torch.cat(column) for column in zip(*parses, strict=True)]
            found += likeliest_arguments(heads.labeller, parses)
            found.append(heads.meanings(heads.standardise(torch.cat(features))))
        states, tags, predicate_logits, parents, relations, fillers, strengths, meanings = (
            each.cpu().numpy() for each in found
        )
        spelled = [word for sentence in sentences for word in sentence]
        return {
            "span": np.array([span for each in spans for span in each], np.int32),
            "lemma": word_codes([lemma_of(word) for word in spelled]),
            "stem": word_codes([stem_of(word) for word in spelled]),
            "tag": tags.astype(np.int8),
            "parent": parents.astype(np.int16),
            "relation": relations.astype(np.int8),
            "predicate": predicate_logits.astype(np.float16),
            "fillers": fillers.astype(np.int16),
            "strengths": strengths.astype(np.float16),
            "meaning": pack_directions(meanings),
            "state": np.rint(states / _STATE_STEP).clip(-127, 127).astype(np.int8),
        }, [len(each) for each in spans]

    def encode_definitions(self, texts: Sequence[str]) -> Encoded:
        """As `encode`. Any of these may be a role description, which then needs no second pass."""
        spans, sentences = words_of(texts)
        features = self.encoder.encode(sentences)
        self._describe(texts, sentences, features)
        return self._columns(spans, sentences, features)

    def encode_descriptions(self, texts: Sequence[str]) -> Encoded:
        """One row for each role description: the vector that arguments are matched against."""
        with self._describing:
            known = {text: self._described[text] for text in texts if text in self._described}
        if new := [text for text in texts if text not in known]:
            _, sentences = words_of(new)
            known |= self._describe(new, sentences, self.encoder.encode(sentences))
        return {"vector": np.stack([known[text] for text in texts])}, [1] * len(texts)

    def _describe(
        self, texts: Sequence[str], sentences: list[list[str]], features: list[Tensor]
    ) -> dict[str, Array]:
        summaries = [summarise(*each) for each in zip(sentences, features, strict=True)]
        vectors = self.heads.describe(self.heads.standardise(torch.stack(summaries).cpu()))
        described = dict(zip(texts, vectors.numpy(), strict=True))
        with self._describing:
            self._described.update(described)
        return described


def load_model(device: str = "auto", precision: str = "") -> Model:
    with _loading:
        return _load_model(encoder_name(), choose_device(device, precision))


@cache
def _load_model(name: str, device: Device) -> Model:
    return Model(name, device)


def words_of(texts: Sequence[str]) -> tuple[list[list[Span]], list[list[str]]]:
    """Spans and spellings. A text of invisible characters alone counts as one word."""
    spans = [split_words(text) or [(0, len(text))] for text in texts]
    # The encoder is cased, and reads a headline in capitals as a string of acronyms.
    return spans, [
        [text[start:end].lower() if text.isupper() else text[start:end] for start, end in each]
        for text, each in zip(texts, spans, strict=True)
    ]


def pack_directions(vectors: Array) -> Array:
    """Eight bits a dimension. Only the direction is kept."""
    largest = np.abs(vectors).max(axis=1, keepdims=True)
    packed: Array = np.rint(vectors * (127 / largest)).astype(np.int8)
    return packed


def unpack_directions(packed: Array) -> Tensor:
    return nn.functional.normalize(torch.from_numpy(packed).float(), dim=-1)


def unpack_states(packed: Array) -> Tensor:
    return torch.from_numpy(packed).float() * _STATE_STEP
