"""A real server on a workspace, and a browser to drive it."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_PATIENCE_MS = 900_000


@contextmanager
def served_page(workspace: Path, path: str) -> Iterator[Page]:
    """The app's page at `path`, such as "/ontology"."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--no-browser", "--port", str(port), "--workspace", str(workspace)]
    command = [sys.executable, "-m", "htr", "serve", *options]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not _is_listening(port):
                time.sleep(0.2)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(_PATIENCE_MS)
                page.goto(f"http://127.0.0.1:{port}{path}")
                yield page
        finally:
            server.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
