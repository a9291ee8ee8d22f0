"""The model against blind work, and against work done with its suggestions in view."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, exists, select

from db import assignments, gold, sample
from db.agreement import Mode, Namer
from db.database import Database
from db.finishers import Finishers
from db.models import DocumentRow, EventRow, HistoryRow, RejectionRow, StatusRow, SuggestionRow
from db.projects import Layer
from htr_core import Document, Event
from htr_core.adjudication import Side

LATEST_ASSISTED = 300
"""How many documents stand for assisted work."""


@dataclass
class Versus:
    """People's and the model's versions of the same texts, in step, with labels by name."""

    people: list[Document] = field(default_factory=list)
    model: list[Document] = field(default_factory=list)


@dataclass(frozen=True)
class Scored:
    settled: Versus
    """The blind documents that have a settled version."""
    individual: dict[Mode, Versus]
    """Each annotator's own work, before adjudication."""
    disputed: int


def load(database: Database, viewer: Layer) -> Scored:
    revealed = assignments.revealed_to(viewer)
    with database.read() as session:
        suggested = sample.BLIND & revealed & DocumentRow.suggested_version_id.is_not(None)
        work = Finishers(session, viewer.project_id, suggested)
        settlement = gold.settle_work(work)
        query = select(SuggestionRow.document_id, SuggestionRow.event).join(DocumentRow)
        query = query.where(DocumentRow.project_id == viewer.project_id, DocumentRow.in_test_sample)
        stored: defaultdict[int, list[object]] = defaultdict(list)
        for document_id, event in session.execute(query):
            stored[document_id].append(event)
        settled, blind, namer = Versus(), Versus(), Namer(work.latest.ontology)
        for id_, sides in work.sides(list(work.versions)):
            for layer_id, side in sides.items():
                model = namer.name(_as_side(work, side, stored[id_]))
                people = namer.name(side)
                if layer_id == settlement.layers.get(id_):
                    _add(settled, people, model, side.document.id)
                if layer_id != work.gold_id:
                    _add(blind, people, model, f"{id_} {layer_id}")
        assisted = _assisted(Finishers(session, viewer.project_id, _latest(viewer, revealed)))
    return Scored(settled, {"blind": blind, "assisted": assisted}, len(settlement.disputed))


def _latest(viewer: Layer, revealed: ColumnElement[bool]) -> ColumnElement[bool]:
    """Imported work was not swayed by this model, so it is left out."""
    imported = exists().where(
        HistoryRow.document_id == DocumentRow.id, HistoryRow.action == "import"
    )
    query = select(DocumentRow.id).join(StatusRow).where(StatusRow.finished_version_id > 0)
    query = query.where(DocumentRow.project_id == viewer.project_id, revealed)
    query = query.where(~DocumentRow.in_test_sample, ~imported).order_by(StatusRow.id.desc())
    return DocumentRow.id.in_(query.limit(LATEST_ASSISTED).correlate(None))


def _assisted(work: Finishers) -> Versus:
    """What the model offered is taken from the decisions, which copy their suggestions."""
    offered: defaultdict[tuple[int, int], list[object]] = defaultdict(list)
    for row in (EventRow, RejectionRow):
        query = select(row.document_id, row.layer_id, row.suggestion)
        query = query.where(row.document_id.in_(work.versions), row.suggestion.is_not(None))
        for document_id, layer_id, event in work.session.execute(query):
            offered[document_id, layer_id].append(event)
    found, namer = Versus(), Namer(work.latest.ontology)
    for id_, sides in work.sides(list(work.versions)):
        for layer_id in work.of(id_):
            model = namer.name(_as_side(work, sides[layer_id], offered[id_, layer_id]))
            _add(found, namer.name(sides[layer_id]), model, f"{id_} {layer_id}")
    return found


def _as_side(work: Finishers, beside: Side, suggestions: Iterable[object]) -> Side:
    events = work.current([Event.model_validate(each) for each in suggestions])
    return Side(beside.document.model_copy(update={"events": events}))


def _add(versus: Versus, people: Side, model: Side, name: str) -> None:
    for documents, side in ((versus.people, people), (versus.model, model)):
        events = [each for each in side.document.events if each.type not in people.unchecked]
        documents.append(side.document.model_copy(update={"id": name, "events": events}))
