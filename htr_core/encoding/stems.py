"""Finding words and sentences by stem."""

import zlib
from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from htr_core.encoding.passages import passages_in
from htr_core.encoding.shards import Array
from htr_core.segmentation import spell_words, stem_of


def word_codes(words: Sequence[str]) -> Array:
    """Numbers that stand for words, the same in every process."""
    encoded = [word.encode(errors="surrogatepass") for word in words]
    return np.array([zlib.crc32(each) << 31 ^ zlib.adler32(each) for each in encoded], np.int64)


class StemIndex:
    """`stems` and `passages` hold each word's stem, and its passage's place in `texts`."""

    def __init__(self, texts: Sequence[str], stems: Array, passages: Array) -> None:
        self._texts = texts
        self._passages = passages
        self._order = np.argsort(stems, kind="stable")
        self._sorted = stems[self._order]
        self._lots = word_codes(texts)
        self.sample = lru_cache(maxsize=8192)(self._sample)

    @classmethod
    def of_sentences(cls, sentences: Sequence[str]) -> "StemIndex":
        """An index that needs no encoder, so that only a sample has to be encoded."""
        texts = [
            sentence[start:end]
            for sentence in sentences
            for start, end in passages_in(sentence, [(0, len(sentence))])
        ]
        stems = [[stem_of(word) for word in spell_words(text)] for text in texts]
        passages = np.repeat(np.arange(len(texts)), [len(each) for each in stems])
        return cls(texts, word_codes([stem for each in stems for stem in each]), passages)

    def words_with(self, stem: int) -> Array:
        first, end = (np.searchsorted(self._sorted, stem, side) for side in ("left", "right"))
        return self._order[first:end]

    def _sample(self, stems: tuple[int, ...], limit: int) -> tuple[str, ...]:
        """Sentences that hold every stem.

        Each text draws its own lot, so the order of the documents does not matter, and a sample
        of a sample is the same sample.
        """
        found = reduce(np.intersect1d, [self._passages[self.words_with(stem)] for stem in stems])
        _, firsts = np.unique(self._lots[found], return_index=True)
        return tuple(self._texts[passage] for passage in found[firsts[:limit]])
