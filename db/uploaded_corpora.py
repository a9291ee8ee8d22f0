"""Files that a person added to the Corpora page. They are no part of the project's documents."""

import zlib
from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import delete, select

from db.database import Database
from db.errors import WorkspaceError
from db.models.corpora import UploadRow
from db.projects import Layer
from htr_core import Document

_DOCUMENTS = TypeAdapter(list[Document])


def add(database: Database, layer: Layer, name: str, documents: Sequence[Document]) -> int:
    packed = zlib.compress(_DOCUMENTS.dump_json(list(documents), exclude_defaults=True), level=1)
    with database.write() as session:
        session.add(row := UploadRow(**_own(layer), name=name, documents=packed))
        session.flush()
        return row.id


def names(database: Database, layer: Layer) -> dict[int, str]:
    """By id, oldest first."""
    query = select(UploadRow.id, UploadRow.name).filter_by(**_own(layer)).order_by(UploadRow.id)
    with database.read() as session:
        return dict(session.execute(query).all())


def load(database: Database, layer: Layer, upload_id: int) -> list[Document]:
    with database.read() as session:
        packed = session.scalar(select(UploadRow.documents).filter_by(**_own(layer), id=upload_id))
    if packed is None:
        raise WorkspaceError("One of the files was removed. Choose the corpora and compare again.")
    return _DOCUMENTS.validate_json(zlib.decompress(packed))


def remove(database: Database, layer: Layer, upload_id: int) -> None:
    with database.write() as session:
        session.execute(delete(UploadRow).filter_by(**_own(layer), id=upload_id))


def _own(layer: Layer) -> dict[str, int]:
    return {"project_id": layer.project_id, "user_id": layer.user_id}
