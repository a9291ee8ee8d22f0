"""A layer's finished work as documents, and an account of what that leaves out."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from db import documents, labels, ontologies, passes
from db.database import Database
from db.decisions import event_of
from db.models import DocumentRow, EventRow, StatusRow
from db.projects import Layer
from htr_core import Document, Event, Ontology
from htr_core.formats import UNCHECKED_TYPES


@dataclass(frozen=True)
class Corpus:
    documents: list[Document]
    """The finished ones, with their confirmed events under each label's last name."""
    unfinished_documents: int
    unfinished_events: int
    """Confirmed, but in documents that are not finished."""
    unchecked_types: dict[str, int]
    """For each type's name, how many of the documents wait for a pass."""
    set_aside: Counter[tuple[str, str | None]]
    """Annotations of deleted labels, by the name of the type and, for arguments, of the role."""


def finished(database: Database, layer: Layer) -> Corpus:
    with database.read() as session:
        latest = ontologies.latest_in(session, layer.project_id)
        sieve = _Sieve(latest.ontology, labels.ids_to_names(session, layer.project_id))
        waiting = passes.waiting_in(session, layer, latest)
        events: defaultdict[int, list[Event]] = defaultdict(list)
        in_order = select(EventRow).order_by(EventRow.start, EventRow.end, EventRow.type_id)
        for row in session.scalars(in_order.filter_by(layer_id=layer.id)):
            events[row.document_id].append(event_of(row))

        query = select(DocumentRow).join(StatusRow).order_by(DocumentRow.id)
        query = query.where(StatusRow.layer_id == layer.id, StatusRow.finished_version_id > 0)
        found: list[Document] = []
        for source in session.scalars(query):
            found.append(document := documents.plain(source))
            document.events = list(filter(None, map(sieve.named, events.pop(source.id, []))))
            if source.id in waiting:
                names = passes.by_type_name({source.id: waiting[source.id]}, latest)
                document.meta = document.meta | {UNCHECKED_TYPES: list(names)}
        total = select(func.count()).where(DocumentRow.project_id == layer.project_id)
        return Corpus(
            documents=found,
            unfinished_documents=session.scalars(total).one() - len(found),
            unfinished_events=sum(map(len, events.values())),
            unchecked_types=passes.by_type_name(waiting, latest),
            set_aside=sieve.set_aside,
        )


class _Sieve:
    """Lets through the types and roles that the ontology has now, and counts the rest."""

    def __init__(self, ontology: Ontology, names: labels.Labels) -> None:
        self.set_aside: Counter[tuple[str, str | None]] = Counter()
        self._roles = {each.id: {role.id for role in each.roles} for each in ontology.event_types}
        self._names = names

    def named(self, event: Event) -> Event | None:
        result = self._names.apply(event)
        if event.type not in self._roles:
            self.set_aside[result.type, None] += 1
            return None
        arguments, result.arguments = result.arguments, []
        for stored, argument in zip(event.arguments, arguments, strict=True):
            if stored.role not in self._roles[event.type]:
                self.set_aside[result.type, argument.role] += 1
            elif argument not in result.arguments:  # merged roles can repeat one
                result.arguments.append(argument)
        return result
