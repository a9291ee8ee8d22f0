"""The annotations that use each type and role, in every layer of a project."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import func, select

from db import assignments, documents
from db.database import Database
from db.decisions import event_of
from db.models import ArgumentRow, DocumentRow, EventRow, LayerRow
from db.projects import Layer
from htr_core import Document, Event


class Usage(NamedTuple):
    annotations: int = 0
    """Confirmed events of a type, or arguments in a role."""
    documents: int = 0


Usages = defaultdict[tuple[str, str | None], Usage]
"""By type id and role id. None stands for the type itself."""


def count(database: Database, project_id: int) -> Usages:
    totals = func.count(), func.count(EventRow.document_id.distinct())
    events = select(EventRow.type_id, *totals).join(LayerRow).filter_by(project_id=project_id)
    events = events.group_by(EventRow.type_id)
    roles = events.join(EventRow.arguments).add_columns(ArgumentRow.role_id)
    found: Usages = defaultdict(Usage)
    with database.read() as session:
        for type_id, number, spread in session.execute(events):
            found[type_id, None] = Usage(number, spread)
        for type_id, number, spread, role in session.execute(roles.group_by(ArgumentRow.role_id)):
            found[type_id, role] = Usage(number, spread)
    return found


def examples(
    database: Database,
    layer: Layer,
    type_id: str,
    role_id: str | None,
    limit: int,
    *,
    for_everyone: bool = False,
) -> list[tuple[Document, Event]]:
    """The latest confirmed events of a type, or with a role, that this person may see.

    Those `for_everyone` leave out documents that several people annotate.
    """
    query = select(EventRow, DocumentRow).join(DocumentRow)
    query = query.where(DocumentRow.project_id == layer.project_id, EventRow.type_id == type_id)
    visible = (EventRow.layer_id == layer.id) | assignments.revealed_to(layer)
    query = query.where(visible, ~DocumentRow.in_test_sample)
    if for_everyone:
        query = query.where(~assignments.shared(layer.project_id))
    if role_id:
        query = query.where(EventRow.arguments.any(role_id=role_id))
    query = query.where(EventRow.look_again.is_(None)).order_by(EventRow.id.desc()).limit(limit)
    with database.read() as session:
        return [(documents.plain(text), event_of(row)) for row, text in session.execute(query)]
