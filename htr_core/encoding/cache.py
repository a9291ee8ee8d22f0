"""Encoded passages on disk, in immutable memory-mapped shards. Any file may be deleted."""

import hashlib
import logging
import os
import threading
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from htr_core.encoding.hub import Progress

Array = NDArray[Any]
Columns = dict[str, Array]
Encode = Callable[[Sequence[str]], tuple[Columns, list[int]]]
"""Gives the rows of several texts end to end, and how many rows each text has."""

_TEXTS_PER_SHARD = 512
_KEY_BYTES = 16

logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("HTR_CACHE") or user_cache_path("htr", appauthor=False))


@dataclass(eq=False)
class Shard:
    columns: Columns


class Entry(NamedTuple):
    shard: Shard
    first_row: int
    rows: int


class VectorCache:
    """With no folder, nothing outlasts the entries that it hands out."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._entries: dict[bytes, Entry] = {}
        self._opened: set[Path] = set()
        self._lock = threading.Lock()

    def fetch(
        self,
        texts: Sequence[str],
        encode: Encode,
        progress: Progress | None = None,
        fewest_to_store: int = 1,
    ) -> list[Entry]:
        """An entry for each text, encoding those that no process has stored yet.

        Fewer new texts than `fewest_to_store` stay in memory, so that typing leaves no files.
        """
        keys = [_key(text) for text in texts]
        if any(key not in self._entries for key in keys):
            for path in self._folder.glob("*.safetensors") if self._folder else ():
                self._open(path)
        missing = {k: text for k, text in zip(keys, texts, strict=True) if k not in self._entries}
        # Texts of like length share a shard, so that their batches need little padding.
        order = sorted(missing, key=lambda key: len(missing[key]))
        for done in range(0, len(order), _TEXTS_PER_SHARD):
            if progress:
                progress(len(texts) - len(order) + done, len(texts))
            chunk = order[done : done + _TEXTS_PER_SHARD]
            columns, counts = encode([missing[key] for key in chunk])
            packed = np.frombuffer(b"".join(chunk), np.uint8).reshape(-1, _KEY_BYTES).copy()
            columns |= {"keys": packed, "counts": np.array(counts, np.int32)}
            if len(order) < fewest_to_store or not self._store(columns):
                self._index(columns)
        if progress:
            progress(len(texts), len(texts))
        return [self._entries[key] for key in keys]

    def _store(self, columns: Columns) -> bool:
        from safetensors.numpy import save

        if self._folder is None:
            return False
        path = self._folder / f"{uuid.uuid4().hex}.safetensors"
        partial = path.with_suffix(".partial")
        try:
            # Vectors give away their text, so they are as private as the documents.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with partial.open("wb") as file:
                file.write(save(columns))
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError as error:
            logger.warning("Vectors are not cached in %s: %s.", self._folder, error.strerror)
            with suppress(OSError):
                partial.unlink()
        return self._open(path)

    def _open(self, path: Path) -> bool:
        from safetensors import SafetensorError
        from safetensors.torch import load_file  # Unlike the NumPy loader, it maps the file.

        with self._lock:
            if path not in self._opened:
                try:
                    self._index({name: each.numpy() for name, each in load_file(path).items()})
                except (OSError, SafetensorError):
                    return False  # Its texts are encoded again when they are needed.
                self._opened.add(path)
        return True

    def _index(self, columns: Columns) -> None:
        shard, row = Shard(columns), 0
        for key, count in zip(columns["keys"], columns["counts"].tolist(), strict=True):
            self._entries[key.tobytes()] = Entry(shard, row, count)
            row += count


def open_cache(space: str, on_disk: bool) -> VectorCache:
    """`space` names everything but the text that a vector depends on."""
    return _shared_cache(cache_folder() / "vectors" / space) if on_disk else VectorCache(None)


@cache
def _shared_cache(folder: Path) -> VectorCache:
    return VectorCache(folder)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=_KEY_BYTES).digest()
