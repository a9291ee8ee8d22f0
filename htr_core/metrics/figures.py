"""The counts of a comparison between two annotations, and the agreement that follows from them."""

from collections import Counter
from collections.abc import Hashable
from typing import TypeVar

from pydantic import BaseModel, computed_field

_Label = TypeVar("_Label", bound=Hashable)


def cohen_kappa(labels: Counter[tuple[_Label, _Label]]) -> float | None:
    """From how often each pair of labels was given. None if chance alone would always agree."""
    first: Counter[_Label] = Counter()
    second: Counter[_Label] = Counter()
    for (one, other), number in labels.items():
        first[one] += number
        second[other] += number
    total = labels.total()
    observed = total * sum(labels[label, label] for label in first)
    expected = sum(first[label] * second[label] for label in first)
    return (observed - expected) / (total**2 - expected) if expected < total**2 else None


class ItemCounts(BaseModel):
    """How many items each annotation has, and how many of them agree."""

    first: int = 0
    second: int = 0
    both: int = 0
    """The same label, on spans that match by a head word."""
    exact: int = 0
    """The same label, on the same span."""

    @property
    def total(self) -> int:
        return self.first + self.second

    def f1(self, agreed: int) -> float:
        """Two annotations that both mark nothing do not differ."""
        return 2 * agreed / self.total if self.total else 1.0


class Figures(BaseModel):
    triggers: ItemCounts
    arguments: ItemCounts
    """An argument can agree only within events that agree."""
    whole_events: int
    """Those that agree on the type and on every argument."""
    type_kappa: float | None
    """Over the triggers that both mark. For one type: that type against all others."""
    role_kappa: float | None
    """Over the arguments that both mark, in events that agree."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def trigger_f1(self) -> float:
        return self.triggers.f1(self.triggers.both)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def argument_f1(self) -> float:
        return self.arguments.f1(self.arguments.both)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def event_f1(self) -> float:
        return self.triggers.f1(self.whole_events)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def exact_trigger_f1(self) -> float:
        return self.triggers.f1(self.triggers.exact)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def exact_argument_f1(self) -> float:
        return self.arguments.f1(self.arguments.exact)


class Confusion(BaseModel):
    """Two labels given to the same words."""

    type: str | None
    """The event type of two roles. None for two types."""
    first: str
    second: str
    count: int


class Agreement(Figures):
    documents: int
    shared_triggers: int
    """Those that both mark, under any type."""
    by_type: dict[str, Figures]
    confusions: list[Confusion]
    """The commonest first."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def identification_f1(self) -> float:
        """Agreement on triggers, whatever their type."""
        return self.triggers.f1(self.shared_triggers)
