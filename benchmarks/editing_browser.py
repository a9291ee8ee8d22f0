"""Types anchors into a real server's Ontology page, and times the repaint in the browser."""

import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

_KEY_INTERVAL_MS = 150
"""Longer than the page's pause, so every half-typed word is scored too, as for most typists."""
_PATIENCE_MS = 900_000

_WATCH = """(header, text) => {
  let lastKey;
  document.addEventListener("keydown", (event) => (lastKey = event.timeStamp), true);
  window.repainted = new Promise((resolve) => {
    const check = () => header.textContent.includes(text)
      ? setTimeout(() => resolve(performance.now() - lastKey))  // once this frame is painted
      : requestAnimationFrame(check);
    check();
  });
}"""


def time_keystrokes(workspace: Path, type_name: str, anchors: list[str]) -> list[float]:
    """Seconds from each anchor's last key until the hits show its effect."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--no-browser", "--port", str(port), "--workspace", str(workspace)]
    command = [sys.executable, "-m", "htr", "serve", *options]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not _is_listening(port):
                time.sleep(0.2)
            return _type(f"http://127.0.0.1:{port}/ontology", type_name, anchors)
        finally:
            server.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _type(url: str, type_name: str, anchors: list[str]) -> list[float]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(url)
        header, box = page.locator(".st-key-panel-hits header"), page.get_by_label("Add an anchor")
        header.wait_for()
        page.get_by_role("button", name=type_name, exact=True).click()
        times = []
        for anchor in anchors:
            page.wait_for_timeout(2000)
            header.evaluate(_WATCH, f"adding “{anchor}”")
            box.press_sequentially(anchor, delay=_KEY_INTERVAL_MS)
            times.append(page.evaluate("window.repainted") / 1000)
            box.press("Enter")
        return times
