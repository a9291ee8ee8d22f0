"""From each word's chances of each mark to events with their minimal extents."""

from typing import NamedTuple

import numpy as np

from htr_core.encoding.cache import Array
from htr_core.encoding.stems import word_codes
from htr_core.encoding.words import WordTable
from htr_core.extraction.phrases import trigger_head
from htr_core.timeml.lessons import Mark

_HYPHENS = word_codes(["-", "\u2010", "\u2011"])


class Extents(NamedTuple):
    """Every word belongs to one run, whatever the threshold."""

    runs: Array
    """First and last words."""
    chances: Array

    def heads(self, table: WordTable, rows: Array) -> Array:
        firsts, lasts = self.runs[rows].T
        heads: Array = firsts.copy()
        for at in np.flatnonzero(lasts > firsts):
            heads[at] = trigger_head(table, np.arange(firsts[at], lasts[at] + 1))
        return heads


def find_extents(table: WordTable, chances: Array) -> Extents:
    """`chances` are words by marks. A hyphenated word, such as "cease-fire", stays whole."""
    if not len(table):
        return Extents(np.zeros((0, 2), np.int64), np.zeros(0, np.float32))
    in_event = 1 - chances[:, Mark.OUTSIDE]
    continues = (chances[1:].argmax(1) == Mark.INSIDE) & (in_event[:-1] > 0.5)
    joined = (continues | _hyphenated(table)) & (table.passage[1:] == table.passage[:-1])
    firsts = np.flatnonzero(np.append(True, ~joined))
    lasts = np.append(firsts[1:], len(table)) - 1
    return Extents(np.column_stack([firsts, lasts]), np.maximum.reduceat(in_event, firsts))


def _hyphenated(table: WordTable) -> Array:
    """For each gap between words, whether it lies beside a lone hyphen that touches both sides."""
    is_hyphen = np.isin(table.lemma, _HYPHENS)
    touches = (table.span[1:, 0] == table.span[:-1, 1]) & (is_hyphen[1:] != is_hyphen[:-1])
    links = np.zeros(len(table), bool)
    links[1:-1] = is_hyphen[1:-1] & touches[1:] & touches[:-1]
    gaps: Array = links[1:] | links[:-1]
    return gaps
