"""Words of the corpus: sampling them, grouping them by meaning, and pointing at them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from htr_core.documents import Document, Span
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import EncodedCorpus

_SCRAMBLER = np.uint64(0x9E3779B97F4A7C15)


class Use(NamedTuple):
    """A word or phrase in its document. The span is code points, end exclusive."""

    document: Document
    span: Span


def use_of(corpus: EncodedCorpus, word: int) -> Use:
    return Use(corpus.documents[corpus.document_of[word]], corpus.span(word, word))


def lots_of(table: WordTable, words: Array) -> Array:
    """A number for each word that depends only on its sentence and its place there."""
    lots = _sentence_lots(table)[table.passage[words]] + table.span[words, 0].astype(np.uint64)
    scrambled: Array = lots * _SCRAMBLER
    return scrambled


def sample(table: WordTable, words: Array, limit: int) -> Array:
    """At most `limit` words, whatever the documents' order. A repeated sentence counts once."""
    _, firsts = np.unique(lots_of(table, words), return_index=True)
    return words[firsts[:limit]]


def most_typical(vectors: Array) -> Array:
    """The places of unit vectors, from the nearest to their mean to the farthest."""
    return np.argsort(-(vectors @ vectors.sum(0)), kind="stable")


def unit(vector: Array) -> Array:
    scaled: Array = vector / max(np.linalg.norm(vector), 1e-9)
    return scaled


def clusters(vectors: Array, likeness: float) -> list[Array]:
    """Places of unit vectors, in groups whose members' mean cosine is `likeness` or more."""
    if len(vectors) < 2:
        return [np.array([place]) for place in range(len(vectors))]
    labels = fcluster(linkage(vectors, "average", "cosine"), 1 - likeness, "distance")
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


@lru_cache(maxsize=2)
def _sentence_lots(table: WordTable) -> Array:
    return word_codes(table.texts).astype(np.uint64)
