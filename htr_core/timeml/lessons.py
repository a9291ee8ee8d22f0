"""Annotated documents as a mark for each word, which is what detectors learn from."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from htr_core.encoding.cache import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import Corpus

UNKNOWN = -1
"""The mark of a word that nobody has looked at."""


class Mark(IntEnum):
    OUTSIDE = 0
    BEGINS = 1
    INSIDE = 2


class Lesson(NamedTuple):
    table: WordTable
    marks: Array

    @classmethod
    def of_finished(cls, corpus: Corpus) -> "Lesson":
        """Events of any type count, and every other word is outside."""
        marks = np.full(len(corpus.words), Mark.OUTSIDE, np.int64)
        for index, document in enumerate(corpus.documents):
            for event in document.events:
                words = corpus.words_in(index, event.trigger)
                marks[words] = Mark.INSIDE
                marks[words[:1]] = Mark.BEGINS
        return cls(corpus.words, marks)
