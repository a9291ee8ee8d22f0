"""Clusters from several versions. Their names are arbitrary, so links are compared instead."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from htr_core.adjudication.questions import Hearing, Kind, Place, Subject
from htr_core.documents import Argument, Event


class Member(NamedTuple):
    """A merged event or argument, with the name of its cluster in each version that has it."""

    merged: Event | Argument
    place: Place
    subject: Subject
    clusters: dict[int, str | None]


def merge_clusters(hearing: Hearing, kind: Kind, members: Sequence[Member]) -> None:
    """Ask which earlier member each one is the same as, and set the merged clusters."""
    earlier: defaultdict[Place, dict[int, Place | None]] = defaultdict(dict)
    chains: defaultdict[tuple[int, str], set[Place]] = defaultdict(set)
    names: dict[Place, str] = {}
    for member in members:
        for side, name in member.clusters.items():
            earlier[member.place][side] = None
            if name:
                chains[side, name].add(member.place)
                names.setdefault(member.place, name)
    if not chains:
        return
    for (side, _), places in chains.items():
        for before, place in pairwise(sorted(places)):
            earlier[place][side] = before

    merged: dict[Place, str | None] = {}
    taken: set[str | None] = {None}
    for member in sorted(members, key=lambda each: each.place):
        antecedent, _ = hearing.ask(kind, member.subject, earlier[member.place])
        if member.place not in merged:
            name = merged[antecedent] if antecedent else names.get(member.place)
            while name and not antecedent and name in taken:
                name = f"{name}-{member.place.span[0]}"
            merged[member.place] = name
            taken.add(name)
        member.merged.cluster = merged[member.place]
