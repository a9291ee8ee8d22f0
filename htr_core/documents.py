"""The one document model. Offsets are code points in `text`, end exclusive."""

import hashlib
from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import BaseModel, model_validator

Span = tuple[int, int]
Origin = Literal["accepted", "bulk-accepted", "corrected", "hand-made", "imported"]


class Alternative(BaseModel):
    """A label that lost, with its probability."""

    label: str
    score: float


class Reason(BaseModel):
    """Why a label was suggested."""

    matched: str
    """The nearest anchor or example of a type, or the description of a role."""
    runners_up: list[Alternative] = []


class Argument(BaseModel):
    """A role and the mention that fills it."""

    role: str
    span: Span
    head: Span | None = None
    entity_type: str | None = None
    cluster: str | None = None
    score: float | None = None
    reason: Reason | None = None


class Event(BaseModel):
    """One event mention. A `score` marks model output; an `origin` marks a person's work."""

    type: str
    trigger: Span
    head: Span | None = None
    arguments: list[Argument] = []
    attributes: dict[str, str] = {}
    """Only those that were set: a missing attribute is not its default."""
    cluster: str | None = None
    origin: Origin | None = None
    score: float | None = None
    reason: Reason | None = None


class Document(BaseModel):
    """A text, exactly as imported, with its events."""

    id: str = ""
    """Defaults to a digest of the text."""
    text: str
    sentences: list[Span] | None = None
    events: list[Event] = []
    tokens: list[Span] | None = None
    """The source's own tokens, where it had any."""
    pos: list[str] | None = None
    date: str | None = None
    split: str | None = None
    meta: dict[str, Any] = {}
    preserved: dict[str, Any] = {}
    """Imported elements that HTR does not edit, by format, kept for export."""

    @model_validator(mode="after")
    def _complete_and_check(self) -> Self:
        if not self.id:
            self.id = hashlib.sha256(self.text.encode()).hexdigest()[:12]
        for name, (start, end) in self._named_spans():
            if not 0 <= start < end <= len(self.text):
                raise ValueError(
                    f"the {name} [{start}, {end}] is empty or lies outside the text, which has "
                    f"{len(self.text)} characters. Offsets count code points, end exclusive"
                )
        return self

    def _named_spans(self) -> Iterator[tuple[str, Span]]:
        yield from (("sentence", span) for span in self.sentences or ())
        yield from (("token", span) for span in self.tokens or ())
        for event in self.events:
            yield "trigger", event.trigger
            yield from (("argument", argument.span) for argument in event.arguments)
            heads = (event.head, *(argument.head for argument in event.arguments))
            yield from (("head", head) for head in heads if head)

    def quote(self, span: Span) -> str:
        """The text that a span covers."""
        return self.text[span[0] : span[1]]


def overlap(first: Span, second: Span) -> bool:
    """Whether two spans share a character."""
    return first[0] < second[1] and second[0] < first[1]
