"""The job functions here run in real child processes."""

import multiprocessing
import os
import time

from filelock import FileLock
from seeding import wait_until

from db import jobs, learning
from htr_core.errors import ModelError
from server.jobs import running_jobs
from server.workspace import open_workspace


def fail_in_turn(job):
    """Each try goes wrong in another way, until the fourth."""
    tries = job.workspace.folder / "tries"
    with tries.open("a") as file:
        file.write(".")
    number = len(tries.read_text())
    if number == 1:
        raise ModelError("No model.")
    if number == 2:
        raise KeyError("secret")
    if number == 3:
        os._exit(9)


def hold_on(job):
    with FileLock(job.workspace.folder / "child.lock"):
        job.report("Holding", 1, 2)
        time.sleep(600)


def succeed(job):
    job.report("Resumed")


def serve_for_ever(folder):
    with running_jobs(open_workspace(folder), {"test": hold_on}):
        time.sleep(600)


def current(project):
    return jobs.current(project.database, project.project.id, "test")


def test_every_kind_of_failure_is_recorded_and_can_be_retried(seeded):
    ends = []
    with running_jobs(seeded.workspace, {"test": fail_in_turn}):
        for _ in range(4):
            jobs.enqueue(seeded.database, seeded.project.id, "test")
            wait_until(lambda: not current(seeded).active)
            ends.append(current(seeded))
    assert [job.state for job in ends] == ["failed", "failed", "failed", "done"]
    assert ends[0].error == "No model."
    assert "unexpected KeyError" in ends[1].error
    assert "secret" in (seeded.workspace.folder / "errors.log").read_text()
    assert "code 9" in ends[2].error


def test_a_child_dies_with_its_server_and_the_next_server_resumes_its_job(seeded):
    jobs.enqueue(seeded.database, seeded.project.id, "test")
    folder = seeded.workspace.folder
    server = multiprocessing.get_context("spawn").Process(target=serve_for_ever, args=(folder,))
    server.start()
    try:
        wait_until(lambda: current(seeded).step == "Holding")
    finally:
        server.kill()
        server.join()
    with FileLock(folder / "child.lock", timeout=60):
        interrupted = current(seeded)
    assert (interrupted.state, interrupted.done, interrupted.total) == ("running", 1, 2)

    with running_jobs(seeded.workspace, {"test": succeed}):
        wait_until(lambda: current(seeded).state == "done")
    assert (current(seeded).id, current(seeded).step) == (interrupted.id, "Resumed")


def report_process(job):
    job.report(str(os.getpid()))


def test_learning_runs_in_the_process_that_holds_the_model(seeded):
    kinds = dict.fromkeys([jobs.PRE_ANNOTATION, learning.JOB], report_process)
    database, project_id = seeded.database, seeded.project.id
    with running_jobs(seeded.workspace, kinds):
        for kind in kinds:
            jobs.enqueue(database, project_id, kind)
        wait_until(lambda: not any(jobs.current(database, project_id, k).active for k in kinds))
    [process] = {jobs.current(database, project_id, kind).step for kind in kinds}
    assert process.isdigit()
