"""The job that encodes a project's documents and keeps their suggestions up to date."""

from collections.abc import Iterator
from functools import partial

import htr_core
from db import Database, documents, ontologies, settings, suggestions
from htr_core import Document
from server.jobs import RunningJob

_FIRST_BATCH_SENTENCES = 50  # so that review can begin soon; later batches double
_LARGEST_BATCH_SENTENCES = 2000
_SENTENCES_BEFORE_FREEZING = 2000


def pre_annotate(job: RunningJob) -> None:
    database = job.workspace.database
    version = ontologies.latest(database, job.project_id)
    outdated = suggestions.outdated_ids(database, job.project_id, version)
    encoded = documents.encoded_ids(database, job.project_id)
    if not outdated and (version.contexts is not None or not encoded):
        return
    _load_model(job)
    contexts = version.contexts
    if contexts is None:
        contexts = _freeze_contexts(job, version, encoded, outdated)

    done = 0
    for batch in _batches(database, outdated, _FIRST_BATCH_SENTENCES):
        if ontologies.latest(database, job.project_id).id != version.id:
            return  # publishing queued another run
        job.report("Suggesting events in documents", done, len(outdated))
        found = htr_core.analyze([*batch.values()]).extract(
            version.ontology, contexts=contexts, threshold=version.threshold
        )
        events = {id_: each.events for id_, each in zip(batch, found, strict=True)}
        suggestions.replace(database, version, events)
        done += len(batch)


def _load_model(job: RunningJob) -> None:
    job.report("Loading the model")
    if not htr_core.model_is_cached():
        htr_core.download_model(
            lambda done, total: job.report("Downloading the model, MB", done >> 20, total >> 20)
        )
        job.report("Loading the model")
    settings.put(job.workspace.database, "device", htr_core.device_name())


def _freeze_contexts(
    job: RunningJob, version: ontologies.Version, encoded: list[int], outdated: list[int]
) -> list[str]:
    """Take contexts from all that is encoded and the start of what is not, however much waits."""
    database = job.workspace.database
    waiting = sorted(set(outdated) - set(encoded))
    start = next(_batches(database, waiting, _SENTENCES_BEFORE_FREEZING), {})
    analysis = htr_core.analyze(
        [*documents.load(database, encoded), *start.values()],
        progress=partial(job.report, "Reading sentences"),
    )
    job.report("Finding the anchors in context")
    contexts = analysis.context_sentences(version.ontology)
    ontologies.freeze_contexts(database, version.id, contexts)
    return contexts


def _batches(database: Database, ids: list[int], size: int) -> Iterator[dict[int, Document]]:
    """Documents by id, in batches that begin at about `size` sentences."""
    batch: dict[int, Document] = {}
    sentences = 0
    for document_id in ids:
        [batch[document_id]] = documents.load(database, [document_id])
        sentences += len(batch[document_id].sentences or ())
        if sentences >= size:
            yield batch
            batch, sentences, size = {}, 0, min(2 * size, _LARGEST_BATCH_SENTENCES)
    if batch:
        yield batch
