"""An event type's definition as vectors: its anchors in context, descriptions and examples."""

import threading
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import torch
from cachetools import LRUCache
from torch import Tensor
from torch.nn.functional import normalize

from htr_core.encoding.descriptions import kind_words
from htr_core.encoding.heads import MEANING_WIDTH
from htr_core.encoding.reader import Reader
from htr_core.encoding.stems import StemIndex
from htr_core.extraction.anchors import Anchor, anchors_of, label_words
from htr_core.extraction.phrases import trigger_head
from htr_core.extraction.scoring import TYPES_REMEMBERED
from htr_core.extraction.senses import (
    CONTEXTS_PER_ANCHOR,
    anchor_vectors,
    eventiveness,
    sentences_for,
    uncommon_stems,
)
from htr_core.ontology import EventType, Role, parse_example

_DESCRIPTION_WEIGHT = 0.7
"""What the type's description, and all its roles' together, count for beside one anchor."""
_USUAL_TIGHTNESS = 0.5
"""It counts as one more anchor, or a lone anchor under an odd name would match any verb."""


@dataclass(frozen=True, eq=False)
class TypeVectors:
    """Vectors have unit length."""

    anchors: list[Anchor]
    anchor_vectors: Tensor
    uncommon_stems: Tensor
    description: Tensor
    centroid: Tensor
    tightness: float
    """How near an anchor lies to the others: what a true trigger can be expected to score."""
    kinds: Tensor
    """For each participant role, the kind of thing that its descriptions name."""
    examples: Tensor
    counter_examples: Tensor


_encoded: LRUCache[Hashable, TypeVectors] = LRUCache(TYPES_REMEMBERED)
_lock = threading.Lock()


def encode_types(types: list[EventType], contexts: StemIndex, reader: Reader) -> list[TypeVectors]:
    """Only what changed is encoded: the same definition and contexts give the same object."""
    keys = [_key(event_type, contexts, reader) for event_type in types]
    with _lock:
        known = {key: _encoded[key] for key in keys if key in _encoded}
    new = {key: each for key, each in zip(keys, types, strict=True) if key not in known}
    if len(new) > 1:  # One large batch is far cheaper than many small ones.
        reader.read_definitions([t for e in new.values() for t in _texts(e, contexts)])
    known |= {key: _encode_type(each, contexts, reader) for key, each in new.items()}
    with _lock:
        _encoded.update(known)
    return [known[key] for key in keys]


def descriptions_of(role: Role) -> list[str]:
    return role.descriptions or [f"The {' '.join(label_words(role.name)) or role.name}."]


def kinds_named(descriptions: list[str], reader: Reader) -> Tensor:
    """For each role description, the meaning of the kind of thing that it opens with."""
    table = reader.read_definitions(descriptions)
    kinds = torch.zeros(len(descriptions), MEANING_WIDTH)
    for passage in range(len(descriptions)):
        words = table.words_in(passage)
        places = [at for kind in kind_words([*map(table.spelling, words)]) for at in kind]
        kinds[passage] = table.meanings(words[places]).sum(0)
    return normalize(kinds)


def roles_key(event_type: EventType) -> Hashable:
    """All that the model reads of a type's roles."""
    return tuple((role.name, role.group, *role.descriptions) for role in event_type.roles)


def _key(event_type: EventType, contexts: StemIndex, reader: Reader) -> Hashable:
    anchors = tuple(anchors_of(event_type))
    return (
        reader.model.space,
        anchors,
        tuple(contexts.sample(anchor.stems, CONTEXTS_PER_ANCHOR) for anchor in anchors),
        _description(event_type),
        roles_key(event_type),
        tuple(event_type.examples),
        tuple(event_type.counter_examples),
    )


def _texts(event_type: EventType, contexts: StemIndex) -> list[str]:
    return [
        _description(event_type),
        *(text for role in event_type.roles for text in descriptions_of(role)),
        *(text for each in anchors_of(event_type) for text in sentences_for(each, contexts)),
    ]


def _encode_type(event_type: EventType, contexts: StemIndex, reader: Reader) -> TypeVectors:
    anchors = anchors_of(event_type)
    description = _action([_description(event_type)], reader)
    described = description + _action(_participants(event_type), reader)
    examples = _marked(event_type.examples, reader)
    counter_examples = _marked(event_type.counter_examples, reader)
    guide = described + examples.sum(0)
    vectors = anchor_vectors(anchors, contexts, reader, guide, counter_examples)
    others = normalize(vectors.sum(0) - vectors + description)
    return TypeVectors(
        anchors,
        vectors,
        uncommon_stems(anchors),
        description,
        normalize(vectors.sum(0) + _DESCRIPTION_WEIGHT * described, dim=0),
        (float((vectors * others).sum()) + _USUAL_TIGHTNESS) / (len(anchors) + 1),
        _kinds(event_type, reader),
        examples,
        counter_examples,
    )


def _description(event_type: EventType) -> str:
    return event_type.description or " ".join(label_words(event_type.name)) or event_type.name


def _participants(event_type: EventType) -> list[str]:
    return [text for role in event_type.roles if not role.group for text in descriptions_of(role)]


def _action(texts: list[str], reader: Reader) -> Tensor:
    """What the texts say happens. Zero if there are none."""
    table = reader.read_definitions(texts)
    weights = eventiveness(table.predicate_logit)
    return normalize(weights @ table.meanings(np.arange(len(table))), dim=0)


def _kinds(event_type: EventType, reader: Reader) -> Tensor:
    counts = [len(descriptions_of(role)) for role in event_type.roles if not role.group]
    kinds = kinds_named(_participants(event_type), reader)
    roles = torch.arange(len(counts)).repeat_interleave(torch.tensor(counts, dtype=torch.long))
    return normalize(torch.zeros(len(counts), MEANING_WIDTH).index_add(0, roles, kinds))


def _marked(examples: list[str], reader: Reader) -> Tensor:
    """The meaning of the starred trigger in each example."""
    parsed = [parse_example(example) for example in examples]
    table = reader.read_definitions([text for text, _ in parsed])
    heads = []
    for passage, (_, (start, end)) in enumerate(parsed):
        words = table.words_in(passage)
        starred = words[(table.span[words, 0] < end) & (table.span[words, 1] > start)]
        heads += [trigger_head(table, starred)] if len(starred) else []
    return table.meanings(np.array(heads, np.int64))
