"""ItemPairs of items from two annotations of a text. Spans are code points, end exclusive."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from htr_core.documents import Argument, Document, Event, Span, overlap
from htr_core.spans import merge_overlapping, overlapping_range

_WORD = re.compile(r"\w+")


@dataclass(frozen=True, eq=False)
class Item:
    """A trigger or an argument, as scoring sees it."""

    label: str
    span: Span
    head_word: Span
    ranking: list[str]
    """The label, then its runners-up."""
    arguments: list["Item"]
    source: Event | Argument


Fit = Callable[[Item, Item], bool]
ItemPairs = list[tuple[Item, Item]]


def items_of(document: Document) -> list[Item]:
    """The document's triggers, each with its arguments."""

    def item(source: Event | Argument, label: str, span: Span, arguments: list[Item]) -> Item:
        others = [other.label for other in source.reason.runners_up] if source.reason else []
        head_word = _head_word(document.text, span, source.head)
        return Item(label, span, head_word, [label, *others], arguments, source)

    return [
        item(
            event,
            event.type,
            event.trigger,
            [item(argument, argument.role, argument.span, []) for argument in event.arguments],
        )
        for event in document.events
    ]


def pair_by_head(predicted: Sequence[Item], gold: Sequence[Item]) -> ItemPairs:
    """Pair items whose head word lies in a gold span, first those whose labels agree."""
    return _pair(
        predicted,
        gold,
        lambda one, other: one.label == other.label and overlap(one.head_word, other.span),
        lambda one, other: overlap(one.head_word, other.span),
    )


def pair_by_span(predicted: Sequence[Item], gold: Sequence[Item]) -> ItemPairs:
    """Pair items on the very same span. Where several share one, the most alike go together."""
    return _pair(
        predicted,
        gold,
        lambda one, other: _same_spans(one, other) and one.label == other.label,
        _same_spans,
        lambda one, other: one.span == other.span and one.label == other.label,
        lambda one, other: one.span == other.span,
    )


def pair_peers(first: Sequence[Item], second: Sequence[Item]) -> ItemPairs:
    """Pair two people's items, the most alike first. Neither is gold, so order does not matter.

    With one label, either's head word may lie in the other's span. With two labels, both must.
    """
    if not first or not second:
        return []
    first, second = sorted(first, key=_signature), sorted(second, key=_signature)
    mine, theirs = [*map(_signature, first)], [*map(_signature, second)]
    if mine == theirs:
        return list(zip(first, second, strict=True))
    if theirs < mine:
        return [(one, other) for other, one in pair_peers(second, first)]
    return _pair(
        first,
        second,
        lambda one, other: one.span == other.span and _signature(one) == _signature(other),
        lambda one, other: one.label == other.label and _same_spans(one, other),
        lambda one, other: one.label == other.label and one.span == other.span,
        lambda one, other: one.label == other.label and any(_heads_inside(one, other)),
        _same_spans,
        lambda one, other: all(_heads_inside(one, other)),
        lambda one, other: one.span == other.span,
    )


def _signature(item: Item) -> tuple[Span, str, Span, list[tuple[Span, str]]]:
    arguments = sorted((each.span, each.label) for each in item.arguments)
    return item.span, item.label, item.head_word, arguments


def _heads_inside(one: Item, other: Item) -> tuple[bool, bool]:
    return overlap(one.head_word, other.span), overlap(other.head_word, one.span)


def _same_spans(one: Item, other: Item) -> bool:
    mine, theirs = ({argument.span for argument in item.arguments} for item in (one, other))
    return one.span == other.span and mine == theirs


def _pair(predicted: Sequence[Item], gold: Sequence[Item], *fits: Fit) -> ItemPairs:
    """Pair greedily and one to one by the first test, then what is left by the next, and so on."""
    # Only items that overlap can fit, so a long document is searched one stretch at a time.
    stretches = merge_overlapping(item.span for item in (*predicted, *gold))
    free: defaultdict[int, list[Item]] = defaultdict(list)
    for item in gold:
        free[overlapping_range(stretches, item.span)[0]].append(item)
    unpaired = [(item, free[overlapping_range(stretches, item.span)[0]]) for item in predicted]
    pairs: dict[Item, Item] = {}
    for fit in fits:
        for item, nearby in unpaired:
            if other := next((each for each in nearby if fit(item, each)), None):
                pairs[item] = other
                nearby.remove(other)
        unpaired = [(item, nearby) for item, nearby in unpaired if nearby and item not in pairs]
    return list(pairs.items())


def _head_word(text: str, span: Span, head: Span | None) -> Span:
    """The last word of the head, or of the whole span if no head lies inside it."""
    inside = head if head and span[0] <= head[0] and head[1] <= span[1] else span
    return max((word.span() for word in _WORD.finditer(text, *inside)), default=inside)
