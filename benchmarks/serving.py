"""A real server on a workspace, and a browser to drive it."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

_PATIENCE_MS = 900_000


class Served(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def served(workspace: Path) -> Iterator[Served]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--no-browser", "--port", str(port), "--workspace", str(workspace)]
    command = [sys.executable, "-m", "htr", "serve", *options]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not _is_listening(port):
                time.sleep(0.2)
            yield Served(port, server.pid)
        finally:
            server.terminate()


@contextmanager
def browsing() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def new_page(browser: Browser, width: int = 1440) -> Page:
    page = browser.new_page(viewport={"width": width, "height": 900})
    page.set_default_timeout(_PATIENCE_MS)
    return page


@contextmanager
def served_page(workspace: Path, path: str) -> Iterator[Page]:
    """The app's page at `path`, such as "/ontology"."""
    with served(workspace) as server, browsing() as browser:
        page = new_page(browser)
        page.goto(server.url + path)
        yield page


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
