"""A frozen transformer that gives one vector for each word."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from itertools import chain

import torch
import transformers
from safetensors import SafetensorError
from torch import Tensor

from htr_core.encoding.devices import Device
from htr_core.encoding.hub import download_model
from htr_core.errors import ModelError

Words = Sequence[str]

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
                folder, config=config, add_pooling_layer=False, dtype=torch.float32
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
        self._model = model.to(device.kind, device.dtype).eval()
        self._layer_groups = layer_groups
        self._pieces_per_batch = 1024 if device.kind == "cpu" else 16384
        # The app's pages share one encoder, and a fast tokenizer serves one thread at a time.
        self._lock = threading.Lock()

    def encode(self, sentences: Sequence[Words]) -> list[Tensor]:
        """A float32 matrix of words by `width` for each sentence, on the CPU."""
        with self._lock:
            pieces = self._pieces(sentences)
            windows = [
                (index, window)
                for index, words in enumerate(sentences)
                for window in _windows([pieces[word] for word in words])
            ]
            encoded: dict[int, Tensor] = {}
            lengths = [sum(map(len, window)) + 2 for _, window in windows]
            for batch in batches_by_length(lengths, self._pieces_per_batch):
                vectors = self._forward([windows[place][1] for place in batch])
                encoded.update(zip(batch, vectors, strict=True))
        parts: list[list[Tensor]] = [[] for _ in sentences]
        for place, (index, _) in enumerate(windows):
            parts[index].append(encoded[place])
        return [torch.cat(part) for part in parts]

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

    @torch.no_grad()
    def _forward(self, windows: list[list[list[int]]]) -> list[Tensor]:
        tokenizer = self._tokenizer
        rows = [[tokenizer.cls_token_id, *chain(*each), tokenizer.sep_token_id] for each in windows]
        longest = max(map(len, rows))
        ids = torch.tensor([row + [tokenizer.pad_token_id] * (longest - len(row)) for row in rows])
        places = torch.arange(longest)
        lengths = torch.tensor([len(row) for row in rows])[:, None]
        layers = self._model(
            input_ids=ids.to(self.device.kind),
            attention_mask=(places < lengths).to(self.device.kind),
            output_hidden_states=True,
        ).hidden_states
        groups = [
            torch.stack([layers[layer] for layer in group]).float().mean(0)
            for group in self._layer_groups
        ]
        pieces = torch.cat(groups, dim=-1).cpu()[(places > 0) & (places < lengths - 1)]
        counts = torch.tensor([len(word) for word in chain(*windows)])
        words = torch.segment_reduce(pieces, "mean", lengths=counts)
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


def _windows(words: list[list[int]]) -> Iterator[list[list[int]]]:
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
