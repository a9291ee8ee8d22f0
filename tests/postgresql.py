"""A real PostgreSQL on loopback, run by an unprivileged user."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import pytest
from ports import free_port

AS_USER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def programs_folder():
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class PostgreSql:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        if AS_USER:
            shutil.chown(folder, **AS_USER)
        self._run("initdb", "--auth=trust", "--username=htr", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://htr@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"htr_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [programs_folder() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **AS_USER)


@pytest.fixture(scope="session")
def postgresql():
    if not programs_folder():
        assert not os.environ.get("HTR_NEED_POSTGRESQL"), "PostgreSQL is not installed"
        pytest.skip("needs PostgreSQL's server programs: run .ci/install-postgresql")
    # Not under pytest's own folder, which another user may not enter.
    with tempfile.TemporaryDirectory() as folder:
        server = PostgreSql(Path(folder))
        server.start()
        yield server
        server.stop()
