"""Types anchors into a real server's Ontology page, and times the repaint in the browser."""

from pathlib import Path

from benchmarks.serving import served_page

_KEY_INTERVAL_MS = 150
"""Longer than the page's pause, so every half-typed word is scored too, as for most typists."""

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
    with served_page(workspace, "/ontology") as page:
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
