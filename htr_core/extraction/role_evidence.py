"""What speaks for a word filling each role of one type."""

import threading
from typing import NamedTuple

import numpy as np
import torch
from cachetools import LRUCache, cached
from torch import Tensor

from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.tags import Link, relation_ids, tag_ids
from htr_core.encoding.words import WordTable
from htr_core.extraction.mixing import Evidence, Mixing, mix
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.prototypes import descriptions_of, kinds_named, roles_key
from htr_core.extraction.scoring import (
    LINK_OF_GROUP,
    TYPES_REMEMBERED,
    best_by_group,
    best_by_label,
)
from htr_core.ontology import EventType

_MATCH_VOTE = 0.25
_KIND_VOTE = 10.0
_FAINT = 5e-4
"""Added to each probability, so that no one piece of evidence can veto the rest."""
_NAME = tag_ids("PROPN")
_CONJUNCT = relation_ids("conj")


class RoleVectors(NamedTuple):
    texts: list[str]
    counts: list[int]
    """How many of the texts each role has."""
    described: Tensor
    kinds: Tensor
    links: Tensor


@cached(
    LRUCache(TYPES_REMEMBERED),
    key=lambda event_type, reader: (reader.model.space, roles_key(event_type)),
    lock=threading.Lock(),
)
def encode_roles(event_type: EventType, reader: Reader) -> RoleVectors:
    roles = event_type.roles
    texts = [text for role in roles for text in descriptions_of(role)]
    return RoleVectors(
        texts,
        [len(descriptions_of(role)) for role in roles],
        reader.describe(texts),
        kinds_named(texts, reader),
        torch.tensor([LINK_OF_GROUP[role.group] for role in roles]),
    )


def role_evidence(
    table: WordTable, reader: Reader, pairs: Pairs, roles: RoleVectors
) -> tuple[Evidence, Tensor]:
    """Evidence for pairs by roles, and the description that matches each best."""
    matcher = reader.model.heads.matcher
    words, triggers = table.meanings(pairs.words), table.meanings(pairs.triggers)[pairs.owners]
    in_place, matched = best_by_label(
        matcher(pairs.direct.roles, roles.described, words, triggers), roles.counts
    )
    anywhere, _ = best_by_label(matcher(pairs.alone.roles, roles.described, words), roles.counts)
    kind, _ = best_by_label(words @ roles.kinds.T, roles.counts)
    is_participant = roles.links == Link.PARTICIPANT
    # Which role is asked apart from whether there is one: the matcher is often sure of the wrong
    # role when a description views the event from another side, and then the kind corrects it.
    votes = _MATCH_VOTE * (in_place + anywhere) + _KIND_VOTE * kind * is_participant
    return {
        "share among roles": (votes.softmax(1) + _FAINT).log(),
        "some role anywhere": (anywhere.logsumexp(1, keepdim=True).sigmoid() + _FAINT).log(),
        "kind": kind,
        "link": (pairs.direct.links.softmax(1)[:, roles.links] + _FAINT).log(),
        "link anywhere": (pairs.alone.links.softmax(1)[:, roles.links] + _FAINT).log(),
        "distance": pairs.edges.float().log1p()[:, None],
        "name": _column(np.isin(table.tag[pairs.words], _NAME)),
        "event": _column(table.predicate_logit[pairs.words]).sigmoid(),
    }, matched


def role_logits(mixing: Mixing, evidence: Evidence, roles: RoleVectors) -> Tensor:
    """Time and Place come from the labeller; the other roles, from their descriptions."""
    return torch.where(
        roles.links == Link.PARTICIPANT,
        mix(mixing["participant"], evidence),
        mix(mixing["time and place"], evidence),
    )


def rivalry_evidence(table: WordTable, pairs: Pairs, logits: Tensor) -> Evidence:
    """A role mostly has one filler, unless several are joined by "and"."""
    owners = torch.from_numpy(pairs.owners).long()
    best = best_by_group(logits, owners, len(pairs.triggers))[owners]
    keys, wanted = (pairs.owners * len(table) + w for w in (pairs.words, table.parent[pairs.words]))
    first = np.searchsorted(keys, wanted).clip(max=max(len(keys) - 1, 0))
    is_joined = np.isin(table.relation[pairs.words], _CONJUNCT) & (keys[first] == wanted)
    return {
        "own": logits,
        "outdone": (logits < best).float(),
        "first conjunct": logits[first].sigmoid() * _column(is_joined),
    }


def _column(values: Array) -> Tensor:
    return torch.from_numpy(values).float()[:, None]
