"""Analyses held in the server's own process, for answers that cannot wait for a job."""

from dataclasses import dataclass
from functools import lru_cache

import htr_core
from db import Database, documents


@dataclass(frozen=True)
class Analysed:
    analysis: "htr_core.Analysis"
    document_ids: tuple[int, ...]
    """The database id of each of `analysis.documents`."""


def project_analysis(database: Database, project_id: int) -> Analysed | None:
    """The documents that pre-annotation has encoded so far, read from the vector cache.

    The first call loads the model, which takes seconds. Later ones return the same object until
    more documents are encoded.
    """
    ids = tuple(documents.encoded_ids(database, project_id))
    return _analyse(database, ids) if ids else None


@lru_cache(maxsize=2)
def _analyse(database: Database, ids: tuple[int, ...]) -> Analysed:
    return Analysed(htr_core.analyze(documents.load(database, ids)), ids)
