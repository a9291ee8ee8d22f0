"""Runs the labeller's word-level half over sentences: states, tags, trees and predicates."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from htr_core.encoding.encoder import batches_by_length
from htr_core.encoding.labeller import Labeller
from htr_core.encoding.standardiser import Standardiser
from htr_core.encoding.tags import FUNCTION_TAGS, Link, tag_ids

ARGUMENTS_KEPT = 4

_WORDS_PER_BATCH = 2000
_NEVER_TRIGGERS = tag_ids("AUX", "CCONJ", "DET", "NUM", "PRON", "PUNCT", "SYM")


class Parse(NamedTuple):
    """One sentence, by word. `parents` counts from the sentence's start; a root is its own."""

    states: Tensor
    tags: Tensor
    predicate_logits: Tensor
    parents: Tensor
    relations: Tensor


@torch.no_grad()
def parse(labeller: Labeller, features: Sequence[Tensor], standardise: Standardiser) -> list[Parse]:
    found: dict[int, Parse] = {}
    for batch in batches_by_length([len(each) for each in features], _WORDS_PER_BATCH):
        sizes = [len(features[index]) for index in batch]
        lengths = torch.tensor(sizes)
        padded = pad_sequence([features[index] for index in batch], batch_first=True)
        padded = labeller.read(standardise(padded), lengths)
        real, starts = unpadding(lengths)
        states = padded[real]
        tags, predicate_logits = labeller.tag(states)
        parents = labeller.arcs(padded, lengths)[real].argmax(-1)
        relations = labeller.relations(states, parents + starts).argmax(-1)
        columns = (states, tags.argmax(-1), predicate_logits, parents, relations)
        for index, *parts in zip(batch, *(each.split(sizes) for each in columns), strict=True):
            found[index] = Parse(*parts)
    return [found[index] for index in range(len(features))]


@torch.no_grad()
def likeliest_arguments(labeller: Labeller, parses: Sequence[Parse]) -> tuple[Tensor, Tensor]:
    """For every word taken as a predicate: steps to its likeliest arguments, and their chances.

    Kept in the cache, they let an edit weigh a trigger's arguments without running the labeller.
    """
    sizes = [len(each.tags) for each in parses]
    found: dict[int, tuple[Tensor, Tensor]] = {}
    for batch in batches_by_length(sizes, _WORDS_PER_BATCH // 2):
        columns = zip(*(parses[index] for index in batch), strict=True)
        states, tags, _, parents, relations = map(torch.cat, columns)
        lengths = torch.tensor([sizes[index] for index in batch])
        _, starts = unpadding(lengths)
        places = torch.arange(max(int(lengths.max()), ARGUMENTS_KEPT))
        others = (starts[:, None] + places).clamp(max=len(tags) - 1)
        steps = others - torch.arange(len(tags))[:, None]
        possible = (places < lengths.repeat_interleave(lengths)[:, None]) & (steps != 0)
        possible &= ~torch.isin(tags, torch.tensor(FUNCTION_TAGS))[others]
        possible &= ~torch.isin(tags, torch.tensor(_NEVER_TRIGGERS))[:, None]
        predicates, _ = possible.nonzero(as_tuple=True)
        fit, _ = labeller.relate(states, parents + starts, relations, predicates, others[possible])
        chances = torch.zeros(possible.shape)
        chances[possible] = 1 - fit.links.softmax(-1)[:, Link.NONE]
        best, where = chances.topk(ARGUMENTS_KEPT)
        parts = (steps * possible).gather(1, where), best
        for index, *own in zip(batch, *(p.split(lengths.tolist()) for p in parts), strict=True):
            found[index] = own[0], own[1]
    steps, chances = map(torch.cat, zip(*(found[at] for at in range(len(parses))), strict=True))
    return steps, chances


def unpadding(lengths: Tensor) -> tuple[Tensor, Tensor]:
    """The mask of real words in a padded batch, and where each one's sentence then starts."""
    real = torch.arange(int(lengths.max())) < lengths[:, None]
    return real, (lengths.cumsum(0) - lengths).repeat_interleave(lengths)
