"""Runs the jobs recorded in the database, each kind in a child process of its own.

Learning is the exception: it takes turns with pre-annotation, so that one model serves both.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

from tqdm import tqdm

from db import WorkspaceError, jobs, learning
from htr_core import HtrError
from server.failures import explain, log_to
from server.workspace import Followed, Workspace, open_workspace

_POLL_SECONDS = 0.25
_IDLE_SECONDS = 600  # a child keeps its model loaded this long, then gives the memory back
_LONGEST_REST_SECONDS = 10
_RETRY_SECONDS = 5  # or a full disk would start one child after another
_NICENESS = 5  # jobs take the processor time that people's saves and pages leave
_LOST_DATABASE = 75  # a child's exit code: its jobs are not at fault, and wait for the database
_HOSTS = {learning.JOB: jobs.PRE_ANNOTATION}
_log = logging.getLogger(__name__)


class RunningJob:
    """What a job function is given. After a restart it is called again, and must carry on."""

    def __init__(self, workspace: Workspace, job: jobs.Job) -> None:
        self.workspace = workspace
        self.project_id = job.project_id
        self._id = job.id
        self._step = ""
        self._reported_at = 0.0

    def report(self, step: str, done: int = 0, total: int = 0) -> None:
        """Show progress on the pages. Call it as often as you like."""
        if step != self._step or time.monotonic() - self._reported_at > _POLL_SECONDS:
            self._step, self._reported_at = step, time.monotonic()
            jobs.report(self.workspace.database, self._id, step, done, total)


JobFunction = Callable[[RunningJob], None]


@contextmanager
def running_jobs(workspace: Workspace, kinds: Mapping[str, JobFunction]) -> Iterator[None]:
    """Run waiting jobs, and those that a stopped server left. Functions must be module-level."""
    _queue_again(workspace, kinds)
    children: dict[str, BaseProcess] = {}
    stopping = threading.Event()

    def supervise() -> None:
        followed, tended, trouble = Followed(workspace), workspace, ""
        while not stopping.wait(_POLL_SECONDS):
            try:
                if (latest := followed.latest()) is not tended:
                    _stop(children)  # all that they hold is from before the restore
                    _queue_again(latest, kinds)
                    tended = latest
                _tend(tended, kinds, children)
                trouble = ""
            except (HtrError, OSError) as error:
                if str(error) != trouble:
                    _log.warning("Background jobs are held up: %s", trouble := str(error))

    supervisor = threading.Thread(target=supervise, name="jobs", daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        _stop(children)


def _queue_again(workspace: Workspace, kinds: Iterable[str]) -> None:
    for kind in kinds:
        jobs.end_running(workspace.database, kind, "queued")


def _stop(children: dict[str, BaseProcess]) -> None:
    for child in children.values():
        child.kill()
        child.join()
    children.clear()


def _tend(
    workspace: Workspace, kinds: Mapping[str, JobFunction], children: dict[str, BaseProcess]
) -> None:
    for host, child in list(children.items()):
        if child.is_alive():
            continue
        if child.exitcode == _LOST_DATABASE:
            _queue_again(workspace, _hosted(kinds, host))
        for kind in _hosted(kinds, host) if child.exitcode not in (0, _LOST_DATABASE) else ():
            # Fail a waiting job too, or a child that cannot start would be started for ever.
            jobs.claim(workspace.database, kind)
            error = f"Its process ended with code {child.exitcode}, perhaps for lack of memory."
            jobs.end_running(workspace.database, kind, "failed", error)
        del children[host]
    waiting = jobs.waiting_kinds(workspace.database) & kinds.keys()
    for host in {_HOSTS.get(kind, kind) for kind in waiting} - children.keys():
        child = multiprocessing.get_context("spawn").Process(
            target=_work, args=(workspace.folder, host, _hosted(kinds, host)), name=host
        )
        child.start()
        children[host] = child


def _hosted(kinds: Mapping[str, JobFunction], host: str) -> dict[str, JobFunction]:
    return {kind: function for kind, function in kinds.items() if _HOSTS.get(kind, kind) == host}


def _work(folder: Path, host: str, kinds: Mapping[str, JobFunction]) -> None:
    # A stop is the server's to handle. Dying of it first would count as a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)  # before any thread starts, since on Linux each has its own
    threading.Thread(target=_exit_with_server, daemon=True).start()
    tqdm.set_lock(threading.RLock())  # its own lock would be reported as leaked when we are stopped
    log_to(folder)
    try:
        _run_until_idle(open_workspace(folder), host, kinds)
    except WorkspaceError as error:
        _log.warning("Background jobs are held up: %s", error)
        time.sleep(_RETRY_SECONDS)
        sys.exit(_LOST_DATABASE)


def _run_until_idle(workspace: Workspace, host: str, kinds: Mapping[str, JobFunction]) -> None:
    busy_at = rested_at = time.monotonic()
    while (started := time.monotonic()) - busy_at < _IDLE_SECONDS:
        waiting = jobs.waiting_kinds(workspace.database) & kinds.keys()
        if host in waiting:
            run_next(workspace, host, kinds[host])
            busy_at = time.monotonic()
        elif waiting and started >= rested_at:
            run_next(workspace, guest := min(waiting), kinds[guest])
            # Decisions gather meanwhile, and the pages keep the processor half of the time.
            busy_at = time.monotonic()
            rested_at = busy_at + min(busy_at - started, _LONGEST_REST_SECONDS)
        else:
            time.sleep(_POLL_SECONDS)


def run_next(workspace: Workspace, kind: str, function: JobFunction) -> None:
    """Run the oldest waiting job of this kind in this process, and record how it ended."""
    job = jobs.claim(workspace.database, kind)
    if job is None:
        return
    try:
        function(RunningJob(workspace, job))
    except Exception as error:
        jobs.end_running(workspace.database, kind, "failed", explain(error))
    else:
        jobs.end_running(workspace.database, kind, "done")


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
