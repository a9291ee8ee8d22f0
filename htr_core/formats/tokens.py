"""Tokens and windows for formats that count in tokens. Spans are code points, end exclusive."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from htr_core.documents import Event, Span


def spans_of(event: Event) -> list[Span]:
    """The trigger and the arguments."""
    return [event.trigger, *(argument.span for argument in event.arguments)]


def merge_overlapping(spans: Iterable[Span]) -> list[Span]:
    """Ordered spans that cover the same characters and do not overlap."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def cut_at_edges(tokens: Sequence[Span], spans: Iterable[Span]) -> list[Span]:
    """Ordered, disjoint tokens, none of which runs across the edge of a span."""
    edges = sorted({edge for span in (*tokens, *spans) for edge in span})
    pieces: set[Span] = set()
    for start, end in tokens:
        pieces.update(pairwise(edges[bisect_left(edges, start) : bisect_right(edges, end)]))
    return sorted(pieces)


def token_range(tokens: Sequence[Span], span: Span) -> tuple[int, int]:
    """The positions, end exclusive, of the ordered and disjoint tokens that overlap `span`."""
    return (
        bisect_right(tokens, span[0], key=lambda token: token[1]),
        bisect_left(tokens, span[1], key=lambda token: token[0]),
    )
