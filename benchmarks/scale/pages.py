"""How long each page takes to open in a browser, on the small project and on the large one."""

import statistics
import threading
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, WebSocket
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.clients import ends_a_run
from benchmarks.scale import memory
from benchmarks.scale.people import Annotator
from benchmarks.scale.projects import (
    ANNOTATORS,
    OWNER,
    PASSWORD,
    SIZES,
    copy_of,
    give_the_rest_to,
    open_folder,
)
from benchmarks.serving import Served, browsing, new_page, served
from benchmarks.tables import print_rows

_WIDE_ENOUGH_FOR_THE_TOP_BAR = 1920
_IDLE = "[data-testid=stApp][data-test-script-state=notRunning]"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class _Stop(NamedTuple):
    page: str
    parts: tuple[str, ...] = ()
    """Its other tabs."""
    content: str = _IDLE
    """What arrives last."""


_TOURS = {
    OWNER: [
        _Stop("Documents"),
        _Stop("Ontology", ("Overlaps and gaps", "Hits"), ".st-key-panel-hits header"),
        _Stop("Map", (), ".js-plotly-plot .legendtext"),
        _Stop("History", ("Reorganise", "Import and export")),
        _Stop("Adjudication", (), ".line.head"),
        _Stop("Quality", ("Suggestions", "Learning", "Test sample", "Agreement", "Against gold")),
        _Stop("Corpora"),
        _Stop("Team", ("Members", "Assign", "Send back", "Scores against gold")),
        _Stop("Export"),
        _Stop("Home"),
    ],
    ANNOTATORS[0]: [
        _Stop("Review", (), ".review .piece"),
        _Stop("Events", ("Documents", "Flags")),
        _Stop("Home"),
    ],
}


class _Visitor:
    def __init__(self, browser: Browser, server: Served, name: str) -> None:
        self._page, self._runs = new_page(browser, _WIDE_ENOUGH_FOR_THE_TOP_BAR), 0
        self._page.on("websocket", self._listen)
        self._page.request.post(f"{server.url}/login", form={"name": name, "password": PASSWORD})
        self._page.goto(server.url)
        self._page.get_by_text("Next step").wait_for()

    def visit(self, stop: _Stop) -> dict[str, float]:
        """Seconds from the click until the page is painted, and likewise for each of its tabs."""
        page = self._page
        link = page.get_by_test_id("stTopNavLink").filter(has_text=stop.page)
        times = {stop.page: self._time(link, stop.content)}
        for part in stop.parts:
            tab, switch = (
                page.get_by_role(role, name=part, exact=True) for role in ("tab", "radio")
            )
            times[f"{stop.page}: {part}"] = self._time(tab.or_(switch), _IDLE)
        return times

    def _time(self, target: Locator, content: str) -> float:
        element, runs = target.first.element_handle(), self._runs
        started = time.perf_counter()
        element.click(force=True)

        def pause() -> None:  # longer as the wait grows, so that looking does not slow the page
            self._page.wait_for_timeout(5 + 20 * (time.perf_counter() - started))

        while self._runs == runs:
            pause()
        for selector in (content, _IDLE):
            while not self._page.locator(selector).count():
                self._refuse_errors()
                pause()
        self._page.evaluate(_PAINTED)
        seconds = time.perf_counter() - started
        self._refuse_errors()
        return seconds

    def _refuse_errors(self) -> None:
        errors = self._page.get_by_test_id("stAlertContentError").all_inner_texts()
        assert not errors, errors

    def _listen(self, socket: WebSocket) -> None:
        def count(frame: bytes | str) -> None:
            self._runs += isinstance(frame, bytes) and ends_a_run(ForwardMsg.FromString(frame))

        socket.on("framereceived", count)


def measure(folder: Path, rounds: int) -> None:
    open_folder(folder)
    with browsing() as browser:
        (small, small_memory), (large, large_memory) = (
            _time_all(browser, folder, size, rounds) for size in SIZES
        )
    rows = []
    for name in small:
        few, many = (statistics.median(each[name][1:]) for each in (small, large))
        firsts = (f"{each[name][0]:.1f}" for each in (small, large))
        rows.append([name, f"{1000 * few:.0f}", f"{1000 * many:.0f}", f"{many / few:.2f}", *firsts])
    sizes = [f"{size:,}" for size in SIZES]
    headings = [*(f"ms, {each}" for each in sizes), "Ratio", *(f"First, s, {e}" for e in sizes)]
    print_rows(["Page", *headings], rows)
    print(f"\nServer, {sizes[0]}: {small_memory}. Server, {sizes[1]}: {large_memory}.")


def _time_all(
    browser: Browser, folder: Path, size: int, rounds: int
) -> tuple[dict[str, list[float]], memory.Peak]:
    """A document is finished before each round, so that no page is as it was last time."""
    times: dict[str, list[float]] = {}
    with copy_of(folder, size) as team:
        give_the_rest_to(team, ANNOTATORS[0])
        with served(team.workspace.folder) as server, memory.watching(server.pid) as (peak, _):
            annotator = Annotator(team, server.port, ANNOTATORS[0], pace=0)
            visitors = {name: _Visitor(browser, server, name) for name in _TOURS}
            for _ in range(1 + rounds):
                for name, tour in _TOURS.items():
                    for stop in tour:
                        for title, seconds in visitors[name].visit(stop).items():
                            role = "" if name == OWNER else " (annotator)"
                            times.setdefault(title + role, []).append(seconds)
                annotator.review_next(threading.Event())
            for context in browser.contexts:
                context.close()
    return times, peak
