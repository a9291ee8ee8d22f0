"""What an edit did to one type's hits. Arguments are found only for the rows that are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from htr_core import Document, Event, Ontology
from htr_core.documents import Span
from ontology_editor.comparison import RoleChange, compare, compare_roles
from ontology_editor.findings import Findings, find, find_with_near_misses

if TYPE_CHECKING:
    from htr_core import Analysis

PAGE_SIZE = 15
ROLE_SAMPLE = 50
"""The surest hits, whose arguments are compared when roles change."""

View = Literal["all", "gained", "lost", "moved", "roles", "near"]
Change = Literal["gained", "lost", "moved in", "moved out"]


class Setting(NamedTuple):
    """All that decides what is suggested."""

    ontology: Ontology
    threshold: float


class Place(NamedTuple):
    word: int
    document: int
    span: Span


@dataclass(frozen=True)
class Row:
    place: Place
    document: Document
    event: Event | None
    """None unless the word is now a hit or a near miss of this type."""
    is_hit: bool
    change: Change | None
    other_type: str
    """The name of the type that it moved from or to."""
    role_changes: list[RoleChange]


class Preview:
    def __init__(self, analysis: "Analysis", type_id: str, before: Setting, after: Setting) -> None:
        self._type_id, self._threshold = type_id, after.threshold
        found = find_with_near_misses(analysis, *after)
        self._candidates = found.of_type(type_id)
        self.old_hits, self.new_hits = find(analysis, *before), found.above(after.threshold)
        self.hits = self._candidates.above(after.threshold)
        self.everywhere = compare(self.old_hits, self.new_hits)
        self.effect = self.everywhere.of_type(type_id)
        self.role_changes = self._compare_roles()
        words = self.hits.triggers.words
        self.views: dict[View, Findings] = {
            "gained": self.effect.gained,
            "lost": self.effect.lost,
            "moved": self.effect.moved_to,
            "roles": self.hits.only(np.isin(words, list(self.role_changes))),
            "near": self._candidates.only(self._candidates.triggers.scores < after.threshold),
        }

    def page(self, view: View, number: int) -> tuple[list[Place], int, int]:
        """A page's places, its number from 0 once brought into range, and how many pages exist.

        The view of all hits begins with whatever changed.
        """
        if view == "all":
            lists = [
                *(self.views[each] for each in ("gained", "moved", "lost", "roles")),
                self.hits,
            ]
        else:
            lists = [self.views[view]]
        columns = [each.surest_first().triggers for each in lists]
        words = np.concatenate([each.words for each in columns])
        order = np.sort(np.unique(words, return_index=True)[1])
        pages = max(1, -(-len(order) // PAGE_SIZE))
        number = min(number, pages - 1)
        rows = order[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        documents = np.concatenate([each.documents for each in columns])[rows].tolist()
        spans = map(tuple, np.concatenate([each.spans for each in columns])[rows].tolist())
        return list(map(Place, words[rows].tolist(), documents, spans)), number, pages

    def rows(self, places: Sequence[Place]) -> list[Row]:
        words = [place.word for place in places]
        shown = self._candidates.only(np.isin(self._candidates.triggers.words, words))
        events = dict(zip(shown.triggers.words.tolist(), shown.events(), strict=True))
        hits = shown.above(self._threshold).triggers.words.tolist()
        return [
            Row(
                place,
                shown.analysis.documents[place.document],
                events.get(place.word),
                place.word in hits,
                *self._change_of(place.word),
                self.role_changes.get(place.word, []),
            )
            for place in places
        ]

    def _change_of(self, word: int) -> tuple[Change | None, str]:
        effect = self.effect
        for row in np.flatnonzero(effect.moved_to.triggers.words == word).tolist():
            if effect.moved_to.type_at(row).id == self._type_id:
                return "moved in", effect.moved_from.type_at(row).name
            return "moved out", effect.moved_to.type_at(row).name
        if word in effect.gained.triggers.words:
            return "gained", ""
        return "lost" if word in effect.lost.triggers.words else None, ""

    def _compare_roles(self) -> dict[int, list[RoleChange]]:
        old, new = self.old_hits.of_type(self._type_id), self.hits
        if not len(old) or not len(new) or old.type_at(0).roles == new.type_at(0).roles:
            return {}
        kept = new.only(np.isin(new.triggers.words, old.triggers.words))
        sample = kept.surest_first().triggers.words[:ROLE_SAMPLE]
        old, new = (each.only(np.isin(each.triggers.words, sample)) for each in (old, new))
        changes = zip(new.triggers.words.tolist(), compare_roles(old, new), strict=True)
        return {word: changed for word, changed in changes if changed}
