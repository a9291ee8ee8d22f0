"""Work on lists of spans, which are code points, end exclusive."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from htr_core.documents import Span


def merge_overlapping(spans: Iterable[Span]) -> list[Span]:
    """Ordered spans that cover the same characters and do not overlap."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def extent_of(spans: Iterable[Span]) -> Span:
    """The shortest span that holds them all."""
    starts, ends = zip(*spans, strict=True)
    return min(starts), max(ends)


def cut_at_edges(tokens: Sequence[Span], spans: Iterable[Span]) -> list[Span]:
    """Ordered, disjoint tokens, none of which runs across the edge of a span."""
    edges = sorted({edge for span in (*tokens, *spans) for edge in span})
    pieces: set[Span] = set()
    for start, end in tokens:
        pieces.update(pairwise(edges[bisect_left(edges, start) : bisect_right(edges, end)]))
    return sorted(pieces)


def is_free(ordered: Sequence[Span], span: Span) -> bool:
    """Whether `span` overlaps none of some ordered and disjoint spans."""
    first, last = overlapping_range(ordered, span)
    return first >= last


def overlapping_range(ordered: Sequence[Span], span: Span) -> tuple[int, int]:
    """The positions, end exclusive, of those ordered and disjoint spans that overlap `span`."""
    return (
        bisect_right(ordered, span[0], key=lambda other: other[1]),
        bisect_left(ordered, span[1], key=lambda other: other[0]),
    )
