"""One round of learning. Its cost is bounded, and it asks for another while work is left."""

from db import Database, jobs, learnable, learning, ontologies, refreshing
from db.ontologies import Version
from server.jobs import RunningJob
from server.learning.checking import check
from server.learning.suggesting import BATCH_SENTENCES, batches, suggest
from server.learning.taught import Taught, refit

_GROWTH_BETWEEN_CHECKS = 1.2
_WORK_BETWEEN_CHECKS = 20
_GROWTH_BEFORE_A_LAST_CHECK = 1.02


def learn(job: RunningJob) -> None:
    database, project_id = job.workspace.database, job.project_id
    learning.forget_ended_jobs(database, project_id)
    version, state = ontologies.latest(database, project_id), learning.state(database, project_id)
    if version.contexts is None or (state.paused and not state.check_wanted):
        return  # pre-annotation freezes the contexts, and then asks again
    amount = learnable.amount(database, project_id)
    works = learnable.to_learn_from(database, project_id) if version.ontology.event_types else []
    taught = None
    if not state.paused and (works or state.digest):
        job.report("Learning from decisions")
        taught = refit(database, project_id, works, version)
        ahead = refreshing.ahead(database, version, taught.round, taught.sources)
        _refresh(database, version, ahead, taught)
    if state.check_wanted or _is_check_due(database, project_id, state, amount):
        points = check(job, version, works, taught)
        learning.end_check(database, project_id, amount, points)
    if taught:
        _refresh_the_rest(database, version, taught)


def _is_check_due(database: Database, project_id: int, state: learning.State, amount: int) -> bool:
    """Checks read all finished work. Spaced by its growth, their total cost stays linear."""
    if amount >= state.checked_work * _GROWTH_BETWEEN_CHECKS + _WORK_BETWEEN_CHECKS:
        return True
    has_grown = amount > state.checked_work * _GROWTH_BEFORE_A_LAST_CHECK
    return has_grown and learnable.all_finished(database, project_id)


def _refresh_the_rest(database: Database, version: Version, taught: Taught) -> None:
    """A batch in each round. Only a check makes the rounds go on until every document is done."""
    checked = learning.state(database, version.project_id).checked_round
    behind = refreshing.stalest(database, version, checked, taught.sources, begun=True)
    others = refreshing.stalest(database, version, taught.round, taught.sources, begun=False)
    done = _refresh(database, version, list(dict.fromkeys(behind + others)), taught)
    if behind and (done < len(behind) or len(behind) == refreshing.MOST_LISTED):
        jobs.enqueue(database, version.project_id, learning.JOB)


def _refresh(database: Database, version: Version, ids: list[int], taught: Taught) -> int:
    """As many of the first as make a batch. Returns their number."""
    batch = next(batches(database, ids, BATCH_SENTENCES), {})
    suggest(database, version, batch, taught)
    return len(batch)
