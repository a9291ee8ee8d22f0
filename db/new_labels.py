"""Adding the labels of imported files to a project's ontology."""

from sqlalchemy import select

from db import ontologies
from db.database import Database
from db.models import DraftRow, VersionRow
from db.projects import Layer
from htr_core import Ontology
from htr_core.ontology.census import Label, labels_of
from htr_core.ontology.from_corpus import additions, extended

_SUMMARY = "Labels from imported files"


def add(database: Database, layer: Layer, used: Ontology) -> list[Label]:
    """Publish the labels that are missing, and put them in the draft, whose edits stay its own."""
    project_id = layer.project_id
    with database.write() as session:
        row = session.get_one(DraftRow, project_id)
        draft = Ontology.model_validate(row.ontology)
        latest = ontologies.latest_in(session, project_id)
        grown = extended(latest.ontology, used, like=draft)
        if grown == latest.ontology:
            return []
        row.ontology = extended(draft, additions(latest.ontology, grown), like=grown).model_dump()
        row.row_version += 1
        earlier = list(session.scalars(select(VersionRow.id).filter_by(project_id=project_id)))
        old = {each.id for each in latest.ontology.event_types}
        gaps = latest.gaps | {each.id: earlier for each in grown.event_types if each.id not in old}
        ontologies.add_version(
            session, project_id, layer.user_id, grown, latest.threshold, gaps, summary=_SUMMARY
        )
    known = set(labels_of(latest.ontology))
    return [label for label in labels_of(grown) if label not in known]
