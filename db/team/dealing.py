"""Shares documents out evenly, among people and among pairs of them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Overlap:
    percent: int
    """Of the documents, those that go to several people."""
    people: int
    """How many get each of those."""


def deal(
    holders: Mapping[int, Collection[int]], layer_ids: Sequence[int], overlap: Overlap
) -> dict[int, list[int]]:
    """The new layers of each document. `holders` gives, in order, those that have it already.

    Shared documents are spread from the first one on, so that agreement can be measured early.
    """
    size = len(holders)
    shared = max(round(size * overlap.percent / 100), 1) if overlap.percent else 0
    load: Counter[int] = Counter()
    together: Counter[tuple[int, int]] = Counter()
    wanted = {
        document_id: overlap.people if place * shared % size < shared else 1
        for place, document_id in enumerate(holders)
    }
    dealt: dict[int, list[int]] = {document_id: [] for document_id in holders}
    # The shared ones first. Dealt in turn with the rest, they would go to the same few pairs.
    for document_id in sorted(holders, key=lambda each: -wanted[each]):
        free = [each for each in layer_ids if each not in holders[document_id]]
        chosen = dealt[document_id]
        while free and len(chosen) < wanted[document_id]:
            *_, taker = min(
                (load[each], sum(together[each, other] for other in chosen), each) for each in free
            )
            together.update(pair for other in chosen for pair in ((taker, other), (other, taker)))
            load[taker] += 1
            free.remove(taker)
            chosen.append(taker)
    return dealt
