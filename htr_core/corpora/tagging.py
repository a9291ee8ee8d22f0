"""Each document's words and their parts of speech: its own where it has them, else the model's."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

import htr_core
from htr_core.corpora.corpus import Progress
from htr_core.documents import Document, Span
from htr_core.encoding.tags import TAGS
from htr_core.segmentation import split_words

PARTS_OF_SPEECH = ("verb", "noun", "adjective", "pronoun", "other")
VERB, NOUN, ADJECTIVE, PRONOUN, OTHER = range(len(PARTS_OF_SPEECH))
# How the tags of the Penn Treebank and of Universal Dependencies begin.
_PREFIXES = {
    VERB: ("VB", "VERB", "AUX"),
    NOUN: ("NN", "NOUN", "PROPN"),
    ADJECTIVE: ("JJ", "ADJ"),
    PRONOUN: ("PRP", "WP", "WDT", "PRON"),
}


@dataclass(frozen=True)
class Words:
    """The words of one document, in order."""

    starts: Sequence[int]
    ends: Sequence[int]
    parts_of_speech: bytes

    def within(self, span: Span) -> range:
        """The places of the words that a span touches."""
        return range(bisect_right(self.ends, span[0]), bisect_left(self.starts, span[1]))

    def head(self, span: Span) -> int | None:
        """A span's first verb, noun or adjective, or else its first word."""
        touched = self.within(span)
        content = (word for word in touched if self.parts_of_speech[word] <= ADJECTIVE)
        return next(content, touched[0] if touched else None)

    def part_of_speech(self, span: Span) -> str:
        head = self.head(span)
        return PARTS_OF_SPEECH[OTHER if head is None else self.parts_of_speech[head]]


def word_spans(document: Document) -> list[Span]:
    return document.tokens or split_words(document.text)


def has_own_tags(document: Document) -> bool:
    return bool(document.tokens) and len(document.pos or ()) == len(document.tokens or ())


def own_words(document: Document) -> Words:
    """With no model. In a document without tags, every word is `other`."""
    spans = word_spans(document)
    starts, ends = (array("i", (span[edge] for span in spans)) for edge in (0, 1))
    tags = document.pos if document.pos and has_own_tags(document) else [""] * len(spans)
    return Words(starts, ends, bytes(map(_coarse, tags)))


def tagged_words(documents: Sequence[Document], progress: Progress) -> list[Words]:
    """The model is loaded only if some document lacks tags, or their tag set is unknown."""
    words = [own_words(document) for document in documents]
    is_known = any(part != OTHER for each in words for part in each.parts_of_speech)
    untagged = [at for at, each in enumerate(documents) if not (is_known and has_own_tags(each))]
    if not untagged:
        return words
    step = partial(progress, "Tagging sentences")
    encoded = htr_core.analyze([documents[place] for place in untagged], progress=step).corpus
    coarse = np.array([_coarse(tag) for tag in TAGS], np.int8)[encoded.words.tag]
    for index, place in enumerate(untagged):
        rows = encoded.words_in(index, (0, len(documents[place].text)))
        if len(rows):
            ends = encoded.spans(np.column_stack([rows, rows]))[:, 1]
            nearest = np.searchsorted(ends, words[place].starts, side="right")
            parts = coarse[rows[nearest.clip(max=len(rows) - 1)]]
            words[place] = replace(words[place], parts_of_speech=parts.tobytes())
    return words


@cache
def _coarse(tag: str) -> int:
    return next((part for part, starts in _PREFIXES.items() if tag.startswith(starts)), OTHER)
