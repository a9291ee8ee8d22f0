"""Annotated documents as a mark for each word, which is what taggers learn from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from htr_core.documents import Span
from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import EncodedCorpus

UNKNOWN = -1
"""The mark of a word that nobody has looked at."""


class Mark(IntEnum):
    OUTSIDE = 0
    BEGINS = 1
    INSIDE = 2


@dataclass(frozen=True)
class Lesson:
    table: WordTable
    marks: Array

    @classmethod
    def of(
        cls,
        corpus: EncodedCorpus,
        finished: Sequence[bool] | None = None,
        rejected: Iterable[tuple[int, Span]] = (),
    ) -> Self:
        """Events of any type count. Other words are outside if rejected, or in a finished document.

        By default every document is finished.
        """
        marks = np.full(len(corpus.words), Mark.OUTSIDE, np.int64)
        if finished is not None:
            marks[~np.array(finished, bool)[corpus.document_of]] = UNKNOWN
        for index, span in rejected:
            marks[corpus.words_in(index, span)] = Mark.OUTSIDE
        for index, document in enumerate(corpus.documents):
            for event in document.events:
                words = corpus.words_in(index, event.trigger)
                marks[words] = Mark.INSIDE
                marks[words[:1]] = Mark.BEGINS
        return cls(corpus.words, marks)

    @property
    def words(self) -> Array:
        """Those whose mark is known."""
        return np.flatnonzero(self.marks != UNKNOWN)

    @property
    def passages(self) -> Array:
        """Those with a word whose mark is known."""
        return np.unique(self.table.passage[self.words])

    @property
    def has_events(self) -> bool:
        return bool((self.marks > Mark.OUTSIDE).any())
