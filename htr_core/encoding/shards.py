"""A folder of immutable, memory-mapped files of encoded texts. Any file may be deleted."""

import logging
import uuid
import zlib
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]

KEY_BYTES = 16
_KEY = np.dtype(f"S{KEY_BYTES}")
_PLACE = np.dtype([("file", np.int32), ("first_row", np.int32), ("rows", np.int32)])

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Shard:
    """Besides the rows, `keys` and `counts` have an item for each text."""

    columns: Arrays


class Entry(NamedTuple):
    shard: Shard
    first_row: int
    rows: int


class ShardFolder:
    """Holds 28 bytes for each text, and maps only the latest files and those in use."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: list[Path] = []
        self._seen: set[str] = set()
        self._keys, self._places = np.zeros(0, _KEY), np.zeros(0, _PLACE)
        self._mapped: WeakValueDictionary[int, Shard] = WeakValueDictionary()
        self._kept_mapped: deque[Shard] = deque(maxlen=4)
        self._checked: set[int] = set()

    def find(self, keys: Iterable[bytes]) -> dict[bytes, Entry]:
        """Those that any process has stored, and that are still whole."""
        wanted = list(keys)
        found = self._look_up(wanted)
        if len(found) < len(wanted):
            self._add_new_files()
            found |= self._look_up([key for key in wanted if key not in found])
        return found

    def store(self, columns: Arrays) -> Shard | None:
        """The same columns, mapped from a new file. None if it cannot be written."""
        from safetensors.numpy import save

        data = save(columns)
        path = self._folder / f"{uuid.uuid4().hex}-{zlib.crc32(data):08x}.safetensors"
        unfinished = path.with_suffix(".partial")
        try:
            # Vectors give away their text, so they are as private as the documents.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            unfinished.write_bytes(data)
            unfinished.replace(path)
        except OSError as error:
            logger.warning("Vectors are not cached in %s: %s.", self._folder, error.strerror)
            with suppress(OSError):
                unfinished.unlink()
        return _map(path)

    def _look_up(self, keys: list[bytes]) -> dict[bytes, Entry]:
        if not len(self._keys):
            return {}
        wanted = np.array(keys, _KEY)
        nearest = np.searchsorted(self._keys, wanted).clip(max=len(self._keys) - 1)
        hits = np.flatnonzero(self._keys[nearest] == wanted)
        places = self._places[nearest[hits]]
        shards = {file: self._shard(file) for file in set(places["file"].tolist())}
        if lost := [file for file, shard in shards.items() if shard is None]:
            kept = ~np.isin(self._places["file"], lost)
            self._keys, self._places = self._keys[kept], self._places[kept]
            return self._look_up(keys)
        return {
            keys[hit]: Entry(shard, first_row, rows)
            for hit, (file, first_row, rows) in zip(hits.tolist(), places.tolist(), strict=True)
            if (shard := shards[file])
        }

    def _shard(self, file: int) -> Shard | None:
        if shard := self._mapped.get(file):
            return shard
        path = self._paths[file]
        if (file in self._checked or _is_whole(path)) and (shard := _map(path)):
            self._checked.add(file)
            self._mapped[file] = shard
            self._kept_mapped.append(shard)
            return shard
        _discard(path)
        return None

    def _add_new_files(self) -> None:
        keys, places = [], []
        for path in self._folder.glob("*.safetensors"):
            if path.name in self._seen:
                continue
            self._seen.add(path.name)
            if not (shard := _map(path)):
                _discard(path)
                continue
            counts = shard.columns["counts"]
            columns = np.full(len(counts), len(self._paths)), counts.cumsum() - counts, counts
            places.append(np.rec.fromarrays(list(columns), dtype=_PLACE))
            keys.append(shard.columns["keys"].copy().view(_KEY)[:, 0])
            self._paths.append(path)
        if keys:
            new_keys, firsts = np.unique(np.concatenate(keys), return_index=True)
            before = np.searchsorted(self._keys, new_keys)
            self._keys = np.insert(self._keys, before, new_keys)
            self._places = np.insert(self._places, before, np.concatenate(places)[firsts])


def _map(path: Path) -> Shard | None:
    from safetensors import SafetensorError
    from safetensors.torch import load_file  # Unlike the NumPy loader, it maps the file.

    try:
        columns = {name: each.numpy() for name, each in load_file(path).items()}
    except (OSError, SafetensorError):
        return None
    return Shard(columns) if {"keys", "counts"} <= columns.keys() else None


def _is_whole(path: Path) -> bool:
    """Whether it still has the checksum in its name."""
    checksum = 0
    with suppress(OSError), path.open("rb") as file:
        for block in iter(partial(file.read, 1 << 20), b""):
            checksum = zlib.crc32(block, checksum)
    return path.stem.endswith(f"-{checksum:08x}")


def _discard(path: Path) -> None:
    """Its texts are encoded again when they are needed."""
    with suppress(OSError):
        path.unlink()
