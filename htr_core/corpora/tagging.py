"""Each document's words and their parts of speech: its own where it has them, else the model's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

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

    spans: NDArray[np.int32]
    parts_of_speech: NDArray[np.int8]

    def within(self, span: Span) -> range:
        """The places of the words that a span touches."""
        first = np.searchsorted(self.spans[:, 1], span[0], side="right")
        return range(first, np.searchsorted(self.spans[:, 0], span[1]))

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
    spans = np.array(word_spans(document), np.int32, order="F").reshape(-1, 2)
    if not has_own_tags(document):
        return Words(spans, np.full(len(spans), OTHER, np.int8))
    return Words(spans, np.array([_coarse(tag) for tag in document.pos or ()], np.int8))


def tagged_words(documents: Sequence[Document], progress: Progress) -> list[Words]:
    """The model is loaded only if some document lacks tags."""
    words = [own_words(document) for document in documents]
    untagged = [place for place, document in enumerate(documents) if not has_own_tags(document)]
    if not untagged:
        return words
    step = partial(progress, "Tagging sentences")
    encoded = htr_core.analyze([documents[place] for place in untagged], progress=step).corpus
    coarse = np.array([_coarse(tag) for tag in TAGS], np.int8)[encoded.words.tag]
    for index, place in enumerate(untagged):
        rows = encoded.words_in(index, (0, len(documents[place].text)))
        if len(rows):
            ends = encoded.spans(np.column_stack([rows, rows]))[:, 1]
            nearest = np.searchsorted(ends, words[place].spans[:, 0], side="right")
            words[place].parts_of_speech[:] = coarse[rows[nearest.clip(max=len(rows) - 1)]]
    return words


@cache
def _coarse(tag: str) -> int:
    return next((part for part, starts in _PREFIXES.items() if tag.startswith(starts)), OTHER)
