"""Making a version of the draft. No decision is touched."""

from collections.abc import Collection

from sqlalchemy.orm import Session

from db import ontologies
from db.database import Database
from db.history import versions
from db.ontologies import Gaps, Version
from htr_core import EventType, Ontology
from htr_core.ontology.parts import by_id


def publish(
    database: Database,
    project_id: int,
    row_version: int,
    user_id: int,
    redefined: Collection[str] = (),
    note: str = "",
) -> Version:
    """Publish the draft as it was read. `redefined` holds the ids of types with a new meaning."""
    with database.write() as session:
        row = ontologies.unchanged_draft(session, project_id, row_version)
        ontology = Ontology.model_validate(row.ontology)
        gaps = _gaps(session, project_id, ontology, redefined)
        return ontologies.add_version(
            session, project_id, user_id, ontology, row.threshold, gaps, summary=note.strip()
        )


def gaps_if_published(
    database: Database, project_id: int, ontology: Ontology, redefined: Collection[str]
) -> Gaps:
    with database.read() as session:
        return _gaps(session, project_id, ontology, redefined)


def _gaps(
    session: Session, project_id: int, ontology: Ontology, redefined: Collection[str]
) -> Gaps:
    """A type that returns to an earlier definition keeps the documents finished for that one."""
    entries = versions.list_in(session, project_id)
    latest = ontologies.version_in(session, entries[-1].id)
    kept = by_id(latest.ontology.event_types).keys() - set(redefined)
    gaps = {each.id: latest.gaps.get(each.id, []) for each in ontology.event_types}
    sought: dict[str, EventType] = {e.id: e for e in ontology.event_types if e.id not in kept}
    gaps |= {type_id: [entry.id for entry in entries] for type_id in sought}
    for entry in reversed(entries):
        if not sought:
            break
        version = ontologies.version_in(session, entry.id)
        later = [each.id for each in entries[entry.number :]]
        for then in version.ontology.event_types:
            if later and sought.get(then.id) == then:
                gaps[then.id] = version.gaps.get(then.id, []) + later
                del sought[then.id]
        # Before a merge or a split, its events had other labels than they have now.
        sought = {id_: each for id_, each in sought.items() if id_ not in entry.relabelled_types}
    return gaps
