"""Sentences that are the same or nearly so, found in time that grows as their number does.

Two sentences are the same if they differ only in letter case and white space. They are nearly the
same if most of their pairs of adjacent words are. MinHash proposes those, and each is checked.
"""

import re
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

NEARLY = 0.7
"""The Dice coefficient of word pairs. One word may differ in six, and three in twenty."""
MUCH_OVERLAP = 0.05
"""The share of sentences from which repeating them distorts a figure."""
NO_MATCH = -1
_BANDS = 16  # of two hashes each, which propose 99.6% of the pairs at that coefficient
_PAIR_HASHES = 2**31 - 1
_WORD = re.compile(r"\w+")

Indices = NDArray[np.int64]


class Fingerprints:
    """What is kept of sentences to compare them: about 350 bytes each, and no text."""

    def __init__(self, sentences: Iterable[str]) -> None:
        digests, hashes, ends = bytearray(), array("i"), array("q", [0])
        for sentence in sentences:
            folded = sentence.casefold()
            digests += blake2b(ascii("".join(folded.split())).encode(), digest_size=8).digest()
            pairs = pairwise(["", *_WORD.findall(folded), ""])
            hashes.extend(sorted({crc32(f"{a} {b}".encode()) % _PAIR_HASHES for a, b in pairs}))
            ends.append(len(hashes))
        self.digests: Indices = np.frombuffer(digests, np.int64)
        self.sizes: Indices = np.diff(ends)
        self.pairs = sparse.csr_array(
            (np.ones(len(hashes), bool), np.asarray(hashes), np.asarray(ends)),
            shape=(len(self), _PAIR_HASHES),
        )

    def __len__(self) -> int:
        return len(self.digests)

    @cached_property
    def bands(self) -> Indices:
        """A row of keys for each band. Sentences that are alike have the same key in some."""
        keys = np.zeros((_BANDS, len(self)), np.uint64)
        hashes = self.pairs.indices.astype(np.uint64)
        salts = np.random.default_rng(0).integers(2**64, size=(_BANDS, 2, 2), dtype=np.uint64)
        for key, band in zip(keys, salts, strict=True):
            for factor, shift in band:
                key ^= np.minimum.reduceat(hashes * factor + shift, self.pairs.indptr[:-1])
        return keys.view(np.int64)


@dataclass(frozen=True)
class Matches:
    """For each sentence, the place of a counterpart, or NO_MATCH."""

    same: Indices
    nearly: Indices
    """Only for those that have none in `same`."""

    @property
    def either(self) -> Indices:
        return np.maximum(self.same, self.nearly)


def find_matches(target: Fingerprints, source: Fingerprints) -> Matches:
    """The target's sentences in the source. Given the same object twice, it finds repeats."""
    same = _first_with_key(target.digests, source.digests, target is source)
    nearly = np.full(len(target), NO_MATCH)
    for target_keys, source_keys in zip(target.bands, source.bands, strict=True):
        # One candidate for each band, so that a corpus full of alike sentences costs no more.
        candidates = _first_with_key(target_keys, source_keys, target is source)
        rows = np.flatnonzero((candidates != NO_MATCH) & (np.maximum(same, nearly) == NO_MATCH))
        sizes = np.stack([target.sizes[rows], source.sizes[candidates[rows]]])
        needed = NEARLY * sizes.sum(0) / 2
        possible = sizes.min(0) >= needed
        rows, needed = rows[possible], needed[possible]
        common = target.pairs[rows].multiply(source.pairs[candidates[rows]])
        rows = rows[np.diff(common.indptr) >= needed]
        nearly[rows] = candidates[rows]
    return Matches(same, nearly)


def _first_with_key(wanted: Indices, keys: Indices, only_earlier: bool) -> Indices:
    if not len(keys):
        return np.full(len(wanted), NO_MATCH)
    distinct, firsts = np.unique(keys, return_index=True)
    places = np.searchsorted(distinct, wanted).clip(max=len(distinct) - 1)
    found = distinct[places] == wanted
    if only_earlier:
        found &= firsts[places] < np.arange(len(wanted))
    return np.where(found, firsts[places], NO_MATCH)
