"""What people did with the model's suggestions. Labels are names."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, get_args

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session

from db import labels
from db.database import Database
from db.models import ArgumentRow, DocumentRow, EventRow, MentionRow, RejectionRow
from htr_core.metrics.figures import Confusion

Outcome = Literal["Accepted", "Accepted in bulk", "Corrected", "Given another type", "Rejected"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
LATEST_CORRECTIONS = 5000
"""How many corrected events are searched for changed roles."""
_BY_ORIGIN: dict[str, Outcome] = {"accepted": "Accepted", "bulk-accepted": "Accepted in bulk"}


@dataclass(frozen=True)
class Acceptance:
    outcomes: dict[str, Counter[Outcome]]
    """By the suggested type."""
    added: Counter[str]
    """Events that people made themselves although they had suggestions, by type."""
    confusions: list[Confusion]
    """The suggested label first, and the person's second. The commonest first."""


def of_layers(database: Database, project_id: int, layer_ids: Collection[int]) -> Acceptance:
    outcomes: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
    added: Counter[str] = Counter()
    confused: Counter[tuple[str | None, str, str]] = Counter()
    with database.read() as session:
        names = labels.ids_to_names(session, project_id)
        for row in (EventRow, RejectionRow):
            origin = EventRow.origin if row is EventRow else RejectionRow.type_id
            # Reading the stored suggestion is slow, and what was accepted has that one's type.
            stored = row.suggestion["type"].as_string()
            is_as_suggested = origin.in_(_BY_ORIGIN) & row.suggestion.is_not(None)
            decisions = select(
                case((is_as_suggested, row.type_id), else_=stored).label("suggested"),
                row.type_id,
                origin.label("origin"),
            )
            rows = decisions.where(_assisted(row, layer_ids)).subquery()
            query = select(rows.c.suggested, rows.c.type_id, rows.c.origin, func.count())
            query = query.group_by(*rows.c)
            for suggested, final, how, number in session.execute(query):
                name = names.label("event type", suggested or final)
                if not suggested:
                    added[name] += number * (how == "hand-made")
                elif row is RejectionRow:
                    outcomes[name]["Rejected"] += number
                elif suggested == final:
                    outcomes[name][_BY_ORIGIN.get(how, "Corrected")] += number
                else:
                    outcomes[name]["Given another type"] += number
                    confused[None, name, names.label("event type", final)] += number
        confused += _changed_roles(session, names, layer_ids)
    confusions = [
        Confusion(type=event_type, first=first, second=second, count=number)
        for (event_type, first, second), number in confused.most_common()
    ]
    return Acceptance(dict(outcomes), +added, confusions)


def _changed_roles(
    session: Session, names: labels.Labels, layer_ids: Collection[int]
) -> Counter[tuple[str | None, str, str]]:
    corrected = select(EventRow.id, EventRow.type_id, EventRow.suggestion).where(
        _assisted(EventRow, layer_ids),
        EventRow.origin == "corrected",
        EventRow.suggestion["type"].as_string() == EventRow.type_id,
    )
    events = session.execute(corrected.order_by(EventRow.id.desc()).limit(LATEST_CORRECTIONS)).all()
    arguments = select(ArgumentRow.event_id, MentionRow.start, MentionRow.end, ArgumentRow.role_id)
    arguments = arguments.join_from(ArgumentRow, MentionRow)
    roles: defaultdict[tuple[int, int, int], set[str]] = defaultdict(set)
    for event_id, start, end, role in session.execute(
        arguments.where(ArgumentRow.event_id.in_([each.id for each in events]))
    ):
        roles[event_id, start, end].add(role)
    changed: Counter[tuple[str | None, str, str]] = Counter()
    for id_, type_id, suggestion in events:
        for argument in suggestion.get("arguments", ()):
            given = roles[id_, argument["span"][0], argument["span"][1]]
            if given and argument["role"] not in given:
                before, after = (
                    names.label("role", r, type_id) for r in (argument["role"], min(given))
                )
                changed[names.label("event type", type_id), before, after] += 1
    return changed


def _assisted(
    row: type[EventRow] | type[RejectionRow], layer_ids: Collection[int]
) -> ColumnElement[bool]:
    blind = select(DocumentRow.id).where(DocumentRow.in_test_sample)
    return row.layer_id.in_(layer_ids) & row.document_id.not_in(blind)
