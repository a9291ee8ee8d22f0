"""Cross-validation: each document is read by a learner that was fitted without it.

That gives the learning curve, the likely mistakes, and suggestions for documents in progress.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from db import doubts, labels, learnable, learning, refreshing
from db.doubts import Doubt
from db.learnable import Work
from db.learning import CurvePoint
from db.ontologies import Version
from db.projects import Layer
from htr_core.documents import overlap
from server.jobs import RunningJob
from server.learning.curve import curve_point
from server.learning.suggesting import BATCH_SENTENCES, batches, suggest
from server.learning.taught import Taught, analyse, fit

_FOLDS = 3
_MOST_DOUBTS = 1000


def check(
    job: RunningJob, version: Version, works: Sequence[Work], taught: Taught | None
) -> list[CurvePoint]:
    """`taught` was fitted on all of `works`. Without it, suggestions stay as they are."""
    database, project_id = job.workspace.database, job.project_id
    if not version.ontology.event_types:
        return []
    folds, sizes = [], []
    for fold in range(_FOLDS):
        job.report("Cross-validating", fold, _FOLDS)
        others = [work for work in works if work.document_id % _FOLDS != fold]
        folds.append(fit(others, version))
        sizes.append(_events_in(others))
    if taught:
        _refresh_sources(job, version, taught, folds)
    _find_mistakes(job, version, folds)

    job.report("Measuring")
    held_out = [(each, _in_fold(works, fold)) for fold, each in enumerate(folds)]
    points = [curve_point("cross-validation", round(fmean(sizes)), version, held_out)]
    if taught:
        versions = learnable.finished(database, project_id, test_sample=True)
        sample = list(learnable.bounded(learnable.one_for_each_document(versions)))
        points.append(curve_point("test sample", _events_in(works), version, [(taught, sample)]))
    return [point for point in points if point]


def _refresh_sources(
    job: RunningJob, version: Version, taught: Taught, folds: list[Taught]
) -> None:
    """Not those that others may take: the like of a colleague's work would still show there."""
    database = job.workspace.database
    ids = refreshing.unshared(database, job.project_id, taught.sources)
    for fold, model in enumerate(folds):
        for batch in batches(database, (i for i in ids if i % _FOLDS == fold), BATCH_SENTENCES):
            suggest(database, version, batch, replace(model, round=taught.round))


def _find_mistakes(job: RunningJob, version: Version, folds: list[Taught]) -> None:
    database, project_id = job.workspace.database, job.project_id
    found: defaultdict[int, list[tuple[float, Doubt]]] = defaultdict(list)
    done = 0
    for batch in _in_batches(learnable.finished(database, project_id, test_sample=False)):
        job.report(f"Looking for likely mistakes: {done:,} documents read")
        done += len(batch)
        for fold, model in enumerate(folds):
            for work, confidence, doubt in _doubts(_in_fold(batch, fold), version, model):
                found[work.layer_id].append((confidence, doubt))
    for layer_id in learnable.layer_ids(database, project_id):
        surest = sorted(found[layer_id], key=lambda each: -each[0])[:_MOST_DOUBTS]
        layer = Layer(layer_id, project_id, user_id=0)
        doubts.replace(database, layer, learning.MISTAKES, (doubt for _, doubt in surest))


def _doubts(
    works: list[Work], version: Version, model: Taught
) -> Iterator[tuple[Work, float, Doubt]]:
    from htr_core.extraction.mistakes import likely_mistakes

    if not works:
        return
    to_ids = labels.names_to_ids(version.ontology)
    found = likely_mistakes(analyse(works), version.ontology, version.contexts, model.learner)
    for work, mistakes in zip(works, found, strict=True):
        for span, name, confidence, why, new in mistakes:
            came_back = (
                new
                and new.origin is None
                and any(
                    type_ == new.type and overlap(span, other) for other, type_ in work.rejected
                )
            )
            if name in work.finished_for and not came_back:
                proposed = new and to_ids.apply(new)
                doubt = Doubt(document_id=work.document_id, span=span, why=why, proposed=proposed)
                yield work, confidence, doubt


def _in_fold(works: Sequence[Work], fold: int) -> list[Work]:
    return [work for work in works if work.document_id % _FOLDS == fold]


def _events_in(works: Sequence[Work]) -> int:
    return sum(len(work.document.events) for work in works)


def _in_batches(works: Iterable[Work]) -> Iterator[list[Work]]:
    batch, sentences = [], 0
    for work in works:
        batch.append(work)
        if (sentences := sentences + work.sentences) >= _FOLDS * BATCH_SENTENCES:
            yield batch
            batch, sentences = [], 0
    yield batch
