"""Train, development and test parts, by document, with duplicates kept on one side."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from htr_core.corpora.duplicates import NO_MATCH, Fingerprints, Indices, find_matches
from htr_core.documents import Document
from htr_core.errors import HtrError
from htr_core.segmentation import sentences_of

PARTS = ("train", "dev", "test")
_COPIED = 0.8  # of its sentences, for a document to be a copy of another

Shares = tuple[float, float, float]


@dataclass(frozen=True)
class Split:
    part_of: dict[str, str]
    """By document id, one of PARTS."""
    sizes: dict[str, int]
    notes: list[str]


def split_documents(
    documents: Iterable[Document],
    shares: Shares = (80, 10, 10),
    seed: int = 0,
    held_out: Container[str] = (),
) -> Split:
    """Read the documents once, keeping no text. The shares are relative, and count documents.

    Copies always stay together. So do documents that share or nearly share a sentence, unless
    that would tie more than half of them together, as a footer on every page would.
    The ids in `held_out` go to the test part with their duplicates, whatever its share.
    """
    if not (all(0 <= share < math.inf for share in shares) and any(shares)):
        raise HtrError("Give three shares of 0 or more, and not all 0, such as 80, 10 and 10.")
    ids: list[str] = []
    owners: list[int] = []

    def sentences() -> Iterator[str]:
        for place, document in enumerate(documents):
            ids.append(document.id)
            for span in sentences_of(document):
                owners.append(place)
                yield document.quote(span)

    prints = Fingerprints(sentences())
    matches = find_matches(prints, prints)
    tied = DisjointSet(range(len(ids)))
    for copy, original in _copies(owners, prints.digests, matches.same):
        tied.merge(copy, original)
    for holders in (*_holders(owners, matches.same), *_holders(owners, matches.either)):
        roots = {tied[each] for each in holders}
        if sum(map(tied.subset_size, roots)) <= max(2, len(ids) // 2):
            for root in roots:
                tied.merge(root, holders[0])

    groups = [sorted(ids[each] for each in group) for group in tied.subsets()]
    groups.sort(key=lambda group: sha256(ascii((seed, group[0])).encode()).digest())
    dealt = _deal(groups, dict(zip(PARTS, shares, strict=True)), held_out)
    part_of = {name: part for part in PARTS for group in dealt[part] for name in group}
    sizes = {part: sum(map(len, dealt[part])) for part in PARTS}
    crossing = sum(
        other != NO_MATCH and part_of[ids[owner]] != part_of[ids[owners[other]]]
        for owner, other in zip(owners, matches.either.tolist(), strict=True)
    )
    empty = [part for part, share in zip(PARTS, shares, strict=True) if share and not sizes[part]]
    return Split(part_of, sizes, list(_notes(groups, crossing, empty)))


def _copies(owners: list[int], digests: Indices, same: Indices) -> Iterator[tuple[int, int]]:
    contents: defaultdict[int, list[int]] = defaultdict(list)
    taken: Counter[tuple[int, int]] = Counter()
    for owner, digest, first in zip(owners, digests.tolist(), same.tolist(), strict=True):
        contents[owner].append(digest)
        if first != NO_MATCH:
            taken[owner, owners[first]] += 1
    originals: dict[frozenset[int], int] = {}
    for owner, content in contents.items():
        yield owner, originals.setdefault(frozenset(content), owner)
    for pair, sentences in taken.items():
        if sentences >= _COPIED * max(len(contents[each]) for each in pair):
            yield pair


def _holders(owners: list[int], earlier: Indices) -> list[tuple[int, ...]]:
    """Sets of documents with a sentence in common. Few that share much come first."""
    origins = earlier.tolist()
    holders: defaultdict[int, set[int]] = defaultdict(set)
    for sentence in np.flatnonzero(earlier != NO_MATCH).tolist():
        other = origins[sentence]
        origins[sentence] = origin = other if origins[other] == NO_MATCH else origins[other]
        holders[origin] |= {owners[sentence], owners[origin]}
    shared = Counter(tuple(sorted(each)) for each in holders.values())
    return sorted(shared, key=lambda each: len(each) / shared[each])


def _deal(
    groups: list[list[str]], shares: dict[str, float], held_out: Container[str]
) -> dict[str, list[list[str]]]:
    """Each smaller part takes the first groups that fit it, and the largest takes the rest."""
    largest = max(PARTS, key=lambda part: shares[part])
    documents_per_share = sum(map(len, groups)) / sum(shares.values())
    dealt: dict[str, list[list[str]]] = {part: [] for part in PARTS}
    free: list[list[str]] = []
    for group in groups:
        (dealt["test"] if any(name in held_out for name in group) else free).append(group)
    for part in (each for each in reversed(PARTS) if each != largest and shares[each]):
        room = round(documents_per_share * shares[part]) - sum(map(len, dealt[part]))
        if not dealt[part]:
            room = max(room, min(map(len, free), default=0))
        offered, free = free, []
        for group in offered:
            is_last_for_largest = not free and group is offered[-1]
            if len(group) <= room and not is_last_for_largest:
                dealt[part].append(group)
                room -= len(group)
            else:
                free.append(group)
    dealt[largest] += free
    return dealt


def _notes(groups: list[list[str]], crossing: int, empty: list[str]) -> Iterator[str]:
    if kept := sum(len(group) for group in groups if len(group) > 1):
        yield f"{kept:,} documents share sentences with others, and were kept on the same side."
    if crossing:
        yield (
            f"Sentences that still stand in two parts, or nearly: {crossing:,}. They are so "
            "widespread that keeping them on one side would tie most documents together."
        )
    for part in empty:
        yield f"The {part} part is empty: too few documents differ from each other."
