"""Faults of the disk, the network and the database. Every server here is the test's own."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from seeding import Seeded, story, wait_until
from test_learning_job import Hirings

from db import jobs, learning
from db.errors import StorageError
from htr_core import cache_folder
from server.jobs import running_jobs
from server.learning import taught
from server.workspace import DATABASE_FILE, open_workspace

FILES = {"config.json": b"{}", "model.safetensors": bytes(range(256)) * 4000}
COMMIT = "c" * 40
DOWNLOAD = """
import htr_core
try:
    print(htr_core.download_model(lambda done, total: None, "test/model"))
except htr_core.HtrError as error:
    print(htr_core.model_is_cached("test/model"), error)
"""


class Hub(BaseHTTPRequestHandler):
    """Serves one model. Its `server.drops` ends each answer of the weights early."""

    def do_HEAD(self):
        self._begin(FILES[self.path.rpartition("/")[2]])

    def do_GET(self):
        if self.path.startswith("/api/"):
            return self.wfile.write(self._begin(json.dumps(self._listing()).encode()))
        data = self._begin(FILES[self.path.rpartition("/")[2]])
        if self.server.drops and len(data) > 100:
            self.server.dropped += 1
            data = data[: len(data) // 2]
        return self.wfile.write(data)

    def _listing(self):
        if "/tree/" in self.path:
            return [{"type": "file", "path": n, "size": len(FILES[n]), "oid": n} for n in FILES]
        return {"id": "test/model", "sha": COMMIT, "siblings": [{"rfilename": n} for n in FILES]}

    def _begin(self, data):
        self.send_response(200)
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", hashlib.sha256(data).hexdigest())
        self.send_header("Content-Length", len(data))
        self.end_headers()
        return data

    def log_message(self, *_):
        pass


def test_an_interrupted_download_is_never_taken_for_the_model(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.drops, hub.dropped = True, 0
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        environment = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path),
            "HF_HUB_DISABLE_TELEMETRY": "1",
        }

        def download():
            command = [sys.executable, "-c", DOWNLOAD]
            return subprocess.check_output(command, env=environment, text=True).strip()

        interrupted = download()
        hub.drops = False
        folder = tmp_path / download()
        hub.shutdown()
    assert hub.dropped
    assert interrupted.startswith("False The model 'test/model'")
    assert "try again" in interrupted
    assert {each.name: each.read_bytes() for each in folder.iterdir()} == FILES


def test_a_damaged_learner_is_not_used_and_is_fitted_again(workspace):
    project = Hirings(workspace)
    for index in range(4):
        project.mark(index)
    project.work()
    digest = learning.state(project.database, project.project.id).digest
    [file] = (cache_folder() / "learners").glob(f"*{digest}*")
    whole = file.read_bytes()

    def learner():
        taught._read.cache_clear()  # as in a new process
        return taught.newest(project.database, project.project.id, project.version).learner

    middle = len(whole) // 2
    for damaged in (b"", whole[:middle], whole[:middle] + b"damage" + whole[middle + 6 :]):
        file.write_bytes(damaged)
        assert learner() is None
    assert project.proposal(6).event.score < 0.5
    learning.ask_for_check(project.database, project.project.id)
    project.work()
    assert learner()
    assert project.proposal(6).event.score > 0.5


@contextmanager
def read_only(folder):
    paths = [folder, *folder.iterdir()]
    for path in paths:
        path.chmod(0o500)
    try:
        yield
    finally:
        for path in paths:
            path.chmod(0o700)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_workspace_is_explained_and_left_as_it_was(seeded, tmp_path):
    # Root may write anywhere, unless it gives that up.
    unprivileged = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] * (os.geteuid() == 0)
    if unprivileged and not shutil.which("setpriv"):
        pytest.skip("as root, it needs setpriv")
    seeded.database.close()
    folder = seeded.workspace.folder
    before = (folder / DATABASE_FILE).read_bytes()
    (tmp_path / "new.txt").write_text("Crews met.")
    for command in (["serve", "--no-browser"], ["import", tmp_path / "new.txt"]):
        with read_only(folder):
            arguments = [*unprivileged, sys.executable, "-m", "htr", *command]
            done = subprocess.run(
                [*arguments, "--workspace", folder], capture_output=True, text=True, timeout=300
            )
        [message] = done.stderr.splitlines()
        assert done.returncode == 1
        assert str(folder) in message
        assert "may write to" in message
    assert (folder / DATABASE_FILE).read_bytes() == before


def test_a_full_disk_is_named_and_the_decision_can_be_sent_again(seeded):
    operation = seeded.operation("accept", next(iter(seeded.view().suggestions)))
    operation.decision.event.cluster = "long " * 5000
    seeded.database.close()  # so that there is one connection, which the limit is for
    seeded.database.run_alone("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match=r"disk is full\. Make room"):
        seeded.apply(operation)
    assert seeded.view().decisions == {}
    seeded.database.close()
    assert seeded.apply(operation) == {}
    assert len(seeded.view().decisions) == 1


def report_until_told(job):
    while not (job.workspace.folder / "enough").exists():
        job.report(str(os.getpid()))
        time.sleep(0.05)


def test_a_job_outlasts_a_dropped_postgresql(tmp_path, postgresql, capfd, caplog):
    project = Seeded(open_workspace(tmp_path, database_url=postgresql.new_database()), story())

    def job():
        return jobs.current(project.database, project.project.id, "test")

    with running_jobs(project.workspace, {"test": report_until_told}):
        jobs.enqueue(project.database, project.project.id, "test")
        wait_until(lambda: job().step)
        postgresql.stop()
        said = []
        try:
            wait_until(lambda: said.append(capfd.readouterr().err) or "held up" in "".join(said))
        finally:
            postgresql.start()
        (tmp_path / "enough").touch()
        wait_until(lambda: not job().active)
    assert job().state == "done"
    assert "its server runs" in caplog.text
    assert "Traceback" not in "".join(said) + capfd.readouterr().err
