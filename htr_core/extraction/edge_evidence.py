"""What speaks for an argument's span stopping at each word to the left and right of its head."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.encoding.tags import tag_ids
from htr_core.encoding.words import WordTable
from htr_core.extraction.phrases import Tree

REACH = 30
"""How many words a span may have on each side, with its head."""
BUCKETS = 1 << 15

_OUTWARD = np.array([-1, 1])[:, None]
_DISTANCES = [1, 2, 3, 4, 6, 9, 14]
_DIVIDERS = [tag_ids(*names.split()) for names in ("VERB AUX", "ADP SCONJ", "PUNCT", "CCONJ")]
_PHRASE, _NAME, _HEAD = 4.5, 2.0, 1.0


class HeadWords(NamedTuple):
    """Head words of arguments, each with its trigger and the name of its role."""

    words: Array
    triggers: Array
    roles: Sequence[str]


class Stops(NamedTuple):
    """Heads by sides by steps from the head. The other columns have a row for each `possible`."""

    possible: Array
    last_in: Array
    first_out: Array
    prior: Array
    """A logit that favours the phrase in the dependency tree."""
    traits: Array
    """Places among `BUCKETS` weights."""
    roles: Array
    """A code for the role's name."""


def stops_around(table: WordTable, heads: HeadWords) -> Stops:
    head, trigger = heads.words[:, None, None], heads.triggers[:, None, None]
    passage = table.passage[head]
    first, last = table.starts[passage], table.starts[passage] + table.sizes[passage] - 1
    steps = np.arange(REACH)
    wanted = head + _OUTWARD * steps
    inner, outer = wanted.clip(first, last), (wanted + _OUTWARD).clip(first, last)
    possible, at_end = inner == wanted, inner == outer

    def so_far(flags: Array) -> Array:
        counts: Array = np.cumsum(flags & (steps > 0), axis=-1).clip(max=2)
        return counts

    def outside(column: Array) -> Array:
        return np.where(at_end, -1, column[outer])

    def leaning(words: Array) -> Array:
        """Whether a word hangs from the far side of the head, within the span, or beyond it."""
        offset = (table.parent[words] - head) * _OUTWARD
        found: Array = np.digitize(offset, [0, 1]) + (offset > steps)
        return found

    is_phrase, is_name = (inner == each[:, :, None] for each in _tree_edges(table, heads))
    shape = is_phrase + 2 * is_name + 4 * (steps == 0)
    parent_steps = (table.parent[inner] - head) * _OUTWARD
    is_open = np.maximum.accumulate(np.where(steps > 0, parent_steps, 0), axis=-1) > steps
    tag, relation = table.tag[inner], table.relation[inner]
    traits = [
        (is_phrase,),
        (is_name,),
        (shape, table.tag[head]),
        (np.digitize(steps, _DISTANCES),),
        (tag, steps == 0),
        (outside(table.tag),),
        (tag, outside(table.tag)),
        (relation, leaning(inner), steps == 0),
        (outside(table.relation), leaning(outer)),
        (outside(table.relation), outside(table.tag), table.tag[head]),
        (table.lemma[inner], steps == 0),
        (outside(table.lemma),),
        (outside(table.lemma), so_far(np.isin(tag, _DIVIDERS[1]))),
        (_touches(table, inner, outer),),
        (is_open,),
        (so_far(parent_steps < 0),),
        (so_far(inner == trigger), outer == trigger),
        *((so_far(np.isin(tag, each)),) for each in _DIVIDERS),
    ]

    def flat(values: Array) -> Array:
        return np.array(np.broadcast_to(values, possible.shape)[possible], np.int64)

    side = flat(_OUTWARD)
    codes = np.array([zlib.crc32(name.casefold().encode()) for name in heads.roles], np.int64)
    roles = flat(codes[:, None, None])
    shared = [_bucket([side + 3 * kind, *map(flat, each)]) for kind, each in enumerate(traits)]
    prior = _PHRASE * is_phrase + _NAME * is_name + _HEAD * (steps == 0) - 0.1 * steps
    return Stops(
        possible,
        inner[possible],
        outer[possible],
        prior[possible].astype(np.float32),
        np.column_stack([*shared, *(_bucket([each, roles]) for each in shared)]),
        roles,
    )


def _tree_edges(table: WordTable, heads: HeadWords) -> tuple[Array, Array]:
    tree_of = lru_cache(maxsize=1)(lambda passage: Tree(table, passage))
    phrases, names = [], []
    for word, trigger in zip(heads.words.tolist(), heads.triggers.tolist(), strict=True):
        tree = tree_of(table.passage[word])
        phrases.append(tree.phrase(word, [trigger]))
        names.append(tree.name(word))
    return np.reshape(phrases, (-1, 2)), np.reshape(names, (-1, 2))


def _touches(table: WordTable, inner: Array, outer: Array) -> Array:
    left, right = np.minimum(inner, outer), np.maximum(inner, outer)
    touching: Array = table.span[left, 1] == table.span[right, 0]
    return touching


def _bucket(parts: list[Array]) -> Array:
    mixed = np.zeros(len(parts[0]), np.uint64)
    for part in parts:
        mixed = (mixed + part.astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
    return (mixed % np.uint64(BUCKETS)).astype(np.int64)
