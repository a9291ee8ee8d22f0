"""Moves between a project and its bins. Tables are found by their keys, so none is forgotten."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Column, case, delete, select, update
from sqlalchemy.orm import Session

from db import annotations
from db.models import Base, DocumentRow, LayerRow, ProjectRow


def new_bin(session: Session, project_id: int, name: str) -> int:
    """It has a layer for each of the project's."""
    row = ProjectRow(name=name)
    session.add(row)
    session.flush()
    session.add_all(
        LayerRow(project_id=row.id, user_id=each) for each in _layers(session, project_id)
    )
    return row.id


def move(session: Session, document_ids: Sequence[int], source_id: int, target_id: int) -> None:
    targets = _layers(session, target_id)
    sources = _layers(session, source_id)
    new_layer = {layer: targets[user] for user, layer in sources.items() if user in targets}
    for ids in annotations.batches(document_ids):
        session.execute(
            update(DocumentRow).where(DocumentRow.id.in_(ids)).values(project_id=target_id)
        )
        for document in _keys_to("documents"):
            table = document.table
            for layer in (each for each in _keys_to("layers") if each.table is table):
                # A job that was under way may have raised a doubt about a deleted document.
                session.execute(delete(table).where(document.in_(ids), layer.not_in(new_layer)))
                moved = {layer: case(new_layer, value=layer)}
                session.execute(update(table).where(document.in_(ids)).values(moved))


def remove_empty(session: Session, bin_id: int) -> None:
    for key in _keys_to("projects"):
        session.execute(delete(key.table).where(key == bin_id))
    session.execute(delete(ProjectRow).filter_by(id=bin_id))


def _layers(session: Session, project_id: int) -> dict[int | None, int]:
    """By user."""
    query = select(LayerRow.user_id, LayerRow.id).filter_by(project_id=project_id)
    return dict(session.execute(query).all())


def _keys_to(name: str) -> Iterator[Column[int]]:
    for table in reversed(Base.metadata.sorted_tables):
        yield from (key.parent for key in table.foreign_keys if key.column.table.name == name)
