"""Moves between documents' code-point offsets and rows of the word table."""

from collections.abc import Sequence

import numpy as np

from htr_core.documents import Document, Span
from htr_core.encoding.hub import Progress
from htr_core.encoding.passages import passages_in
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.errors import InputError
from htr_core.segmentation import with_sentences


class EncodedCorpus:
    def __init__(
        self, documents: Sequence[Document], reader: Reader, progress: Progress | None = None
    ) -> None:
        self.documents = [with_sentences(document) for document in documents]
        passages = [
            (index, span)
            for index, document in enumerate(self.documents)
            for span in passages_in(document.text, document.sentences or [])
        ]
        texts = [self.documents[index].quote(span) for index, span in passages]
        self.words = reader.read(texts, progress)
        passage = self.words.passage
        self.document_of: Array = np.array([index for index, _ in passages], np.int32)[passage]
        offsets = np.array([span[0] for _, span in passages], np.int32)
        self._spans: Array = self.words.span + offsets[passage, None]
        self._first_words = np.searchsorted(self.document_of, np.arange(len(documents) + 1))

    def span(self, first: int, last: int) -> Span:
        """The offsets of a run of words, `last` included."""
        return self._spans.item(first, 0), self._spans.item(last, 1)

    def spans(self, runs: Array) -> Array:
        """`span` for many rows of first and last words."""
        return np.column_stack([self._spans[runs[:, 0], 0], self._spans[runs[:, 1], 1]])

    def words_in(self, document: int, span: Span) -> Array:
        """The words that a span touches. There are none in white space or between sentences."""
        first, end = self._first_words[document : document + 2]
        start = np.searchsorted(self._spans[first:end, 1], span[0], side="right")
        return np.arange(first + start, first + np.searchsorted(self._spans[first:end, 0], span[1]))

    def words_at(self, document: int, span: Span) -> Array:
        """The words of a span that a person marked."""
        words = self.words_in(document, span)
        if not len(words):
            raise InputError(
                f"In the document {self.documents[document].id!r}, the span {list(span)} holds no "
                "word of any sentence. Check its offsets, and those of the document's sentences."
            )
        return words
