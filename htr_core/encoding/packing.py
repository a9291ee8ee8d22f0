"""Attention over sentences that lie end to end, so that no padding is ever computed.

A sentence then meets the same arithmetic in any batch. In int8 that matters: a difference in the
last bit flips a rounding, and the later layers magnify it.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

PACKED_ATTENTION = "htr_packed"


def _attend(
    _module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: None,
    *,
    scaling: float,
    sentence_lengths: Sequence[int],
    **_options: Any,
) -> tuple[Tensor, None]:
    """Takes [1, heads, pieces, width]. Neighbours of one length are attended to in one call."""
    runs = [(len(list(same)), length) for length, same in groupby(sentence_lengths)]
    sizes = [count * length for count, length in runs]
    parts = (each[0].transpose(0, 1).split(sizes) for each in (query, key, value))
    attended = []
    for run, *triple in zip(runs, *parts, strict=True):
        queries, keys, values = (each.unflatten(0, run).transpose(1, 2) for each in triple)
        mixed = nn.functional.scaled_dot_product_attention(queries, keys, values, scale=scaling)
        attended.append(mixed.transpose(1, 2).flatten(0, 1))
    return torch.cat(attended)[None], None


AttentionInterface.register(PACKED_ATTENTION, _attend)
