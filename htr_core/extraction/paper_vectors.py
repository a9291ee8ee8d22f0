"""The vectors that the HTR paper compares: BERT-large words and masks, and sentence vectors."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.cache import Encode, Encoded, VectorCache, open_cache
from htr_core.encoding.devices import Device
from htr_core.encoding.encoder import WordEncoder
from htr_core.encoding.hub import Progress, download_model
from htr_core.encoding.model import words_of
from htr_core.encoding.shards import Array
from htr_core.encoding.words import Rows
from htr_core.errors import ModelError

_ENCODER = "google-bert/bert-large-uncased"


class PaperVectors:
    def __init__(self, device: Device, on_disk: bool) -> None:
        self._name = os.environ.get("HTR_PAPER_ENCODER") or _ENCODER
        self._sentence_model = os.environ.get("HTR_DESCRIPTION_ENCODER")
        self._encoder = _load_encoder(self._name, device)
        space = f"paper-{self._encoder.fingerprint}-{device.precision}"
        described_by = hashlib.sha256(repr(self._sentence_model).encode()).hexdigest()[:8]
        self._words = open_cache(space, on_disk)
        self._masks = open_cache(f"{space}-masks", on_disk)
        self._descriptions = open_cache(f"{space}-descriptions-{described_by}", on_disk)

    def words(self, texts: Sequence[str], progress: Progress | None = None) -> Rows:
        """A `vector` for each word, in the rows that the same texts have in a word table."""
        keys = [json.dumps(words) for words in words_of(texts)[1]]
        return Rows(self._words.fetch(keys, self._encode_words, progress))

    def masked(self, sentences: Sequence[tuple[list[str], int, int]]) -> Tensor:
        """For each sentence, first word and last word: the vector of a mask put in their place."""
        mask = self._encoder.mask_token
        keys = [
            json.dumps([*words[:first], mask, *words[last + 1 :]])
            for words, first, last in sentences
        ]
        return self._single(self._masks, keys, self._encode_masks)

    def described(self, descriptions: Sequence[str]) -> Tensor:
        return self._single(self._descriptions, descriptions, self._encode_descriptions)

    def _single(self, store: VectorCache, keys: Sequence[str], encode: Encode) -> Tensor:
        if not keys:
            return torch.zeros(0, self._encoder.width)
        return vectors_at(Rows(store.fetch(keys, encode)), np.arange(len(keys)))

    def _encode_words(self, keys: Sequence[str]) -> Encoded:
        vectors = self._encoder.encode([json.loads(key) for key in keys])
        return {"vector": torch.cat(vectors).half().cpu().numpy()}, [len(each) for each in vectors]

    def _encode_masks(self, keys: Sequence[str]) -> Encoded:
        sentences = [json.loads(key) for key in keys]
        vectors = [
            encoded[words.index(self._encoder.mask_token)]
            for words, encoded in zip(sentences, self._encoder.encode(sentences), strict=True)
        ]
        return {"vector": torch.stack(vectors).half().cpu().numpy()}, [1] * len(keys)

    def _encode_descriptions(self, texts: Sequence[str]) -> Encoded:
        vectors = self._sentence_encoder.encode(list(texts), show_progress_bar=False)
        if vectors.shape[1] != self._encoder.width:
            raise ModelError(
                f"{self._sentence_model} gives {vectors.shape[1]} dimensions and {self._name} "
                f"gives {self._encoder.width}. HTR_DESCRIPTION_ENCODER must name a model built "
                "on that encoder, as DefSent is."
            )
        return {"vector": vectors.astype(np.float16)}, [1] * len(texts)

    @cached_property
    def _sentence_encoder(self) -> Any:
        from sentence_transformers import SentenceTransformer

        # Given a plain transformer, the library adds mean pooling.
        source = self._sentence_model or str(download_model(name=self._name))
        try:
            return SentenceTransformer(source, device=self._encoder.device.kind)
        except (OSError, ValueError) as error:
            raise ModelError(
                f"The description encoder {source!r} could not be loaded. Name a folder or a "
                "model on Hugging Face in HTR_DESCRIPTION_ENCODER, or unset it."
            ) from error


def vectors_at(rows: Rows, places: Array) -> Tensor:
    return torch.from_numpy(rows.take("vector", places)).float()


@cache
def _load_encoder(name: str, device: Device) -> WordEncoder:
    return WordEncoder(name, [[-1]], device)
