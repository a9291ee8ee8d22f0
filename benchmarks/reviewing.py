"""How long a key takes to show in Review: python -m benchmarks.reviewing"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.serving import served_page
from db import importing, jobs, people, projects
from htr_core import Argument, Document, Event, Ontology
from server.jobs import run_next
from server.pre_annotation import pre_annotate
from server.workspace import open_workspace

_SENTENCE = "Rebels shelled the old port on Monday.\n"
_EVENT_COUNTS = [1000, *[10] * 21]
_KEYS = 100
_KEY_INTERVAL_MS = 150
_READING_MS = 500

_WATCH = """
window.delays = [];
addEventListener("keydown", ({ key, timeStamp }) => {
  if (key === "Shift") return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => delays.push(performance.now() - timeStamp);
  requestAnimationFrame(() => port2.postMessage(null));  // arrives once the frame is painted
}, true);
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _fill(Path(folder))
        with served_page(Path(folder), "/review") as page:
            page.locator(".offers .option").first.wait_for()  # the model has loaded
            page.evaluate(_WATCH)
            print("| Key | Processor, ms | To the paint, median | 95th percentile |")
            print("|---|---|---|---|")
            _measure(page, "Accept or reject, 1,000 events", ["a", "x"] * (_KEYS // 2))
            edges = ["Shift+ArrowRight", "Shift+ArrowLeft"] * (_KEYS // 2)
            _measure(page, "Move an edge, 1,000 events", edges)
            _measure(page, "Undo, 1,000 events", ["u"] * _KEYS)
            _measure(page, "Next document, 10 events", ["n"] * 20, _READING_MS)
            _measure(page, "Accept or reject, 10 events", ["a", "x"] * 5)


def _fill(folder: Path) -> None:
    workspace = open_workspace(folder)
    database, user_id = workspace.database, people.first_user(workspace.database).id
    project = projects.create(database, "Benchmark", Ontology.load("ace"), user_id)
    documents = [_document(number, events) for number, events in enumerate(_EVENT_COUNTS)]
    importing.add_documents(database, projects.layer_of(database, project.id, user_id), documents)
    run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
    database.close()


def _document(number: int, events: int) -> Document:
    def event(start: int) -> Event:
        def span_of(words: str) -> tuple[int, int]:
            return start + _SENTENCE.index(words), start + _SENTENCE.index(words) + len(words)

        roles = {"Attacker": "Rebels", "Target": "the old port", "Time": "Monday"}
        arguments = [Argument(role=role, span=span_of(words)) for role, words in roles.items()]
        trigger = span_of("shelled")
        return Event(type="Conflict:Attack", trigger=trigger, arguments=arguments, score=0.9)

    found = [event(index * len(_SENTENCE)) for index in range(events)]
    return Document(text=f"{_SENTENCE * events}Page {number}.", events=found)


def _measure(page: Page, name: str, keys: list[str], interval_ms: int = _KEY_INTERVAL_MS) -> None:
    """The processor's time is all that the page's thread does meanwhile, saving included."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(interval_ms)
    page.locator("[data-saving=saved]").wait_for()
    metrics = {
        each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
    }
    tools.detach()
    delays = page.evaluate("delays.splice(0)")
    twentieths = statistics.quantiles(delays, n=20, method="inclusive")
    processor = 1000 * metrics["TaskDuration"] / len(keys)
    print(f"| {name} | {processor:.1f} | {twentieths[9]:.1f} | {twentieths[-1]:.1f} |", flush=True)


if __name__ == "__main__":
    main()
