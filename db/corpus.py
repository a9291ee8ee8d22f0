"""A layer's finished work as documents, and an account of what that leaves out."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from db import documents, labels, ontologies
from db.database import Database
from db.decisions import event_of
from db.models import DocumentRow, EventRow, StatusRow
from db.projects import Layer
from htr_core import Document, Event


@dataclass(frozen=True)
class Corpus:
    documents: list[Document]
    """The finished ones, with their confirmed events under each label's last name."""
    unfinished_documents: int
    unfinished_events: int
    """Confirmed, but in documents that are not finished."""
    unchecked_types: dict[str, int]
    """For each type added later, how many documents were finished without it."""
    retired_types: list[str]
    """Types that have events here but have left the ontology."""


def finished(database: Database, layer: Layer) -> Corpus:
    with database.read() as session:
        names = labels.ids_to_names(session, layer.project_id)
        current = ontologies.latest_in(session, layer.project_id).ontology.event_types
        events: defaultdict[int, list[Event]] = defaultdict(list)
        in_order = select(EventRow).order_by(EventRow.start, EventRow.end, EventRow.type_id)
        for row in session.scalars(in_order.filter_by(layer_id=layer.id)):
            events[row.document_id].append(event_of(row))

        query = select(DocumentRow, StatusRow.finished_version_id).join(StatusRow)
        query = query.where(StatusRow.layer_id == layer.id).order_by(DocumentRow.id)
        found: list[Document] = []
        used: set[str] = set()
        versions: Counter[int] = Counter()
        for document, version_id in session.execute(query):
            if version_id:
                own = events.pop(document.id, [])
                found.append(documents.plain(document))
                found[-1].events = [names.apply(event) for event in own]
                used.update(event.type for event in own)
                versions[version_id] += 1

        unchecked: Counter[str] = Counter()
        for version_id, count in versions.items():
            then = {
                each.id for each in ontologies.version_in(session, version_id).ontology.event_types
            }
            unchecked.update({each.name: count for each in current if each.id not in then})
        total = select(func.count()).where(DocumentRow.project_id == layer.project_id)
        retired = used - {each.id for each in current}
        return Corpus(
            documents=found,
            unfinished_documents=session.scalars(total).one() - len(found),
            unfinished_events=sum(map(len, events.values())),
            unchecked_types=dict(unchecked),
            retired_types=sorted(names.label("event type", each) for each in retired),
        )
