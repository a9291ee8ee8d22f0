"""Who has finished which documents, and what each of them made of one. Labels are ids."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select, true, union
from sqlalchemy.orm import Session, aliased

from db import annotations, ontologies, passes
from db.history.plans import REORGANISE
from db.models import DocumentRow, HistoryRow, LayerRow, StatusRow, UserRow
from db.models.teams import AssignmentRow
from db.projects import Layer
from htr_core import Document, Event
from htr_core.adjudication import Side

Sides = dict[int, Side]
"""By layer id, in the order in which people joined the project."""


class LastChange(NamedTuple):
    """An entry of history. Unlike its id, its operation's is never used again."""

    id: int
    operation_id: str | None


class Finishers:
    """A project's finished work within one transaction, on the documents that meet `among`."""

    def __init__(
        self, session: Session, project_id: int, among: ColumnElement[bool] | None = None
    ) -> None:
        self.session, self.project_id = session, project_id
        self.latest = ontologies.latest_in(session, project_id)
        self._among = (DocumentRow.project_id == project_id) & (true() if among is None else among)
        self._roles = {
            t.id: {role.id for role in t.roles} for t in self.latest.ontology.event_types
        }
        self._waiting: dict[int, passes.Waiting] = {}
        layers = select(LayerRow.id, UserRow.name).outerjoin_from(LayerRow, UserRow)
        layers = layers.where(LayerRow.project_id == project_id).order_by(LayerRow.id)
        names = dict(session.execute(layers).all())
        self.names = {id_: name for id_, name in names.items() if name is not None}
        """Each annotator's, by layer id."""
        self.gold_id = next((id_ for id_ in names if id_ not in self.names), None)
        self.versions: dict[int, dict[int, int]] = {}
        """The ontology version that each layer finished with, gold included, by document id."""
        row = StatusRow
        finished = select(row.document_id, row.layer_id, row.finished_version_id).join(DocumentRow)
        finished = finished.where(self._among, row.finished_version_id.is_not(None))
        for document_id, layer_id, version_id in session.execute(
            finished.order_by(row.document_id, row.layer_id)
        ).all():
            self.versions.setdefault(document_id, {})[layer_id] = version_id or 0

    def of(self, document_id: int) -> list[int]:
        """The layers of the annotators who have finished it."""
        return [each for each in self.versions.get(document_id, ()) if each != self.gold_id]

    def has_gold(self, document_id: int) -> bool:
        return self.gold_id in self.versions.get(document_id, ())

    @cached_property
    def awaited(self) -> dict[int, list[int]]:
        """For finished documents, the layers that have yet to finish although assigned or begun."""
        status, assigned = StatusRow, AssignmentRow
        on_it = exists().where(status.document_id == assigned.document_id)
        unbegun = select(assigned.document_id, assigned.layer_id).where(
            assigned.layer_id.in_(self.names),
            on_it.where(status.finished_version_id.is_not(None)),
            ~on_it.where(status.layer_id == assigned.layer_id),
        )
        begun = select(status.document_id, status.layer_id).where(
            status.layer_id.in_(self.names), status.finished_version_id.is_(None)
        )
        found: defaultdict[int, list[int]] = defaultdict(list)
        for document_id, layer_id in sorted(
            map(tuple, self.session.execute(union(unbegun, begun)))
        ):
            if document_id in self.versions:
                found[document_id].append(layer_id)
        return dict(found)

    @cached_property
    def last_changes(self) -> dict[int, dict[int, LastChange]]:
        """By document id and layer id, for the documents that have several finished versions."""
        status, entry = StatusRow, aliased(HistoryRow)
        finished = select(status.document_id).where(status.finished_version_id.is_not(None))
        several = finished.join(DocumentRow).where(self._among).group_by(status.document_id)
        last = select(entry.id).filter_by(document_id=status.document_id, layer_id=status.layer_id)
        last = last.where(entry.action != REORGANISE).order_by(entry.id.desc()).limit(1)
        query = finished.add_columns(status.layer_id, HistoryRow.id, HistoryRow.operation_id)
        query = query.outerjoin(
            HistoryRow, HistoryRow.id == last.correlate(status).scalar_subquery()
        )
        query = query.where(
            status.document_id.in_(several.having(func.count() > 1).correlate(None))
        )
        found: defaultdict[int, dict[int, LastChange]] = defaultdict(dict)
        for document_id, layer_id, id_, operation_id in self.session.execute(query).all():
            found[document_id][layer_id] = LastChange(id_ or 0, operation_id)
        return dict(found)

    def stamp(self, document_id: int) -> object:
        """For one that has several finished versions. It changes whenever its `sides` do."""
        return self.latest.id, self.last_changes[document_id]

    def unchecked(self, document_id: int, layer_id: int) -> set[str]:
        """The types for which that layer's version waits for a pass."""
        if layer_id not in self._waiting:
            reader = Layer(layer_id, self.project_id, user_id=0)
            self._waiting[layer_id] = passes.waiting_in(self.session, reader, self.latest)
        return self._waiting[layer_id].get(document_id, set())

    def sides(self, document_ids: Sequence[int]) -> Iterator[tuple[int, Sides]]:
        """Each document's finished versions, gold included, less the labels that were deleted."""
        for batch in annotations.batches(document_ids):
            layer_ids = {each for id_ in batch for each in self.versions[id_]}
            events = annotations.events_in(self.session, layer_ids, batch)
            texts = select(DocumentRow.id, DocumentRow.name, DocumentRow.text)
            texts = texts.where(DocumentRow.id.in_(batch)).order_by(DocumentRow.id)
            for id_, name, text in self.session.execute(texts).all():
                bare = Document(id=name, text=text)
                sides = {
                    layer_id: Side(
                        bare.model_copy(update={"events": self.current(events[id_, layer_id])}),
                        self.unchecked(id_, layer_id),
                    )
                    for layer_id in self.versions[id_]
                }
                yield id_, sides

    def plainly_agree(self, document_ids: Sequence[int]) -> dict[int, bool]:
        """Whether the annotators agree, for the documents whose stored rows alone tell."""
        found = {}
        for batch in annotations.batches(document_ids):
            stored = annotations.stored_in(self.session, self.names, batch)
            for id_ in batch:
                first, *others = (stored[id_, each] for each in self.of(id_))
                if all([e[:2] for e in each] == [e[:2] for e in first] for each in others):
                    found[id_] = True
                elif not any(self.unchecked(id_, each) for each in self.of(id_)):
                    outline = self._outline(first)
                    if any(self._outline(each) != outline for each in others):
                        found[id_] = False
        return found

    def _outline(self, events: list[annotations.StoredEvent]) -> set[object]:
        """Labels and spans, on which any difference is a disagreement."""
        return {
            (trigger[:3], frozenset(each[:3] for each in arguments if each.label in roles))
            for trigger, arguments, _ in events
            if (roles := self._roles.get(trigger.label)) is not None
        }

    def current(self, events: list[Event]) -> list[Event]:
        """Those of types that the ontology still has, which lose their deleted roles."""
        kept = [event for event in events if event.type in self._roles]
        for event in kept:
            roles = self._roles[event.type]
            # Merged roles can repeat an argument.
            unique = {
                (each.role, each.span): each for each in event.arguments if each.role in roles
            }
            event.arguments = list(unique.values())
        return kept
