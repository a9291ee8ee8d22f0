"""A project as a corpus to compare, and the way back from a finding to the people's work."""

from collections.abc import Collection

from sqlalchemy import select

from db import assignments, documents
from db.database import Database
from db.finished_work import FinishedWork
from db.models import DocumentRow, LayerRow, StatusRow
from db.projects import Layer
from htr_core.corpora.corpus import Corpus
from htr_core.wording import count


def load(database: Database, project_id: int, name: str, viewer: Layer | None) -> Corpus:
    """Its settled work, and the text of the rest. `viewer` is whoever will read the findings."""
    in_project = DocumentRow.project_id == project_id
    with database.read() as session:
        settled = FinishedWork(session, project_id, None)
        rows = session.scalars(select(DocumentRow).where(in_project).order_by(DocumentRow.id))
        unfinished = [documents.plain(row) for row in rows if row.id not in settled.layers]
        withheld = set()
        if viewer:
            hidden = select(DocumentRow.id, DocumentRow.name).where(in_project)
            found = session.execute(hidden.where(~assignments.revealed_to(viewer)))
            withheld = {its_name for id_, its_name in found if settled.layers.get(id_) != viewer.id}
        notes = []
        if disputed := settled.settlement and settled.settlement.disputed:
            waiting = count(len(disputed), "document")
            notes.append(f"The events of {waiting} are left out until they are adjudicated.")
        return Corpus(name, list(settled.documents), unfinished, withheld, notes)


def finishers(
    database: Database, sender: Layer, names: Collection[str]
) -> dict[str, tuple[int, int]]:
    """For each named document, its id and a layer that finished it: the sender's, if that did."""
    query = (
        select(DocumentRow.name, DocumentRow.id, LayerRow.id)
        .join_from(DocumentRow, StatusRow)
        .join(LayerRow, LayerRow.id == StatusRow.layer_id)
        .where(DocumentRow.project_id == sender.project_id, LayerRow.user_id.is_not(None))
        .where(StatusRow.finished_version_id.is_not(None))
        .order_by(LayerRow.id == sender.id, LayerRow.id.desc())  # the last for each name stands
    )
    with database.read() as session:
        return {name: (id_, layer) for name, id_, layer in session.execute(query) if name in names}
