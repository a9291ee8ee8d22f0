"""A frozen transformer that gives one vector for each word."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np
import torch
import transformers
from safetensors import SafetensorError
from torch import Tensor

from htr_core.encoding.devices import Device
from htr_core.encoding.hub import download_model
from htr_core.encoding.packing import PACKED_ATTENTION
from htr_core.errors import ModelError

Words = Sequence[str]
Window = list[list[int]]
"""The pieces of each word that the encoder reads at once."""

_MAX_PIECES = 510
_MAX_PIECES_PER_WORD = 10
_MAX_WORD_LENGTH = 60
_PLAIN_QUOTES = str.maketrans("“”‘’", "\"\"''")


class WordEncoder:
    """Averages word pieces, and each group of layers; the groups stand side by side.

    Layers above the last one asked for are never loaded. -1 is the model's top layer.
    """

    def __init__(self, name: str, layer_groups: Sequence[Sequence[int]], device: Device) -> None:
        folder = download_model(name=name)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            config = transformers.AutoConfig.from_pretrained(folder)
            layers = range(config.num_hidden_layers + 1)
            config.num_hidden_layers = max(layers[layer] for layer in chain(*layer_groups))
            model = transformers.AutoModel.from_pretrained(
                folder,
                config=config,
                add_pooling_layer=False,
                dtype=torch.float32,
                attn_implementation=PACKED_ATTENTION,
            )
        except (OSError, ValueError, TypeError, IndexError, SafetensorError) as error:
            raise ModelError(
                f"{folder} does not hold a usable copy of the encoder. It needs config.json, "
                "model.safetensors and the tokenizer's files. Delete a damaged download to "
                "fetch it again."
            ) from error
        self.fingerprint = _fingerprint(model)
        self.device = device
        self.mask_token: str = self._tokenizer.mask_token
        self.width: int = model.config.hidden_size * len(layer_groups)
        self.network = model.to(device.kind, device.dtype).eval().requires_grad_(False)
        # RoBERTa counts positions from after its padding index, and BERT from 0.
        self._first_position: int = getattr(model.embeddings, "padding_idx", -1) + 1
        self._layer_groups = layer_groups
        self._pieces_per_batch = 768 if device.kind == "cpu" else 32768
        # The app's pages share one encoder, and a fast tokenizer serves one thread at a time.
        self._tokenising = threading.Lock()
        self._running = threading.Lock()

    def encode(self, sentences: Sequence[Words]) -> list[Tensor]:
        """A float32 matrix of words by `width` for each sentence, on `device.for_heads`."""
        with self._tokenising:
            pieces = self._pieces(sentences)
        windows = [
            (index, window)
            for index, words in enumerate(sentences)
            for window in _windows([pieces[word] for word in words])
        ]
        with self._running:
            encoded = self._encode_windows([window for _, window in windows])
        parts: list[list[Tensor]] = [[] for _ in sentences]
        for place, (index, _) in enumerate(windows):
            parts[index].append(encoded[place])
        return [part[0] if len(part) == 1 else torch.cat(part) for part in parts]

    def _encode_windows(self, windows: list[Window]) -> dict[int, Tensor]:
        lengths = [sum(map(len, window)) + 2 for window in windows]
        while True:
            encoded: dict[int, Tensor] = {}
            try:
                for batch in batches_by_length(lengths, self._pieces_per_batch):
                    vectors = self._forward([windows[place] for place in batch])
                    encoded.update(zip(batch, vectors, strict=True))
            except torch.OutOfMemoryError as error:
                if self._pieces_per_batch <= min(lengths):
                    raise ModelError(
                        f"{self.device} has too little free memory for one sentence. Close other "
                        "programs that use it, or choose --device cpu."
                    ) from error
                self._pieces_per_batch //= 2
            else:
                return encoded

    def _pieces(self, sentences: Sequence[Words]) -> dict[str, list[int]]:
        """Each distinct word is tokenised once, as it would be after a space."""
        words = list(dict.fromkeys(chain(*sentences)))
        if not words:
            return {}
        spelled = [
            word
            if word == self.mask_token
            else " " + word[:_MAX_WORD_LENGTH].translate(_PLAIN_QUOTES)
            for word in words
        ]
        found = self._tokenizer(spelled, add_special_tokens=False)["input_ids"]
        return {
            word: ids[:_MAX_PIECES_PER_WORD] or [self._tokenizer.unk_token_id]
            for word, ids in zip(words, found, strict=True)
        }

    def _forward(self, windows: list[Window]) -> list[Tensor]:
        first, last = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id
        rows = [[first, *chain(*window), last] for window in windows]
        lengths = [len(row) for row in rows]
        places = np.concatenate([np.arange(length) for length in lengths])
        in_words = np.flatnonzero((places > 0) & (places < np.repeat(lengths, lengths) - 1))
        counts = np.array([len(word) for word in chain(*windows)], np.int64)
        on_device = partial(torch.as_tensor, device=self.device.kind)
        layers = self.network(
            input_ids=on_device([list(chain(*rows))]),
            position_ids=on_device(places[None] + self._first_position),
            sentence_lengths=lengths,
            output_hidden_states=True,
        ).hidden_states
        groups = [
            torch.cat([layers[layer] for layer in group]).float().mean(0)
            for group in self._layer_groups
        ]
        pieces = torch.cat(groups, dim=-1)[on_device(in_words)]
        owners = on_device(np.repeat(np.arange(len(counts)), counts))
        sums = pieces.new_zeros(len(counts), self.width).index_add_(0, owners, pieces)
        words = sums.div_(on_device(counts)[:, None]).to(self.device.for_heads)
        return list(words.split([len(window) for window in windows]))


def batches_by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Indices in groups of similar length, each within `budget` items once it is padded."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > budget:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def _windows(words: list[list[int]]) -> Iterator[Window]:
    """Runs of words that fit the encoder, so that nothing is cut off."""
    start = size = 0
    for index, word in enumerate(words):
        if size + len(word) > _MAX_PIECES:
            yield words[start:index]
            start, size = index, 0
        size += len(word)
    yield words[start:]


def _fingerprint(model: torch.nn.Module) -> str:
    """Tells models apart by their weights, wherever they were loaded from."""
    digest = hashlib.sha256()
    for _, weights in sorted(model.named_parameters()):
        digest.update(weights.detach().flatten()[:256].numpy().tobytes())
    return digest.hexdigest()[:16]
