"""A real HTR server on a free loopback port."""

import os
import subprocess
import sys
import urllib.request
from functools import cached_property
from pathlib import Path

from ports import free_port
from seeding import wait_until

from server.workspace import open_workspace

ROOT = Path(__file__).parents[2]
HTR_SERVE = ["htr", "serve", "--no-browser", "--port"]
STREAMLIT_RUN = ["streamlit", "run", "app.py", "--server.port"]
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """It keeps its port and its workspace folder through `stop`, `kill` and `restart`."""

    def __init__(self, folder, launcher=HTR_SERVE, environment=None):
        self.folder = folder / "workspace"
        self.log = folder / "server.log"
        self.port = free_port()
        self.launcher = launcher
        self.environment = environment or {}
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @cached_property
    def workspace(self):
        """The same database, opened in the test's process."""
        return open_workspace(self.folder)

    def launch(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *self.launcher, str(self.port)],
                cwd=ROOT,
                env=os.environ | {"HTR_WORKSPACE": str(self.folder)} | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def start(self):
        self.launch()
        wait_until(self._answers)
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait(60)

    def restart(self):
        self.stop()
        self.start()

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            _DIRECT.open(f"{self.url}/_stcore/health", timeout=5).close()
        except OSError:
            return False
        return True
