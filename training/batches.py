"""Examples as the tensors of one training step."""

import random
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from htr_core.encoding.tags import Link
from training.examples import Example, Frame
from training.span_heads import heads_of
from training.summaries import Describer, Description

UNKNOWN = -100
_ROLE_DROPOUT = 0.1


@dataclass
class Batch:
    """Word-level fields are unpadded and run through the batch; so do pair-level ones."""

    features: Tensor
    lengths: Tensor
    tags: Tensor
    parents: Tensor
    relations: Tensor
    is_predicate: Tensor
    word_links: Tensor
    predicates: Tensor
    words: Tensor
    frames: Tensor
    links: Tensor
    roles: Tensor
    """For each pair, 0 for no role, or 1 + the role's place in its frame's inventory."""
    descriptions: list[Description]
    inventories: Tensor
    """For each frame, indices into `descriptions`, padded with -1."""


def make_batch(
    examples: list[Example], features: list[Tensor], describe: Describer, rng: random.Random
) -> Batch:
    by_word: list[tuple[int, int, int, int, int]] = []
    by_pair: list[tuple[int, int, int, int, int]] = []
    descriptions: dict[Description, int] = {}
    inventories: list[Tensor] = []
    for example in examples:
        start, size = len(by_word), len(example.words)
        word_links = [Link.NONE if example.tree_is_gold else UNKNOWN] * size
        for frame in example.frames:
            # A role that the ontology lacks must leave its argument unlabelled.
            kept = [role for role in frame.roles if rng.random() > _ROLE_DROPOUT]
            chosen = describe(frame, kept, rng)
            ids = [descriptions.setdefault(each, len(descriptions)) for each in chosen]
            links, roles = _targets(example, frame, kept)
            by_pair += [
                (start + frame.predicate, start + word, len(inventories), links[word], roles[word])
                for word in range(size)
            ]
            word_links = [max(pair) for pair in zip(word_links, _positive(links), strict=True)]
            inventories.append(torch.tensor([*ids, -1]))
        tree = (
            zip(example.tags, example.parents, example.relations, strict=True)
            if example.tree_is_gold
            else [(UNKNOWN, UNKNOWN, UNKNOWN)] * size
        )
        by_word += [
            (*syntax, example.is_predicate.get(word, UNKNOWN), word_links[word])
            for word, syntax in enumerate(tree)
        ]
    tags, parents, relations, is_predicate, word_link_ids = torch.tensor(by_word).T
    predicates, words, frames, link_ids, role_ids = torch.tensor(by_pair).long().reshape(-1, 5).T
    return Batch(
        features=pad_sequence(features, batch_first=True),
        lengths=torch.tensor([len(each) for each in features]),
        tags=tags,
        parents=parents,
        relations=relations,
        is_predicate=is_predicate,
        word_links=word_link_ids,
        predicates=predicates,
        words=words,
        frames=frames,
        links=link_ids,
        roles=role_ids,
        descriptions=list(descriptions),
        inventories=pad_sequence(inventories or [torch.tensor([-1])], True, padding_value=-1),
    )


def _positive(links: list[int]) -> list[int]:
    return [link if Link.NONE < link < Link.CIRCUMSTANCE else UNKNOWN for link in links]


def _targets(example: Example, frame: Frame, kept: list[str]) -> tuple[list[int], list[int]]:
    links = [Link.NONE if frame.links_are_complete else UNKNOWN] * len(example.words)
    roles = [0] * len(example.words)
    for filler in frame.fillers:
        for head in heads_of(example, filler.span):
            links[head] = filler.link
            roles[head] = kept.index(filler.role) + 1 if filler.role in kept else 0
    return links, roles
