"""A person's verdicts on one document, to and from their rows. Labels are ids."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import delete, exists, select
from sqlalchemy.orm import Session

from db.models import ArgumentRow, EventRow, HistoryRow, MentionRow, RejectionRow, StatusRow
from htr_core import Argument, Event
from htr_core.documents import Span


class LookAgain(BaseModel):
    """Marks a confirmed event that a change to the ontology has put in doubt."""

    types: list[str]
    """Those to choose among."""
    why: str


class Decision(BaseModel):
    verdict: Literal["confirmed", "rejected"]
    event: Event
    suggestion: Event | None = None
    """A copy of the suggestion that it started from."""
    look_again: LookAgain | None = None


@dataclass(frozen=True)
class Sheet:
    """One document in one layer, within a transaction."""

    session: Session
    layer_id: int
    document_id: int

    @property
    def scope(self) -> dict[str, Any]:
        return {"layer_id": self.layer_id, "document_id": self.document_id}

    def finished_version_id(self) -> int | None:
        return self.session.scalar(select(StatusRow.finished_version_id).filter_by(**self.scope))

    def set_status(self, finished_version_id: int | None) -> None:
        """Mark the document as finished for a version, or as in progress."""
        row = self.session.scalar(select(StatusRow).filter_by(**self.scope))
        row = row or StatusRow(**self.scope)
        row.finished_version_id = finished_version_id
        self.session.add(row)

    def row_version(self, key: str) -> str | None:
        """The id of the last operation on a key."""
        entries = select(HistoryRow.operation_id).filter_by(**self.scope, key=key)
        return self.session.scalar(entries.order_by(HistoryRow.id.desc()).limit(1))

    def decisions(self, **only: str) -> dict[str, Decision]:
        """By key."""
        events = self.session.scalars(select(EventRow).filter_by(**self.scope, **only))
        rejections = self.session.scalars(select(RejectionRow).filter_by(**self.scope, **only))
        rows: list[EventRow | RejectionRow] = [*events, *rejections]
        return {row.key: decision_of(row) for row in rows}

    def remove(self, key: str) -> None:
        self.session.execute(delete(RejectionRow).filter_by(**self.scope, key=key))
        if row := self.session.scalar(select(EventRow).filter_by(**self.scope, key=key)):
            mention_ids = [argument.mention_id for argument in row.arguments]
            self.session.delete(row)
            self.session.flush()
            unused = ~exists().where(ArgumentRow.mention_id == MentionRow.id)
            self.session.execute(delete(MentionRow).where(MentionRow.id.in_(mention_ids), unused))

    def add(self, key: str, decision: Decision) -> None:
        event, dumped = decision.event, decision.model_dump(exclude_defaults=True)
        shared = self.scope | {
            "key": key,
            "type_id": event.type,
            "suggestion": dumped.get("suggestion"),
        }
        if decision.verdict == "rejected":
            start, end = event.trigger
            self.session.add(RejectionRow(**shared, start=start, end=end, event=dumped["event"]))
            return
        mentions = [self._mention(argument) for argument in event.arguments]
        self.session.add(
            EventRow(
                **shared,
                **_span_columns(event.trigger, event.head),
                attributes=event.attributes,
                cluster=event.cluster,
                origin=event.origin,
                look_again=dumped.get("look_again"),
                arguments=[
                    ArgumentRow(role_id=argument.role, mention=mention)
                    for argument, mention in zip(event.arguments, mentions, strict=True)
                ],
            )
        )

    def _mention(self, argument: Argument) -> MentionRow:
        """Events share a mention where they agree on everything about it."""
        columns = self.scope | _span_columns(argument.span, argument.head)
        columns |= {"entity_type_id": argument.entity_type, "cluster": argument.cluster}
        row = self.session.scalar(select(MentionRow).filter_by(**columns)) or MentionRow(**columns)
        self.session.add(row)
        return row


def decision_of(row: EventRow | RejectionRow) -> Decision:
    if isinstance(row, RejectionRow):
        return Decision(verdict="rejected", event=row.event, suggestion=row.suggestion)
    return Decision(
        verdict="confirmed",
        event=event_of(row),
        suggestion=row.suggestion,
        look_again=row.look_again,
    )


def relabel(row: EventRow | RejectionRow, decision: Decision) -> None:
    """Store a decision that differs from the row's own only in its labels and its mark."""
    dumped = decision.model_dump(exclude_defaults=True)
    row.type_id, row.suggestion = decision.event.type, dumped.get("suggestion")
    if isinstance(row, RejectionRow):
        row.event = dumped["event"]
        return
    row.look_again = dumped.get("look_again")
    for stored, argument in zip(row.arguments, decision.event.arguments, strict=True):
        stored.role_id = argument.role


def event_of(row: EventRow) -> Event:
    return Event(
        type=row.type_id,
        trigger=(row.start, row.end),
        head=_head(row),
        attributes=row.attributes,
        cluster=row.cluster,
        origin=row.origin,
        arguments=[
            Argument(
                role=each.role_id,
                span=(each.mention.start, each.mention.end),
                head=_head(each.mention),
                entity_type=each.mention.entity_type_id,
                cluster=each.mention.cluster,
            )
            for each in row.arguments
        ],
    )


def _span_columns(span: Span, head: Span | None) -> dict[str, int | None]:
    head_start, head_end = head or (None, None)
    return {"start": span[0], "end": span[1], "head_start": head_start, "head_end": head_end}


def _head(row: EventRow | MentionRow) -> Span | None:
    if row.head_start is None or row.head_end is None:
        return None
    return row.head_start, row.head_end
