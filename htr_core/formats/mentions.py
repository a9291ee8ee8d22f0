"""A document's entity mentions: those that were imported, and those that its arguments add."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from htr_core.documents import Argument, Document, Event, Span
from htr_core.formats.preserved import Kept, KeptSpan
from htr_core.formats.report import WriteReport

Spans = Literal["extent", "head"]
MENTIONS = "entities"
RELATIONS = "relations"
"""Keys in `preserved` that several formats share, so that a conversion carries them along."""
UNKNOWN_ENTITY_TYPE = "UNK"


class Mention(BaseModel):
    id: str | None = None
    """Its id in the source. One that an argument adds has none."""
    span: KeptSpan
    head: KeptSpan | None = None
    entity_type: str | None = None
    cluster: str | None = None
    keys: dict[str, Any] = {}
    """What else its JSON record had."""

    def filling(self, role: str, score: float | None = None) -> Argument:
        return Argument(role=role, score=score, **_details(self))


class Mentions(Kept):
    mentions: list[Mention] = []


class Filler(BaseModel):
    mention: str
    role: str


class Relation(BaseModel):
    id: str | None = None
    type: str
    arguments: list[Filler]
    keys: dict[str, Any] = {}


class Relations(Kept):
    relations: list[Relation] = []


class Inventory:
    """An argument is the imported mention on its span, and a correction to it is made there."""

    def __init__(self, document: Document, report: WriteReport) -> None:
        imported = Mentions.load(document, MENTIONS, report).mentions
        self.mentions = [each for each in imported if each.span[0] < each.span[1]]
        self._positions: dict[object, int] = {}
        on_span: dict[Span, int] = {}
        for position, mention in enumerate(self.mentions):
            on_span.setdefault(mention.span, position)
            self._positions.setdefault(_identity(mention), position)
        arguments = {_identity(a): a for event in document.events for a in event.arguments}
        unclaimed: defaultdict[Span, list[int]] = defaultdict(list)
        for identity, position in self._positions.items():
            if identity not in arguments:
                unclaimed[self.mentions[position].span].append(position)
        for identity, argument in arguments.items():
            if identity in self._positions:
                continue
            if argument.span in on_span and not (argument.entity_type or argument.cluster):
                self._positions[identity] = on_span[argument.span]
            else:
                self._positions[identity] = self._place(argument, unclaimed[argument.span])

    def position_of(self, argument: Argument) -> int:
        return self._positions[_identity(argument)]

    def note_added(self, document: Document, report: WriteReport) -> None:
        added = sum(each.id is None for each in self.mentions)
        unknown = sum(each.entity_type is None for each in self.mentions)
        only = "Entity mentions, which cover arguments only, not every entity in the text"
        report.note(only, document.id, added)
        report.note(
            f"Entity mentions of unknown type, written as {UNKNOWN_ENTITY_TYPE}",
            document.id,
            unknown,
        )

    def _place(self, argument: Argument, candidates: list[int]) -> int:
        if not candidates:
            self.mentions.append(Mention(**_details(argument)))
            return len(self.mentions) - 1
        position = candidates.pop()
        given = {key: value for key, value in _details(argument).items() if value is not None}
        self.mentions[position] = self.mentions[position].model_copy(update=given)
        return position


def preserved_mentions(
    mentions: Sequence[Mention], events: Sequence[Event], linked: Container[str | None]
) -> dict[str, Any]:
    """The entry in `preserved`, less the mentions that say no more than their argument does."""
    fillers = {_identity(argument) for event in events for argument in event.arguments}
    on_span = Counter(each.span for each in mentions)
    kept = [
        each
        for each in mentions
        if each.entity_type
        or each.cluster
        or each.keys
        or each.id in linked
        or on_span[each.span] > 1
        or _identity(each) not in fillers
    ]
    return Mentions(mentions=kept).under(MENTIONS)


def with_head_spans(document: Document, report: WriteReport) -> Document:
    """A copy in which every argument and mention that has a head is no more than that."""
    arguments = [argument for event in document.events for argument in event.arguments]
    shortened = sum(each.head not in (None, each.span) for each in arguments)
    report.note("Arguments shortened to their head", document.id, shortened)
    headless = sum(each.head is None for each in arguments)
    report.note("Arguments that have no head, written whole", document.id, headless)

    copy = document.model_copy(deep=True)
    kept = Mentions.load(document, MENTIONS, report)
    for event in copy.events:
        for argument in event.arguments:
            argument.span = argument.head or argument.span
    for mention in kept.mentions:
        mention.span = mention.head or mention.span
    copy.preserved |= kept.under(MENTIONS)
    return copy


def _details(item: Argument | Mention) -> dict[str, Any]:
    return {key: getattr(item, key) for key in ("span", "head", "entity_type", "cluster")}


def _identity(item: Argument | Mention) -> object:
    return item.span, item.head, item.entity_type, item.cluster
