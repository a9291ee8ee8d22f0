"""The job that encodes a project's documents and keeps their suggestions up to date."""

from collections.abc import Iterator
from dataclasses import replace

import htr_core
from db import documents, learnable, learning, ontologies, settings, suggestions
from htr_core.encoding.passages import passages_in
from htr_core.encoding.spreading import sentences_at_once
from server.jobs import RunningJob, run_next
from server.learning import taught
from server.learning.job import learn
from server.learning.suggesting import batches, suggest

_FIRST_BATCH_SENTENCES = 50  # so that review can begin soon; later batches double
_SENTENCES_SEARCHED_AT_ONCE = 20_000


def pre_annotate(job: RunningJob) -> None:
    database, project_id = job.workspace.database, job.project_id
    version = ontologies.latest(database, project_id)
    outdated = suggestions.outdated_ids(database, project_id, version)
    encoded = documents.encoded_ids(database, project_id)
    if not outdated and (version.contexts is not None or not encoded):
        return
    _load_model(job)
    if version.contexts is None:
        version = _freeze_contexts(job, version)
    _ask_to_learn(job)  # a new version needs a new learner

    done, is_untaught = 0, False
    for batch in batches(database, outdated, _FIRST_BATCH_SENTENCES, sentences_at_once()):
        job.report("Suggesting events in documents", done, len(outdated))
        run_next(job.workspace, learning.JOB, learn)  # or decisions would wait for the last batch
        if ontologies.latest(database, project_id).id != version.id:
            return  # publishing queued another run
        model = taught.newest(database, project_id, version)
        suggest(database, version, batch, model)
        done += len(batch)
        is_untaught |= not model.sources.keys().isdisjoint(batch)
    if is_untaught:  # only a check brings what was learnt to the documents that it came from
        learning.ask_for_check(database, project_id)
    _ask_to_learn(job)  # imported work can be learnt from once it is encoded


def _ask_to_learn(job: RunningJob) -> None:
    with job.workspace.database.write() as session:
        learning.note_change(session, job.project_id)


def _load_model(job: RunningJob) -> None:
    job.report("Loading the model")
    if not htr_core.model_is_cached():
        htr_core.download_model(
            lambda done, total: job.report("Downloading the model, MB", done >> 20, total >> 20)
        )
        job.report("Loading the model")
    settings.put(job.workspace.database, "device", htr_core.device_name())


def _freeze_contexts(job: RunningJob, version: ontologies.Version) -> ontologies.Version:
    """Contexts come from all documents but the test sample, and need none to be encoded."""
    from htr_core.extraction.contexts import contexts_among
    from htr_core.extraction.senses import CONTEXTS_PER_ANCHOR

    database = job.workspace.database
    ids = learnable.document_ids(database, job.project_id)

    def passages() -> Iterator[list[str]]:
        done = 0
        for batch in batches(database, ids, _SENTENCES_SEARCHED_AT_ONCE):
            job.report("Finding the anchors in context", done, len(ids))
            done += len(batch)
            yield [
                each.quote(span)
                for each in batch.values()
                for span in passages_in(each.text, each.sentences or [])
            ]

    contexts = contexts_among(passages(), version.ontology, CONTEXTS_PER_ANCHOR)
    ontologies.freeze_contexts(database, version.id, contexts)
    return replace(version, contexts=contexts)
