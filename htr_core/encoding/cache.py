"""Encoded texts, found by their digest: on disk where that is allowed, or else in memory."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from htr_core.encoding.hub import Progress
from htr_core.encoding.shards import KEY_BYTES, Arrays, Entry, Shard, ShardFolder

Encoded = tuple[Arrays, list[int]]
"""The rows of several texts end to end, and how many rows each text has."""
Encode = Callable[[Sequence[str]], Encoded]
Spread = Callable[[Encode, list[list[str]]], Iterable[Encoded]]
"""Like `map`, though it may encode several lots of texts at once."""

TEXTS_PER_SHARD = 512


def cache_folder() -> Path:
    return Path(os.environ.get("HTR_CACHE") or user_cache_path("htr", appauthor=False))


def vectors_folder() -> Path:
    return cache_folder() / "vectors"


class VectorCache:
    """With no folder, nothing outlasts it and the entries that it hands out."""

    def __init__(self, folder: Path | None) -> None:
        self._files = ShardFolder(folder) if folder else None
        self._in_memory: dict[bytes, Entry] = {}
        self._lock = threading.Lock()

    def fetch(
        self,
        texts: Sequence[str],
        encode: Encode,
        progress: Progress | None = None,
        fewest_to_store: int = 1,
        spread: Spread = map,
    ) -> list[Entry]:
        """An entry for each text, encoding those that no process has stored yet.

        Fewer new texts than `fewest_to_store` stay in memory, so that typing leaves no files.
        """
        keys = [_key(text) for text in texts]
        text_of = dict(zip(keys, texts, strict=True))
        found = {key: self._in_memory[key] for key in text_of if key in self._in_memory}
        if self._files:
            with self._lock:
                found |= self._files.find(text_of.keys() - found.keys())
        # Texts of like length share a shard, so that the labeller's batches need little padding.
        missing = sorted((k for k in text_of if k not in found), key=lambda k: len(text_of[k]))
        lots = [
            missing[at : at + TEXTS_PER_SHARD] for at in range(0, len(missing), TEXTS_PER_SHARD)
        ]
        done = len(texts) - len(missing)
        if progress:
            progress(done, len(texts))
        encoded = spread(encode, [[text_of[key] for key in lot] for lot in lots])
        for lot, (columns, counts) in zip(lots, encoded, strict=True):
            packed = np.frombuffer(b"".join(lot), np.uint8).reshape(-1, KEY_BYTES).copy()
            columns |= {"keys": packed, "counts": np.array(counts, np.int32)}
            is_worth_a_file = len(missing) >= fewest_to_store
            stored = self._files.store(columns) if self._files and is_worth_a_file else None
            entries = dict(zip(lot, _entries(stored or Shard(columns), counts), strict=True))
            found |= entries
            if not stored:
                self._in_memory |= entries
            done += len(lot)
            if progress:
                progress(done, len(texts))
        return [found[key] for key in keys]


def open_cache(space: str, on_disk: bool) -> VectorCache:
    """`space` names everything but the text that a vector depends on."""
    return _shared_cache(vectors_folder() / space) if on_disk else VectorCache(None)


@cache
def _shared_cache(folder: Path) -> VectorCache:
    return VectorCache(folder)


def _entries(shard: Shard, counts: list[int]) -> Iterator[Entry]:
    row = 0
    for count in counts:
        yield Entry(shard, row, count)
        row += count


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=KEY_BYTES).digest()
