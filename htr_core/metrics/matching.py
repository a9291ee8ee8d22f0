"""Pairs of a predicted item and a gold one. Spans are code points, end exclusive."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from htr_core.documents import Argument, Document, Event, Span, overlap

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


Fit = Callable[[Item, Item], bool]
Pairs = list[tuple[Item, Item]]


def items_of(document: Document) -> list[Item]:
    """The document's triggers, each with its arguments."""

    def item(source: Event | Argument, label: str, span: Span, arguments: list[Item]) -> Item:
        others = [other.label for other in source.reason.runners_up] if source.reason else []
        head_word = _head_word(document.text, span, source.head)
        return Item(label, span, head_word, [label, *others], arguments)

    return [
        item(
            event,
            event.type,
            event.trigger,
            [item(argument, argument.role, argument.span, []) for argument in event.arguments],
        )
        for event in document.events
    ]


def pair_by_head(predicted: Sequence[Item], gold: Sequence[Item]) -> Pairs:
    """Pair items whose head word lies in a gold span, first those whose labels agree."""
    return _pair(
        predicted,
        gold,
        lambda one, other: one.label == other.label and overlap(one.head_word, other.span),
        lambda one, other: overlap(one.head_word, other.span),
    )


def pair_by_span(predicted: Sequence[Item], gold: Sequence[Item]) -> Pairs:
    """Pair items on the very same span. Where several share one, the most alike go together."""
    sides: defaultdict[Span, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for side, items in enumerate((predicted, gold)):
        for item in items:
            sides[item.span][side].append(item)
    fits: tuple[Fit, ...] = (
        lambda one, other: _same_arguments(one, other) and one.label == other.label,
        _same_arguments,
        lambda one, other: one.label == other.label,
        lambda one, other: True,
    )
    return [both for found, wanted in sides.values() for both in _pair(found, wanted, *fits)]


def _pair(predicted: Sequence[Item], gold: Sequence[Item], *fits: Fit) -> Pairs:
    """Pair greedily and one to one by the first test, then what is left by the next, and so on."""
    pairs: dict[Item, Item] = {}
    free = list(gold)
    for fit in fits:
        for item in predicted:
            if item not in pairs:
                index = next((i for i, other in enumerate(free) if fit(item, other)), None)
                if index is not None:
                    pairs[item] = free.pop(index)
    return list(pairs.items())


def _same_arguments(one: Item, other: Item) -> bool:
    return {each.span for each in one.arguments} == {each.span for each in other.arguments}


def _head_word(text: str, span: Span, head: Span | None) -> Span:
    """The last word of the head, or of the whole span if no head lies inside it."""
    inside = head if head and span[0] <= head[0] and head[1] <= span[1] else span
    return max((word.span() for word in _WORD.finditer(text, *inside)), default=inside)
