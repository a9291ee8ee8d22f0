"""From each word's chances of each mark to possible events with their minimal extents."""

from typing import NamedTuple

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from htr_core.encoding.words import WordTable
from htr_core.timeml.lessons import Mark

_HYPHENS = word_codes(["-", "\u2010", "\u2011"])


class Extents(NamedTuple):
    """Runs of words that cover a table, so that they do not depend on a threshold."""

    bounds: Array
    """Each run's first word, and then the number of words."""
    scores: Array

    def runs(self, places: Array) -> Array:
        """First and last words."""
        return np.column_stack([self.bounds[places], self.bounds[places + 1] - 1])

    def places_of(self, words: Array) -> Array:
        return np.searchsorted(self.bounds, words, side="right") - 1


def find_extents(table: WordTable, chances: Array) -> Extents:
    """`chances` are words by marks. A hyphenated word, such as "cease-fire", stays whole."""
    in_event = 1 - chances[:, Mark.OUTSIDE]
    continues = (chances[1:].argmax(1) == Mark.INSIDE) & (in_event[:-1] > 0.5)
    begins = np.ones(len(table), bool)
    begins[1:] = ~(continues | _hyphenated(table)) | (table.passage[1:] != table.passage[:-1])
    firsts = np.flatnonzero(begins)
    return Extents(np.append(firsts, len(table)), np.maximum.reduceat(in_event, firsts))


def _hyphenated(table: WordTable) -> Array:
    """For each gap between words, whether it lies beside a lone hyphen that touches both sides."""
    is_hyphen = np.isin(table.lemma, _HYPHENS)
    touches = (table.span[1:, 0] == table.span[:-1, 1]) & (is_hyphen[1:] != is_hyphen[:-1])
    links = np.zeros(len(table), bool)
    links[1:-1] = is_hyphen[1:-1] & touches[1:] & touches[:-1]
    gaps: Array = links[1:] | links[:-1]
    return gaps
