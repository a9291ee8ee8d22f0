"""Real servers and a real browser."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import Server

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    installed = filter(None, map(shutil.which, BROWSERS))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(installed, None),
            args=[
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
            ],
        )


@pytest.fixture
def context(browser):
    """A laptop's browser. A script error, or a try at another host, fails the test."""
    faults = []

    def watch_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to {request.url}")

    def watch_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(PATIENCE_MS)
    context.on("request", watch_request)
    context.on("console", watch_console)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def new_server(tmp_path_factory):
    """Makes servers, not yet started, each with an empty workspace. They stop with the test."""
    made = []

    def make(**options):
        made.append(Server(tmp_path_factory.mktemp("server"), **options))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture
def server(new_server):
    """A running server that this test may stop, kill and restart."""
    return new_server().start()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One server for all the tests that only need a project of their own."""
    server = Server(tmp_path_factory.mktemp("server")).start()
    yield server
    server.stop()
    assert "Traceback" not in server.log.read_text()
