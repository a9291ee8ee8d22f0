"""Finished documents that wait for a short pass, because a type is new, redefined or split.

Nothing is stored per document. A version's `gaps` say whose finished documents do not count for a
type, and finishing a pass moves a document on to the latest version.
"""

from collections import Counter, defaultdict

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import Session

from db import ontologies
from db.database import Database
from db.models import DocumentRow, EventRow, LayerRow, StatusRow
from db.ontologies import Gaps, Version
from db.projects import Layer

Waiting = dict[int, set[str]]
"""Type ids, by document id in import order."""


def finished_in(layer: Layer) -> ColumnElement[bool]:
    """The documents that were finished for some version, whether or not they wait for a pass."""
    own = (StatusRow.document_id == DocumentRow.id) & (StatusRow.layer_id == layer.id)
    return exists().where(own, StatusRow.finished_version_id.is_not(None))


def waiting(database: Database, layer: Layer) -> Waiting:
    with database.read() as session:
        return waiting_in(session, layer, ontologies.latest_in(session, layer.project_id))


def waiting_in(session: Session, layer: Layer, latest: Version) -> Waiting:
    found: defaultdict[int, set[str]] = defaultdict(set)
    behind = select(StatusRow.document_id, StatusRow.finished_version_id).where(
        StatusRow.layer_id == layer.id,
        StatusRow.finished_version_id.in_(ontologies.versions_in(latest.gaps)),
    )
    for document_id, version_id in session.execute(behind):
        found[document_id] = ontologies.types_missed(latest.gaps, version_id)
    own = (StatusRow.document_id == EventRow.document_id) & (StatusRow.layer_id == layer.id)
    queued = select(EventRow.document_id, EventRow.look_again).join(StatusRow, own)
    queued = queued.where(
        EventRow.layer_id == layer.id,
        EventRow.look_again.is_not(None),
        StatusRow.finished_version_id.is_not(None),
    )
    known = {each.id for each in latest.ontology.event_types}
    for document_id, look in session.execute(queued):
        found[document_id] |= known.intersection(look["types"])
    return {id_: types for id_, types in sorted(found.items()) if types}


def by_type_name(found: Waiting, latest: Version) -> dict[str, int]:
    """How many documents wait for each type, in the ontology's order."""
    counts = Counter(type_id for types in found.values() for type_id in types)
    return {each.name: counts[each.id] for each in latest.ontology.event_types if counts[each.id]}


def newly_queued(database: Database, project_id: int, old: Gaps, new: Gaps) -> dict[str, int]:
    """How many more finished documents, of any annotator, `new` gaps queue for each type id."""
    query = select(StatusRow.finished_version_id, func.count()).join(LayerRow)
    query = query.filter_by(project_id=project_id).group_by(StatusRow.finished_version_id)
    with database.read() as session:
        finished = dict(session.execute(query).all())
    counts = {
        type_id: sum(finished.get(each, 0) for each in set(ids) - set(old.get(type_id, [])))
        for type_id, ids in new.items()
    }
    return {type_id: number for type_id, number in counts.items() if number}
