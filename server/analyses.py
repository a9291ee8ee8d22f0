"""Analyses held in the server's own process, for answers that cannot wait for a job."""

import threading
from dataclasses import dataclass

from cachetools import LRUCache

import htr_core
from db import Database, documents, jobs

_GROWTH_BETWEEN_READS = 1.5


@dataclass(frozen=True, eq=False)
class Analysed:
    analysis: "htr_core.Analysis"
    document_ids: tuple[int, ...]
    """The database id of each of `analysis.documents`."""


_held: LRUCache[tuple[Database, int], Analysed] = LRUCache(2)
_reading = threading.Lock()


def project_analysis(database: Database, project_id: int) -> Analysed | None:
    """The documents that pre-annotation has encoded so far, read from the vector cache.

    The first call loads the model, which takes seconds. Later ones return the same object until
    more documents are encoded. While pre-annotation runs, that takes half as many again, so that
    all the reading together grows no faster than the project.
    """
    with _reading:  # or two tabs would each read the whole project
        is_growing = (job := jobs.current(database, project_id, jobs.PRE_ANNOTATION)) and job.active
        ids = tuple(documents.encoded_ids(database, project_id))
        held = _held.get((database, project_id))
        if held and (held.document_ids == ids or (is_growing and _is_most_of(held, ids))):
            return held
        if not ids:
            return None
        analysed = Analysed(htr_core.analyze(documents.load(database, ids)), ids)
        _held[database, project_id] = analysed
        return analysed


def _is_most_of(held: Analysed, ids: tuple[int, ...]) -> bool:
    """Never once a document of its own is deleted, or drawn for the test sample."""
    own = set(held.document_ids)
    return len(ids) < _GROWTH_BETWEEN_READS * len(own) and own.issubset(ids)
