"""Adding documents, and any events that come with them. Nothing stored is ever overwritten."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy.orm import Session

from db import annotations, bulk, jobs, labels, learning, ontologies, twins
from db.database import Database
from db.projects import Layer
from db.twins import Match
from htr_core import Document, Event
from htr_core.errors import OntologyError
from htr_core.segmentation import sentences_of

Treatment = Literal["finished", "draft", "suggestions"]

CLASH = (
    "the project has another text with this id, which was kept. "
    "Give this one a new id or file name."
)
_OTHER_WORK = (
    "this annotator has other work on the document already, which was kept, so the file's events "
    "were not imported. Import them under another annotator's name."
)


@dataclass
class ImportReport:
    added: int = 0
    repeated: int = 0
    """Documents that the project had already, and that brought nothing new."""
    joined: int = 0
    """Documents that the project had already, and that brought this annotator's work."""
    annotations: int = 0
    finished: int = 0
    finished_empty: int = 0
    """Those of the finished documents that have no events."""
    suggestions: int = 0
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Brought:
    """What a document brings, with labels as ids."""

    confirmed: list[Event]
    suggested: list[Event]
    is_finished: bool
    fault: str | None = None


def add_documents(
    database: Database,
    layer: Layer,
    documents: Iterable[Document],
    treatment: Treatment | None = None,
    *,
    is_corpus: bool = False,
) -> ImportReport:
    """Store what is new, in short transactions that each hold whole documents.

    Without a `treatment`, events with a score are suggestions, and the rest finished work.
    In a corpus, which is annotated throughout, so is a document that states it has no events.
    """
    importer = _Importer(layer, ontologies.latest(database, layer.project_id), treatment, is_corpus)
    for batch in twins.batches(documents):
        prepared = importer.prepare(batch)
        with database.write() as session:
            importer.store(session, prepared)
    return importer.report


class _Importer:
    def __init__(
        self,
        layer: Layer,
        version: ontologies.Version,
        treatment: Treatment | None,
        is_corpus: bool,
    ) -> None:
        self.report = ImportReport()
        self._layer, self._version_id = layer, version.id
        self._treatment, self._is_corpus = treatment, is_corpus
        self._to_ids = labels.names_to_ids(version.ontology)
        self._twins = twins.Finder(layer)

    def prepare(self, batch: Sequence[Match]) -> list[tuple[Match, _Brought]]:
        """All that can be done without holding up other writers."""
        prepared = []
        for each in batch:
            document = each.document
            try:
                work = self._work_in(document)
            except OntologyError as error:
                work = _Brought([], [], False, f"not imported, because {error}. Add it there.")
            prepared.append((each, work))
            each.document = document.model_copy(update={"sentences": sentences_of(document)})
        return prepared

    def store(self, session: Session, prepared: Sequence[tuple[Match, _Brought]]) -> None:
        keep_repeats = any(work.confirmed or work.is_finished for _, work in prepared)
        self._twins.match(session, [each for each, _ in prepared], keep_repeats=keep_repeats)
        accepted = self._without_conflicts(session, prepared)
        new = [each for each, _ in accepted if not each.stored_id]
        stored = [each for each, _ in accepted if each.stored_id]
        bulk.complete_documents(session, stored)
        bulk.add_documents(session, self._layer.project_id, new)
        by_id = {each.stored_id or 0: (each, work) for each, work in accepted}
        self._twins.met.update(by_id)

        begun = {
            id_: work
            for id_, (each, work) in by_id.items()
            if not each.has_work and (work.confirmed or work.is_finished)
        }
        bulk.add_work(session, self._layer, {id_: work.confirmed for id_, work in begun.items()})
        finished = {id_: work.is_finished for id_, work in begun.items()}
        bulk.add_statuses(session, self._layer, self._version_id, finished)
        suggested = {id_: work.suggested for id_, (_, work) in by_id.items() if work.suggested}
        self.report.suggestions += bulk.add_suggestions(session, suggested)
        if new:
            jobs.enqueue_in(session, self._layer.project_id, jobs.PRE_ANNOTATION)
        if begun:
            learning.note_change(session, self._layer.project_id)
        self._count(len(new), [each.stored_id in begun for each in stored], begun.values())

    def _work_in(self, document: Document) -> _Brought:
        confirmed: list[Event] = []
        suggested: list[Event] = []
        for event in map(self._to_ids.apply, document.events):
            is_predicted = event.score is not None and not self._treatment
            is_suggested = is_predicted or self._treatment == "suggestions"
            (suggested if is_suggested else confirmed).append(event)
        is_annotated = confirmed or (self._is_corpus and "events" in document.model_fields_set)
        by_default = bool(is_annotated and not suggested and not self._treatment)
        return _Brought(confirmed, suggested, by_default or self._treatment == "finished")

    def _without_conflicts(
        self, session: Session, prepared: Sequence[tuple[Match, _Brought]]
    ) -> list[tuple[Match, _Brought]]:
        begun = [each.stored_id or 0 for each, _ in prepared if each.has_work]
        stored = annotations.events_in(session, [self._layer.id], begun) if begun else {}
        accepted = []
        for each, work in prepared:
            own = stored.get((each.stored_id or 0, self._layer.id), [])
            brings_work = work.confirmed or work.is_finished
            if each.is_clash:
                self._refuse(each, CLASH)
            elif work.fault:
                self._refuse(each, _OTHER_WORK if each.has_work else work.fault)
            elif each.has_work and brings_work and _essence(own) != _essence(work.confirmed):
                self._refuse(each, _OTHER_WORK)
            else:
                accepted.append((each, work))
        return accepted

    def _refuse(self, match: Match, cause: str) -> None:
        self.report.problems.append(f"{match.document.id}: {cause}")

    def _count(self, added: int, were_joined: Sequence[bool], begun: Iterable[_Brought]) -> None:
        self.report.added += added
        self.report.joined += sum(were_joined)
        self.report.repeated += len(were_joined) - sum(were_joined)
        for work in begun:
            self.report.annotations += len(work.confirmed)
            self.report.finished += work.is_finished
            self.report.finished_empty += work.is_finished and not work.confirmed


def _essence(events: Iterable[Event]) -> Sequence[object]:
    return sorted(
        (
            event.trigger,
            event.type,
            sorted({(each.span, each.role) for each in event.arguments}),
            sorted(event.attributes.items()),
        )
        for event in events
    )
