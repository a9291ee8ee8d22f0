"""Adding documents, and any events that come with them."""

import hashlib
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import jobs, labels, ontologies, suggestions
from db.database import Database
from db.decisions import Decision, Sheet
from db.documents import SOURCE_FIELDS
from db.models import DocumentRow, HistoryRow
from db.operations import STATUS_KEY
from db.projects import Layer
from htr_core import Document, Event
from htr_core.errors import InputError, OntologyError
from htr_core.segmentation import sentences_of

_PER_TRANSACTION = 50  # few enough that saving a decision never waits long


@dataclass
class ImportReport:
    added: int = 0
    repeated: int = 0
    """Texts that the project had already."""
    annotations: int = 0
    suggestions: int = 0
    problems: list[str] = field(default_factory=list)


def add_documents(database: Database, layer: Layer, documents: Iterable[Document]) -> ImportReport:
    """Store what is new and queue its pre-annotation. Nothing stored is ever overwritten."""
    importer = _Importer(layer, ontologies.latest(database, layer.project_id))
    remaining = iter(documents)
    while batch := list(islice(remaining, _PER_TRANSACTION)):
        batch = [each.model_copy(update={"sentences": sentences_of(each)}) for each in batch]
        added_before = importer.report.added
        with database.write() as session:
            for document in batch:
                try:
                    importer.add(session, document)
                except InputError as error:
                    importer.report.problems.append(f"{document.id}: {error}")
            if importer.report.added > added_before:
                jobs.enqueue_in(session, layer.project_id, jobs.PRE_ANNOTATION)
    return importer.report


class _Importer:
    def __init__(self, layer: Layer, version: ontologies.Version) -> None:
        self.report = ImportReport()
        self._layer = layer
        self._version_id = version.id
        self._to_ids = labels.names_to_ids(version.ontology)

    def add(self, session: Session, document: Document) -> None:
        digest = hashlib.sha256(document.text.encode()).hexdigest()
        names = select(DocumentRow.name).filter_by(project_id=self._layer.project_id)
        twin = session.scalar(names.filter_by(digest=digest))
        if twin != document.id and session.scalar(names.filter_by(name=document.id)):
            raise InputError(
                "the project has another text with this id, which was kept. "
                "Give this one a new id or file name."
            )
        if twin and document.events:
            raise InputError(
                f"the project has this text already, as {twin!r}, so the file's events were not "
                "imported. Import it into another project to keep them."
            )
        if twin:
            self.report.repeated += 1
            return
        try:
            events = [self._to_ids.apply(event) for event in document.events]
        except OntologyError as error:
            raise InputError(
                f"not imported, because {error}. Add it on the Ontology page and publish, "
                "or remove those events from the file."
            ) from error
        row = DocumentRow(
            project_id=self._layer.project_id,
            name=document.id,
            digest=digest,
            **document.model_dump(mode="json", include=set(SOURCE_FIELDS)),
        )
        session.add(row)
        session.flush()
        self.report.added += 1
        if events:
            self._add_events(Sheet(session, self._layer.id, row.id), events)

    def _add_events(self, sheet: Sheet, events: list[Event]) -> None:
        """Events with a score are model output. The rest are finished work, if they are all."""
        predicted = [event for event in events if event.score is not None]
        annotated = [event for event in events if event.score is None]
        suggestions.add(sheet.session, sheet.document_id, predicted, imported=True)
        self.report.suggestions += len(predicted)
        self.report.annotations += len(annotated)
        if not annotated:
            return
        for event in annotated:
            event.origin = "imported"
            sheet.add(uuid.uuid4().hex, Decision(verdict="confirmed", event=event))
        finished = None if predicted else self._version_id
        sheet.set_status(finished)
        sheet.session.add(
            HistoryRow(
                **sheet.scope,
                operation_id=uuid.uuid4().hex,
                user_id=self._layer.user_id,
                version_id=self._version_id,
                action="import",
                key=STATUS_KEY,
                after=finished,
            )
        )
