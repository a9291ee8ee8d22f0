"""Stores the model's suggestions for documents, a batch at a time."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

import htr_core
from db import Database, documents, suggestions
from db.ontologies import Version
from htr_core import Document
from server.learning.taught import Taught

BATCH_SENTENCES = 500
"""Few enough that new decisions never wait long for their turn."""
_LOADED_AT_ONCE = 20


def suggest(
    database: Database, version: Version, batch: Mapping[int, Document], taught: Taught
) -> None:
    """Everybody sees a document's suggestions, so none come from a learner that has seen it."""
    unseen = {id_: each for id_, each in batch.items() if id_ not in taught.sources}
    seen = {id_: each for id_, each in batch.items() if id_ in taught.sources}
    for some, model in ((unseen, taught), (seen, Taught(round=taught.round))):
        if some:
            _store(database, version, some, model)


def batches(
    database: Database, ids: Iterable[int], size: int, largest: int = 0
) -> Iterator[dict[int, Document]]:
    """Documents by id, in batches of about `size` sentences, which double up to `largest`."""
    batch: dict[int, Document] = {}
    sentences, remaining = 0, iter(ids)
    while some := list(islice(remaining, _LOADED_AT_ONCE)):
        for document_id, document in zip(some, documents.load(database, some), strict=True):
            batch[document_id] = document
            sentences += len(document.sentences or ())
            if sentences >= size:
                yield batch
                batch, sentences, size = {}, 0, max(size, min(2 * size, largest))
    if batch:
        yield batch


def _store(
    database: Database, version: Version, batch: Mapping[int, Document], taught: Taught
) -> None:
    from htr_core.extraction.teaching import teaching_values

    analysis = htr_core.analyze([*batch.values()])
    found = analysis.extract(
        version.ontology,
        contexts=version.contexts,
        threshold=taught.threshold(version),
        learner=taught.learner,
    )
    events = {id_: each.events for id_, each in zip(batch, found, strict=True)}
    values = dict(zip(batch, teaching_values(analysis, found, taught.learner), strict=True))
    suggestions.replace(database, version, events, taught.round, values)
