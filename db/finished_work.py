"""Finished work as documents, one batch at a time, and an account of what that leaves out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from db import annotations, documents, gold, labels, ontologies, passes
from db.database import Database
from db.models import DocumentRow, EventRow, StatusRow
from db.projects import Layer
from htr_core import Document, Event
from htr_core.formats import UNCHECKED_TYPES
from htr_core.metrics import BLIND


class FinishedWork:
    """A project's settled work, or what one layer has finished, within a transaction."""

    def __init__(self, session: Session, project_id: int, layer: Layer | None) -> None:
        self._session, self._project_id, self._layer = session, project_id, layer
        self.version = ontologies.latest_in(session, project_id)
        self.settlement = None if layer else gold.settle_in(session, project_id)
        self.layers = self.settlement.layers if self.settlement else self._finished()
        """By document id in import order, the layer that its events come from."""
        self.set_aside: Counter[tuple[str, str | None]] = Counter()
        """Annotations of deleted labels met so far, by the type's name and an argument's role."""
        self._names = labels.ids_to_names(session, project_id)
        types = self.version.ontology.event_types
        self._roles = {each.id: {role.id for role in each.roles} for each in types}
        self._waiting: passes.Waiting = {}
        for layer_id in set(self.layers.values()):
            own = passes.waiting_in(session, Layer(layer_id, project_id, 0), self.version)
            self._waiting |= {id_: own[id_] for id_ in own if self.layers.get(id_) == layer_id}

    @property
    def documents(self) -> Iterator[Document]:
        """With their confirmed events, under each label's last name."""
        self.set_aside.clear()
        for ids in annotations.batches(list(self.layers)):
            yield from self._load(ids)

    @property
    def unchecked_types(self) -> dict[str, int]:
        """For each type's name, how many of the documents wait for a pass."""
        return passes.by_type_name(self._waiting, self.version)

    def unfinished(self) -> tuple[int, int]:
        """How many documents are not finished, and how many confirmed events they have."""
        finished = self.settlement.standings if self.settlement else self.layers
        in_project = DocumentRow.project_id == self._project_id
        events = select(EventRow.document_id, func.count()).join(DocumentRow).where(in_project)
        if self._layer:
            events = events.where(EventRow.layer_id == self._layer.id)
        counts = self._session.execute(events.group_by(EventRow.document_id))
        left_out = sum(number for id_, number in counts if id_ not in finished)
        total = self._session.scalars(select(func.count()).where(in_project)).one()
        return total - len(finished), left_out

    def names_of(self, document_ids: Iterable[int]) -> list[str]:
        query = select(DocumentRow.name).where(DocumentRow.id.in_(document_ids))
        return list(self._session.scalars(query.order_by(DocumentRow.id)))

    def names_in_test_sample(self) -> set[str]:
        query = select(DocumentRow.name).filter_by(project_id=self._project_id, in_test_sample=True)
        return set(self._session.scalars(query))

    def _finished(self) -> dict[int, int]:
        assert self._layer
        query = select(StatusRow.document_id).filter_by(layer_id=self._layer.id)
        query = query.where(StatusRow.finished_version_id.is_not(None))
        ids = self._session.scalars(query.order_by(StatusRow.document_id))
        return dict.fromkeys(ids, self._layer.id)

    def _load(self, ids: Sequence[int]) -> Iterator[Document]:
        events = annotations.events_in(self._session, {self.layers[each] for each in ids}, ids)
        query = select(DocumentRow.__table__).where(DocumentRow.id.in_(ids))
        for row in self._session.connection().execute(query.order_by(DocumentRow.id)):
            document = documents.plain(row)
            own = events[row.id, self.layers[row.id]]
            document.events = list(filter(None, map(self._named, own)))
            if row.id in self._waiting:
                names = passes.by_type_name({row.id: self._waiting[row.id]}, self.version)
                imported = document.meta.get(UNCHECKED_TYPES)
                earlier = map(str, imported) if isinstance(imported, list) else ()
                document.meta[UNCHECKED_TYPES] = list(dict.fromkeys([*earlier, *names]))
            if row.in_test_sample:
                document.meta[BLIND] = True
            yield document

    def _named(self, event: Event) -> Event | None:
        """Lets through the types and roles that the ontology has now, and counts the rest."""
        name, type_id, stored = self._names.label, event.type, event.arguments
        event.type, event.arguments = name("event type", type_id), []
        if type_id not in self._roles:
            self.set_aside[event.type, None] += 1
            return None
        event.attributes = {name("attribute", key): each for key, each in event.attributes.items()}
        for argument in stored:
            is_current = argument.role in self._roles[type_id]
            argument.role = name("role", argument.role, type_id)
            if argument.entity_type:
                argument.entity_type = name("entity type", argument.entity_type)
            if not is_current:
                self.set_aside[event.type, argument.role] += 1
            elif argument not in event.arguments:  # merged roles can repeat one
                event.arguments.append(argument)
        return event


@contextmanager
def reading(
    database: Database,
    project_id: int,
    layer: Layer | None = None,
) -> Iterator[FinishedWork]:
    """One snapshot of the settled work, or of one layer's."""
    with database.read() as session:
        yield FinishedWork(session, project_id, layer)
