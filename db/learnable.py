"""People's work as the learner reads it: labelled by name, and bounded in any project."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from sqlalchemy import ColumnElement, exists, func, select, union, union_all
from sqlalchemy.orm import Session

from db import annotations, labels
from db.database import Database
from db.finishers import Finishers
from db.models import DocumentRow, EventRow, HistoryRow, LayerRow, RejectionRow, StatusRow
from db.models.teams import AssignmentRow
from htr_core import Document
from htr_core.documents import Span
from htr_core.spans import merge_overlapping, overlapping_range

MOST_EVENTS = 1500
MOST_SENTENCES = 5000
_DOCUMENTS_FOR_EACH_TYPE = 25
_AT_ONCE = 100

_Sheet = tuple[int, int]  # a document's id and a layer's


@dataclass(frozen=True)
class Work:
    """One layer's work on one document. Until it is finished, only decided sentences are listed."""

    document_id: int
    layer_id: int
    document: Document
    finished_for: list[str]
    rejected: list[tuple[Span, str]]

    @property
    def sentences(self) -> int:
        return len(self.document.sentences or ())


def to_learn_from(database: Database, project_id: int) -> list[Work]:
    """One version of each document: the newest work on each type, then the newest of all.

    The test sample is left out, and so is a document that several people have yet to finish.
    """
    with database.read() as session:
        finishers = Finishers(session, project_id, _learnable(project_id))
        sheets = _rare_types_first(session, project_id, _newest_first(session, finishers))
        return sorted(bounded(_load(finishers, sheets)), key=lambda work: work.document_id)


def finished(database: Database, project_id: int, *, test_sample: bool) -> Iterator[Work]:
    """Every finished version, in or outside the test sample. A document's gold comes first."""
    among = DocumentRow.encoded & (DocumentRow.in_test_sample == test_sample)
    with database.read() as session:
        finishers = Finishers(session, project_id, among)
        sheets = [
            (id_, layer_id)
            for id_, layers in finishers.versions.items()
            for layer_id in sorted(layers, key=lambda each: each != finishers.gold_id)
        ]
        yield from _load(finishers, sheets)


def one_for_each_document(works: Iterable[Work]) -> Iterator[Work]:
    return (next(versions) for _, versions in groupby(works, lambda work: work.document_id))


def document_ids(database: Database, project_id: int) -> list[int]:
    """Those outside the test sample, encoded or not."""
    query = select(DocumentRow.id).filter_by(project_id=project_id, in_test_sample=False)
    with database.read() as session:
        return list(session.scalars(query.order_by(DocumentRow.id)))


def layer_ids(database: Database, project_id: int) -> list[int]:
    with database.read() as session:
        return list(session.scalars(select(LayerRow.id).filter_by(project_id=project_id)))


def bounded(works: Iterator[Work]) -> Iterator[Work]:
    """As many as one learner takes. The last may lose the end of its text."""
    events, sentences = MOST_EVENTS, MOST_SENTENCES
    for work in works:
        work.document.sentences = (work.document.sentences or [])[:sentences]
        yield work
        events, sentences = events - len(work.document.events), sentences - work.sentences
        if min(events, sentences) <= 0:
            return


def amount(database: Database, project_id: int) -> int:
    """How many decisions and finishes there are on encoded documents, in all layers."""
    done = select(StatusRow.id).where(StatusRow.finished_version_id.is_not(None))
    readable = (DocumentRow.project_id == project_id) & DocumentRow.encoded
    tables = (select(EventRow.id), select(RejectionRow.id), done)
    rows = union_all(*(each.join(DocumentRow).where(readable) for each in tables))
    with database.read() as session:
        return session.scalars(select(func.count()).select_from(rows.subquery())).one()


def all_finished(database: Database, project_id: int) -> bool:
    own = StatusRow.document_id == DocumentRow.id
    left = ~exists().where(own, StatusRow.finished_version_id.is_not(None))
    query = select(DocumentRow.id).filter_by(project_id=project_id).where(left).limit(1)
    with database.read() as session:
        return session.scalar(query) is None


def _learnable(project_id: int) -> ColumnElement[bool]:
    in_project = DocumentRow.project_id == project_id
    return in_project & DocumentRow.encoded & ~DocumentRow.in_test_sample


def _newest_first(session: Session, finishers: Finishers) -> list[_Sheet]:
    learnable = _learnable(finishers.project_id)
    taken = (
        select(table.document_id, table.layer_id).join(DocumentRow).where(learnable)
        for table in (AssignmentRow, StatusRow)
    )
    takers: defaultdict[int, set[int]] = defaultdict(set)
    for document_id, layer_id in session.execute(union(*taken)):
        if layer_id != finishers.gold_id:
            takers[document_id].add(layer_id)
    touched = select(HistoryRow.document_id).join(DocumentRow).where(learnable)
    touched = touched.group_by(HistoryRow.document_id).order_by(func.max(HistoryRow.id).desc())
    return [
        (id_, finishers.gold_id if finishers.gold_id and finishers.has_gold(id_) else min(layers))
        for id_ in session.scalars(touched)
        if (layers := takers[id_]) and (len(layers) == 1 or layers == set(finishers.of(id_)))
    ]


def _rare_types_first(session: Session, project_id: int, sheets: list[_Sheet]) -> list[_Sheet]:
    """Or a type that has not come up lately would be forgotten."""
    held = select(EventRow.document_id, EventRow.layer_id, EventRow.type_id).distinct()
    types: defaultdict[_Sheet, list[str]] = defaultdict(list)
    for document_id, layer_id, type_id in session.execute(
        held.join(DocumentRow).where(_learnable(project_id))
    ):
        types[document_id, layer_id].append(type_id)
    seen, turn = Counter[str](), {}
    for sheet in sheets:
        turn[sheet] = min([_DOCUMENTS_FOR_EACH_TYPE, *(seen[each] for each in types[sheet])])
        seen.update(types[sheet])
    return sorted(sheets, key=turn.__getitem__)


def _load(finishers: Finishers, sheets: Sequence[_Sheet]) -> Iterator[Work]:
    session, remaining = finishers.session, iter(sheets)
    to_names = labels.ids_to_names(session, finishers.project_id)
    names = {each.id: each.name for each in finishers.latest.ontology.event_types}
    while batch := list(islice(remaining, _AT_ONCE)):
        ids, layers = map(set, zip(*batch, strict=True))
        events = annotations.events_in(session, layers, ids)
        rejected = _rejections(session, ids, names)
        columns = select(DocumentRow.id, DocumentRow.text, DocumentRow.sentences)
        rows = {row.id: row for row in session.execute(columns.where(DocumentRow.id.in_(ids)))}
        for id_, layer_id in batch:
            document = Document(
                id=f"{id_}:{layer_id}", text=rows[id_].text, sentences=rows[id_].sentences
            )
            document.events = [*map(to_names.apply, finishers.current(events[id_, layer_id]))]
            is_finished = layer_id in finishers.versions.get(id_, ())
            unchecked = finishers.unchecked(id_, layer_id) if is_finished else names
            finished_for = [name for type_id, name in names.items() if type_id not in unchecked]
            if not finished_for:
                _keep_decided_sentences(document, [span for span, _ in rejected[id_, layer_id]])
            if document.sentences:
                yield Work(id_, layer_id, document, finished_for, rejected[id_, layer_id])


def _rejections(
    session: Session, ids: set[int], names: dict[str, str]
) -> defaultdict[_Sheet, list[tuple[Span, str]]]:
    row = RejectionRow
    query = select(row.document_id, row.layer_id, row.start, row.end, row.type_id).order_by(row.id)
    found: defaultdict[_Sheet, list[tuple[Span, str]]] = defaultdict(list)
    for document_id, layer_id, start, end, type_id in session.execute(
        query.where(row.document_id.in_(ids), row.type_id.in_(names))
    ):
        found[document_id, layer_id].append(((start, end), names[type_id]))
    return found


def _keep_decided_sentences(document: Document, rejected: list[Span]) -> None:
    decided = merge_overlapping([*rejected, *(event.trigger for event in document.events)])
    document.sentences = [
        each for each in document.sentences or () if range(*overlapping_range(decided, each))
    ]
