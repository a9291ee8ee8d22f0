"""How far two annotations of the same documents agree. Neither is taken to be right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from htr_core.documents import Document
from htr_core.metrics.figures import Agreement, Confusion, Figures, ItemCounts, cohen_kappa
from htr_core.metrics.matching import Item, items_of, pair_peers

BLIND = "blind"
"""The key in `meta` that marks a document as annotated with no suggestions."""

_Labels = tuple[str | None, str | None]
"""What the first and the second annotation call some words. None: it does not mark them."""


@dataclass
class _Table:
    """The triggers, or the arguments, that either annotation has."""

    labels: Counter[_Labels] = field(default_factory=Counter)
    exact: Counter[str] = field(default_factory=Counter)
    """By label, those that agree on it and on the very span."""

    def add(self, one: Item | None, other: Item | None) -> None:
        self.labels[one.label if one else None, other.label if other else None] += 1
        if one and other and (one.label, one.span) == (other.label, other.span):
            self.exact[one.label] += 1

    def update(self, other: "_Table") -> None:
        self.labels.update(other.labels)
        self.exact.update(other.exact)

    def counts(self, label: str | None = None) -> ItemCounts:
        """For one label, or for all."""
        found = ItemCounts(exact=self.exact[label] if label else self.exact.total())
        for (one, other), number in self.labels.items():
            mine, theirs = (each is not None and label in (None, each) for each in (one, other))
            found.first += number * mine
            found.second += number * theirs
            found.both += number * (mine and one == other)
        return found

    def shared(self) -> Counter[tuple[str, str]]:
        """The labels of the words that both mark."""
        return Counter({(a, b): number for (a, b), number in self.labels.items() if a and b})


class Comparison:
    """Counts that grow by a pair of documents at a time. Labels are names."""

    def __init__(self) -> None:
        self.documents = 0
        self._triggers = _Table()
        self._arguments: dict[str, _Table] = {}
        self._whole: Counter[str] = Counter()

    def add(self, first: Document, second: Document, unchecked: Sequence[str] = ()) -> None:
        """Count two annotations of one text, less the types that either has not looked for."""
        self.documents += 1
        mine, theirs = (
            [item for item in items_of(each) if item.label not in unchecked]
            for each in (first, second)
        )
        for one, other in _paired_or_alone(mine, theirs):
            self._triggers.add(one, other)
            if one and other and one.label == other.label:
                self._whole[one.label] += self._add_roles(one.label, one.arguments, other.arguments)
                continue
            if one:
                self._add_roles(one.label, one.arguments, [])
            if other:
                self._add_roles(other.label, [], other.arguments)

    def update(self, other: "Comparison") -> None:
        """Pool another comparison's counts with these."""
        self.documents += other.documents
        self._triggers.update(other._triggers)
        self._whole.update(other._whole)
        for event_type, table in other._arguments.items():
            self._arguments.setdefault(event_type, _Table()).update(table)

    def result(self) -> Agreement:
        arguments = _Table()
        for table in self._arguments.values():
            arguments.update(table)
        types = self._triggers.shared()
        confusions = [
            Confusion(type=event_type, first=one, second=other, count=number)
            for event_type, table in [(None, self._triggers), *self._arguments.items()]
            for (one, other), number in table.shared().items()
            if one != other
        ]
        return Agreement(
            documents=self.documents,
            triggers=self._triggers.counts(),
            arguments=arguments.counts(),
            whole_events=self._whole.total(),
            shared_triggers=types.total(),
            type_kappa=cohen_kappa(types),
            role_kappa=cohen_kappa(arguments.shared()),
            by_type={name: self._of_type(name, types) for name in sorted(self._arguments)},
            confusions=sorted(
                confusions, key=lambda c: (-c.count, c.type or "", c.first, c.second)
            ),
        )

    def _add_roles(self, event_type: str, mine: list[Item], theirs: list[Item]) -> bool:
        """Returns whether all of them agree."""
        table = self._arguments.setdefault(event_type, _Table())
        pairs = list(_paired_or_alone(mine, theirs))
        for one, other in pairs:
            table.add(one, other)
        return all(one and other and one.label == other.label for one, other in pairs)

    def _of_type(self, name: str, types: Counter[tuple[str, str]]) -> Figures:
        this_or_another: Counter[tuple[bool, bool]] = Counter()
        for (one, other), number in types.items():
            this_or_another[one == name, other == name] += number
        return Figures(
            triggers=self._triggers.counts(name),
            arguments=self._arguments[name].counts(),
            whole_events=self._whole[name],
            type_kappa=cohen_kappa(this_or_another),
            role_kappa=cohen_kappa(self._arguments[name].shared()),
        )


def _paired_or_alone(
    mine: list[Item], theirs: list[Item]
) -> Iterator[tuple[Item | None, Item | None]]:
    partners = dict(pair_peers(mine, theirs))
    taken = set(partners.values())
    yield from ((item, partners.get(item)) for item in mine)
    yield from ((None, item) for item in theirs if item not in taken)
