"""An import in two steps, a look and then the change, for the Documents page and `htr import`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from db import Database, importing, new_labels, ontologies, twins
from db.importing import ImportReport, Treatment
from db.projects import Layer
from htr_core import Document
from htr_core.formats.sources.spool import Spool
from htr_core.ontology.census import Census, Label, Renames, rename
from htr_core.ontology.from_corpus import in_use
from htr_core.wording import count

Progress = Callable[[int, int], None]
_PROGRESS_EVERY = 200


@dataclass
class Survey:
    """What importing some documents into a layer would bring."""

    documents: Spool
    known: int = 0
    """Documents that the project has already."""
    clashes: list[str] = field(default_factory=list)
    """The ids under which the project has another text."""
    annotations: int = 0
    predictions: int = 0
    census: Census = field(default_factory=Census)
    has_news: bool = False
    """False where the layer has work on every document, so that their labels are not needed."""


@dataclass(frozen=True)
class Outcome:
    report: ImportReport
    added_labels: list[Label]
    renames: Renames
    notices: list[str] = field(default_factory=list)
    """What the readers warned of."""

    def summary(self) -> list[str]:
        report = self.report
        is_told = report.added or not (report.joined or report.repeated)
        lines = [f"Added {count(report.added, 'document')}."] if is_told else []
        if report.joined:
            lines.append(f"Added work to {count(report.joined, 'document')} of the project.")
        if report.repeated:
            lines.append(f"Skipped {count(report.repeated, 'text')} that the project had already.")
        if report.annotations:
            lines.append(f"Kept {count(report.annotations, 'event')} as imported annotations.")
        if report.finished:
            empty = f", {report.finished_empty:,} without events" if report.finished_empty else ""
            lines.append(f"Marked {count(report.finished, 'document')} as finished{empty}.")
        if report.suggestions:
            lines.append(f"Kept {count(report.suggestions, 'event')} as suggestions.")
        return lines

    def label_changes(self) -> list[str]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for label in sorted(self.added_labels):
            owner = f" of {label.event_type}" if label.event_type else ""
            groups[f"{label.kind}s{owner}"].append(label.name)
        return [
            *(f"Added to the ontology, {group}: {', '.join(groups[group])}." for group in groups),
            *(f"Read the {label} as {name!r}." for label, name in self.renames.items()),
        ]


def survey(database: Database, layer: Layer, documents: Spool) -> Survey:
    found, finder = Survey(documents), twins.Finder(layer)
    for batch in twins.batches(documents):
        with database.read() as session:
            finder.match(session, batch, keep_repeats=True)
        for each in batch:
            predictions = sum(event.score is not None for event in each.document.events)
            found.predictions += predictions
            found.annotations += len(each.document.events) - predictions
            found.known += each.stored_id is not None
            if each.is_clash:
                found.clashes.append(each.document.id)
            else:
                found.census.add(each.document)
                found.has_news |= bool(predictions) or not each.has_work
    return found


def carry_out(
    database: Database,
    layer: Layer,
    found: Survey,
    treatment: Treatment | None,
    chosen: Renames,
    progress: Progress,
) -> Outcome:
    """Labels that are neither known nor `chosen` to stand for known ones join the ontology."""
    ontology = ontologies.latest(database, layer.project_id).ontology
    renames = found.census.completed(ontology, chosen)
    added = []
    if found.census.uses and (found.has_news or treatment == "suggestions"):
        added = new_labels.add(database, layer, in_use(found.census, renames))

    def documents() -> Iterator[Document]:
        for done, document in enumerate(found.documents):
            if done % _PROGRESS_EVERY == 0:
                progress(done, len(found.documents))
            for event in document.events if renames else ():
                rename(event, renames)
            yield document
        progress(len(found.documents), len(found.documents))

    is_corpus = bool(found.annotations) and not found.predictions
    report = importing.add_documents(database, layer, documents(), treatment, is_corpus=is_corpus)
    return Outcome(report, added, renames)
