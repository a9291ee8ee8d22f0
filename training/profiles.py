"""Measures what each of the encoder's linear layers is usually given, for its int8 form."""

import gzip
from collections import defaultdict
from functools import partial
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from htr_core.encoding.encoder import WordEncoder
from htr_core.encoding.model import PROFILES, words_of

_SENTENCES = 100


def write_profiles(data: Path, encoder: WordEncoder) -> None:
    with gzip.open(data / "anchor_pool" / "sentences.txt.gz", "rt", encoding="utf-8") as file:
        pool = file.read().splitlines()
    inputs: defaultdict[str, list[Tensor]] = defaultdict(list)

    def record(name: str, _layer: nn.Module, given: tuple[Tensor]) -> None:
        inputs[name].append(given[0][0].float().cpu())

    width = encoder.network.config.hidden_size
    hooks = [
        layer.register_forward_pre_hook(partial(record, name))
        for name, layer in encoder.network.named_modules()
        if isinstance(layer, nn.Linear) and layer.in_features == width
    ]
    encoder.encode(words_of(pool[:: len(pool) // _SENTENCES])[1])
    for hook in hooks:
        hook.remove()
    profiles = {
        name: torch.stack(torch.std_mean(torch.cat(seen), dim=0)[::-1]).half()
        for name, seen in inputs.items()
    }
    PROFILES.write_bytes(safetensors.torch.save(profiles))
