"""Where points lie. A fit gives some of them places, and the rest go beside their neighbours."""

import uuid
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from htr_core.encoding.shards import Array

_NEAREST = 10
_SHARPNESS = 20.0
_MEDIAN_STEPS = 4
_NEAR = 0.2
"""A distance on the map within which points count as being in one spot."""


class Layout(NamedTuple):
    space: str
    """Names the model. Another model's vectors cannot be compared with these."""
    corpus_words: int
    keys: Array
    """In rising order."""
    vectors: Array
    places: Array

    def knows(self, keys: Array) -> Array:
        return np.isin(keys, self.keys)

    def place(self, keys: Array, vectors: Array) -> Array:
        """A point's place depends on no other point that is asked for."""
        known = self.knows(keys)
        places = np.empty((len(keys), 2), np.float32)
        places[known] = self.places[np.searchsorted(self.keys, keys[known])]
        places[~known] = self._beside_neighbours(vectors[~known])
        return places

    def _beside_neighbours(self, vectors: Array) -> Array:
        """The weighted geometric median, since a mean would fall between two clusters."""
        likeness = vectors @ self.vectors.T
        nearest = np.argpartition(-likeness, _NEAREST, axis=1)[:, :_NEAREST]
        weights = np.exp(_SHARPNESS * np.take_along_axis(likeness, nearest, 1))[..., None]
        around, pull = self.places[nearest], weights
        for _ in range(_MEDIAN_STEPS):
            median: Array = (pull * around).sum(1) / pull.sum(1)
            distances = np.linalg.norm(around - median[:, None], axis=2, keepdims=True)
            pull = weights / np.maximum(distances, _NEAR)
        return median


def path_of(workspace: Path, project_id: int) -> Path:
    return workspace / "maps" / f"{project_id}.npz"


def save(layout: Layout, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f"{uuid.uuid4().hex}.npz")
    np.savez(partial, **layout._asdict())
    partial.replace(path)


def load(path: Path) -> Layout | None:
    """None if it is missing or damaged. A layout can always be made again."""
    try:
        with np.load(path) as stored:
            space, words, *arrays = (stored[name] for name in Layout._fields)
    except (OSError, ValueError, EOFError, KeyError, BadZipFile):
        return None
    return Layout(str(space), int(words), *arrays)
