"""One difference between versions, as a question that a ruling answers."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from htr_core.documents import Span

Kind = Literal[
    "type", "trigger", "attribute", "same event", "role", "span", "entity type", "same entity"
]


class Extent(NamedTuple):
    span: Span
    head: Span | None


class Place(NamedTuple):
    """Names an event or an argument in every version, although their spans may differ."""

    span: Span
    rank: int
    """Tells apart those on the same words."""


Value = str | Extent | Place | None
_Value = TypeVar("_Value", bound=Value)


@dataclass(frozen=True)
class Option:
    value: Value
    sides: list[int]
    """The positions of the versions that say so."""

    @property
    def choice(self) -> str:
        return json.dumps(self.value)


@dataclass(frozen=True)
class Subject:
    """The event, or the argument of it, that a question is about."""

    event: Place
    type: str | None = None
    argument: Place | None = None
    needs: tuple[tuple[str, list[str]], ...] = ()
    """It is in the merged version only if each of these keys is ruled as one of its choices."""


@dataclass(frozen=True)
class Question:
    key: str
    """Made from what differs, so that a ruling outlasts changes elsewhere in the document."""
    kind: Kind
    subject: Subject
    label: str | None
    """The attribute, or the role, that it is about."""
    options: list[Option]

    def narrow(self, subject: Subject, *values: Value) -> Subject:
        """The subject, as it is only if the answer is one of `values`."""
        if len(self.options) == 1:
            return subject
        choices = [each.choice for each in self.options if each.value in values]
        return replace(subject, needs=(*subject.needs, (self.key, choices)))


class Hearing:
    """Collects the questions, and answers them from the rulings so far."""

    def __init__(self, rulings: Mapping[str, str]) -> None:
        self.questions: list[Question] = []
        self._rulings = rulings

    def ask(
        self,
        kind: Kind,
        subject: Subject,
        opinions: Mapping[int, _Value],
        label: str | None = None,
    ) -> tuple[_Value | None, Question]:
        """What the sides agree on, or else what was ruled, or else None."""
        values = list(dict.fromkeys(opinions.values()))
        options = [
            Option(each, [side for side in opinions if opinions[side] == each]) for each in values
        ]
        if len(values) == 1:
            return values[0], Question("", kind, subject, label, options)
        if kind in ("type", "role") and None not in values:
            options.append(Option(None, []))
        # Events share a mention, so a single ruling says what it refers to.
        where = [subject.event, subject.type, subject.argument, label]
        about = subject.argument and subject.argument.span if kind == "same entity" else where
        content = json.dumps([kind, about, sorted(each.choice for each in options)])
        key = hashlib.sha256(content.encode()).hexdigest()[:20]
        self.questions.append(question := Question(key, kind, subject, label, options))
        ruled = (each for each in values if json.dumps(each) == self._rulings.get(key))
        return next(ruled, None), question

    def unanswered(self) -> set[str]:
        """The keys that lack a ruling, less those that other rulings have made moot."""
        rulings = self._rulings
        return {
            question.key
            for question in self.questions
            if all(rulings.get(key) in choices for key, choices in question.subject.needs)
            and all(rulings.get(question.key) != each.choice for each in question.options)
        }
