"""Lines up the versions' events, and builds one version from what they share and what is ruled."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from htr_core.adjudication.coreference import Member, merge_clusters
from htr_core.adjudication.questions import Extent, Hearing, Kind, Place, Question, Subject
from htr_core.documents import Argument, Document, Event
from htr_core.metrics.matching import Item, items_of, pair_peers

_Group = dict[int, Item]
"""One event, or one argument, by the position of each version that has it."""
_Source = TypeVar("_Source", Event, Argument)


@dataclass(frozen=True)
class Side:
    """One person's version of the document."""

    document: Document
    unchecked: Collection[str] = ()
    """Types that they have not looked for. On those, they have no say if somebody else has."""


@dataclass(frozen=True)
class Merged:
    questions: list[Question]
    """In reading order, with those that only some ruling would raise."""
    unanswered: set[str]
    events: list[Event]
    """Complete only when nothing is unanswered."""
    sources: dict[Place, dict[int, Event]]
    """Each event, by the position of each version that has it."""


def merge(sides: Sequence[Side], rulings: Mapping[str, str]) -> Merged:
    """`rulings` give the choice for a question's key."""
    nobody_checked = set.intersection(*(set(side.unchecked) for side in sides))
    silent = [set(side.unchecked) - nobody_checked for side in sides]
    items = {
        at: [item for item in items_of(side.document) if item.label not in silent[at]]
        for at, side in enumerate(sides)
    }
    builder = _Builder(Hearing(rulings), silent)
    groups = dict(_line_up(items))
    events = [event for place, group in groups.items() if (event := builder.event(place, group))]
    merge_clusters(builder.hearing, "same event", builder.events)
    merge_clusters(builder.hearing, "same entity", builder.mentions)
    questions = sorted(builder.hearing.questions, key=lambda each: each.subject.event)
    sources = {place: _sources(group, Event) for place, group in groups.items()}
    return Merged(questions, builder.hearing.unanswered(), events, sources)


def differ(sides: Sequence[Side]) -> bool:
    return bool(merge(sides, {}).questions)


class _Builder:
    """It follows every possible answer, so that all the questions are known beforehand."""

    def __init__(self, hearing: Hearing, silent: list[set[str]]) -> None:
        self.hearing = hearing
        self.events: list[Member] = []
        self.mentions: list[Member] = []
        self._silent = silent

    def event(self, place: Place, group: _Group) -> Event | None:
        types = list(dict.fromkeys(item.label for item in group.values()))
        asked = [at for at, silent in enumerate(self._silent) if not silent.issuperset(types)]
        chosen, question = self.hearing.ask("type", Subject(place), _labels(group, asked))
        subject = question.narrow(Subject(place), *types)
        trigger, head = self._extent("trigger", subject, group)
        sources = _sources(group, Event)
        origin = next((each.origin for each in sources.values() if each.type == chosen), None)
        event = Event(type=chosen or "", trigger=trigger, head=head, origin=origin)
        for event_type in types:
            typed = question.narrow(Subject(place, event_type), event_type)
            lists = {at: each.arguments for at, each in group.items() if each.label == event_type}
            arguments = [
                self._argument(replace(typed, argument=where), where, fillers, list(lists))
                for where, fillers in _line_up(lists)
            ]
            if event_type == chosen:
                event.arguments = [each for each in arguments if each]
        for name in sorted({name for each in sources.values() for name in each.attributes}):
            values = {at: each.attributes.get(name) for at, each in sources.items()}
            if (value := self.hearing.ask("attribute", subject, values, name)[0]) is not None:
                event.attributes[name] = value
        clusters = {at: each.cluster for at, each in sources.items()}
        self.events.append(Member(event, place, subject, clusters))
        return event if chosen else None

    def _argument(
        self, subject: Subject, place: Place, group: _Group, asked: list[int]
    ) -> Argument | None:
        role, question = self.hearing.ask("role", subject, _labels(group, asked))
        roles = {item.label for item in group.values()}
        subject = question.narrow(subject, *roles)
        label = min(roles) if len(roles) == 1 else None
        span, head = self._extent("span", subject, group, label)
        sources = _sources(group, Argument)
        entity_types = {at: each.entity_type for at, each in sources.items()}
        entity_type, _ = self.hearing.ask("entity type", subject, entity_types, label)
        argument = Argument(role=role or "", span=span, head=head, entity_type=entity_type)
        clusters = {at: each.cluster for at, each in sources.items()}
        self.mentions.append(Member(argument, Place(place.span, 0), subject, clusters))
        return argument if role else None

    def _extent(
        self, kind: Kind, subject: Subject, group: _Group, label: str | None = None
    ) -> Extent:
        """A version that names no head does not dispute another's."""
        heads = {item.span: item.source.head for item in group.values() if item.source.head}
        extents = {
            at: Extent(item.span, item.source.head or heads.get(item.span))
            for at, item in group.items()
        }
        return self.hearing.ask(kind, subject, extents, label)[0] or next(iter(extents.values()))


def _line_up(versions: Mapping[int, list[Item]]) -> list[tuple[Place, _Group]]:
    """In reading order."""
    groups: list[_Group] = []
    for count, (side, items) in enumerate(versions.items()):
        for earlier in list(versions)[:count]:
            lacking = {
                each[earlier]: each for each in groups if earlier in each and side not in each
            }
            partners = dict(pair_peers(items, list(lacking)))
            for item, other in partners.items():
                lacking[other][side] = item
            items = [item for item in items if item not in partners]
        groups += [{side: item} for item in items]
    ranks: Counter[tuple[int, int]] = Counter()
    placed = []
    for group in sorted(groups, key=lambda each: sorted((i.span, i.label) for i in each.values())):
        span = min(item.span for item in group.values())
        placed.append((Place(span, ranks[span]), group))
        ranks[span] += 1
    return placed


def _labels(group: _Group, asked: list[int]) -> dict[int, str | None]:
    return {at: group[at].label if at in group else None for at in asked}


def _sources(group: _Group, kind: type[_Source]) -> dict[int, _Source]:
    return {at: item.source for at, item in group.items() if isinstance(item.source, kind)}
