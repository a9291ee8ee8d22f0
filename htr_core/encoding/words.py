"""Encoded passages as one table with a row for each word."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from torch import Tensor

from htr_core.encoding.model import unpack_directions, unpack_states
from htr_core.encoding.shards import Array, Entry
from htr_core.encoding.stems import StemIndex


class Rows:
    """The rows of several cache entries, end to end. Wide columns stay on disk until taken."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._shards = list(dict.fromkeys(entry.shard for entry in entries))
        place = {shard: index for index, shard in enumerate(self._shards)}
        self._shard_of = np.array([place[entry.shard] for entry in entries], np.int32)
        self._first_row = np.array([entry.first_row for entry in entries], np.int64)
        self.sizes = np.array([entry.rows for entry in entries], np.int64)
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.passage: Array = np.repeat(np.arange(len(entries), dtype=np.int32), self.sizes)

    def __len__(self) -> int:
        return len(self.passage)

    def take(self, column: str, rows: Array) -> Array:
        passages = self.passage[rows]
        shards = self._shard_of[passages]
        within = rows - self.starts[passages] + self._first_row[passages]
        sample = self._shards[0].columns[column]
        taken = np.empty((len(rows), *sample.shape[1:]), sample.dtype)
        order = np.argsort(shards, kind="stable")
        present, firsts = np.unique(shards[order], return_index=True)
        for shard, group in zip(present, np.split(order, firsts[1:]), strict=False):
            taken[group] = self._shards[shard].columns[column][within[group]]
        return taken

    def rows_of(self, passages: Array) -> tuple[Array, Array]:
        """Every row of the given passages, and for each its passage's place among them."""
        owners = np.repeat(np.arange(len(passages)), self.sizes[passages])
        shift = self.starts[passages] - (np.cumsum(self.sizes[passages]) - self.sizes[passages])
        return np.arange(len(owners)) + shift[owners], owners


class WordTable(Rows):
    """A word is its row number. `span` counts code points from the start of its passage."""

    def __init__(self, texts: Sequence[str], entries: Sequence[Entry]) -> None:
        super().__init__(entries)
        self.texts = texts
        every = np.arange(len(self))
        self.span = self.take("span", every)
        self.lemma = self.take("lemma", every)
        self.stem = self.take("stem", every)
        self.tag = self.take("tag", every)
        self.relation = self.take("relation", every)
        self.parent: Array = self.take("parent", every) + self.starts[self.passage]
        self.predicate_logit: Array = self.take("predicate", every).astype(np.float32)

    @cached_property
    def stems(self) -> StemIndex:
        return StemIndex(self.texts, self.stem, self.passage)

    def meanings(self, words: Array) -> Tensor:
        """Unit vectors of what the words mean in their sentences."""
        return unpack_directions(self.take("meaning", words))

    def states(self, words: Array) -> Tensor:
        return unpack_states(self.take("state", words))

    def words_in(self, passage: int) -> Array:
        return np.arange(self.starts[passage], self.starts[passage] + self.sizes[passage])

    def spelling(self, word: int) -> str:
        return self.texts[int(self.passage[word])][self.span[word, 0] : self.span[word, 1]]
