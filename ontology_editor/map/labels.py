"""The names on the map: types, then the commonest words of no type, wherever there is room."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.segmentation import stem_of
from ontology_editor.map.points import Point

_LONGEST = 24
_MOST_WORDS = 40
# As shares of the plot, on a laptop's screen.
_LETTER_WIDTH, _LINE_HEIGHT = 0.009, 0.045


class Label(NamedTuple):
    text: str
    row: int
    is_type: bool


def choose_labels(points: list[Point], places: Array, size: Array) -> list[Label]:
    """`size` is the plot's width and height, in the units of `places`."""
    chosen: list[Label] = []
    shares = places / size
    for label in (*_types(points), *_words(points, places)):
        if not any(_collide(label, other, shares) for other in chosen):
            chosen.append(label)
    return chosen


def _types(points: list[Point]) -> Iterator[Label]:
    triggers = Counter(point.type for point in points if point.kind == "Triggers")
    rows = [row for row, point in enumerate(points) if point.kind == "Types"]
    for row in sorted(rows, key=lambda row: -triggers[points[row].type]):
        yield Label(points[row].text.rstrip(":").rpartition(":")[2][:_LONGEST], row, True)


def _words(points: list[Point], places: Array) -> Iterator[Label]:
    families: defaultdict[str, list[int]] = defaultdict(list)
    for row, point in enumerate(points):
        if point.kind == "Words of no type":
            families[stem_of(point.text)].append(row)
    for rows in sorted(families.values(), key=len, reverse=True)[:_MOST_WORDS]:
        middle = rows[np.abs(places[rows] - np.median(places[rows], 0)).sum(1).argmin()]
        yield Label(points[middle].text.lower()[:_LONGEST], middle, False)


def _collide(first: Label, second: Label, places: Array) -> bool:
    across, down = np.abs(places[first.row] - places[second.row])
    return bool(down < _LINE_HEIGHT and 2 * across < len(first.text + second.text) * _LETTER_WIDTH)
