"""The background jobs that measure corpora and train on them."""

import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel

from corpora import requests
from corpora.requests import PORTABILITY, REPORT, Request, TrainingRequest
from db import comparisons, projects
from db.comparisons import SavedComparison
from htr_core.corpora.corpus import Corpus, Progress
from server.failures import explain
from server.jobs import JobFunction, RunningJob

_CHECK_SECONDS = 1

_Measure = Callable[[list[Corpus], SavedComparison, Progress], BaseModel]


class _WithdrawnError(Exception):
    """Nobody wants the result any more."""


def measure_reports(job: RunningJob) -> None:
    _answer_all(job, REPORT, _report)


def measure_portabilities(job: RunningJob) -> None:
    _answer_all(job, PORTABILITY, _portability)


JOBS: dict[str, JobFunction] = {REPORT: measure_reports, PORTABILITY: measure_portabilities}


def _report(corpora: list[Corpus], comparison: SavedComparison, progress: Progress) -> BaseModel:
    from htr_core.corpora.report import compare  # not as the server starts: it needs SciPy

    return compare(corpora, progress=progress)


def _portability(
    corpora: list[Corpus], comparison: SavedComparison, progress: Progress
) -> BaseModel:
    from htr_core.corpora.parts import parts_of
    from htr_core.corpora.portability.experiment import measure_portability

    request = TrainingRequest.model_validate(comparison.request)
    return measure_portability(
        [parts_of(corpus) for corpus in corpora],
        seeds=request.seeds,
        detector=request.detector,
        progress=progress,
        saved=comparison.saved,
    )


def _answer_all(job: RunningJob, kind: str, measure: _Measure) -> None:
    """One person's failure is recorded for them alone, and holds up nobody else."""
    database = job.workspace.database
    while comparison := comparisons.next_waiting(database, job.project_id, kind):
        try:
            with suppress(_WithdrawnError):
                _answer(job, comparison, measure)
        except Exception as error:
            comparisons.record(database, comparison, error=explain(error))


def _answer(job: RunningJob, comparison: SavedComparison, measure: _Measure) -> None:
    database = job.workspace.database
    checked_at, recorded = time.monotonic(), set(comparison.saved)

    def progress(step: str, done: int, total: int) -> None:
        nonlocal checked_at, recorded
        if recorded != comparison.saved.keys():
            comparisons.record(database, comparison, saved=comparison.saved)
            recorded = set(comparison.saved)
        if time.monotonic() - checked_at > _CHECK_SECONDS:
            checked_at = time.monotonic()
            if not comparisons.is_wanted(database, comparison):
                raise _WithdrawnError
        job.report(step, done, total)

    job.report("Reading the corpora")
    layer = projects.layer_of(database, job.project_id, comparison.user_id)
    corpora = requests.load(database, layer, Request.model_validate(comparison.request))
    result = measure(corpora, comparison, progress)
    comparisons.record(database, comparison, result=result.model_dump(mode="json"), saved={})
