"""The web app: pages, routes and background jobs in one process."""

import contextlib
import os
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from corpora import jobs as corpora_jobs
from db import people
from db.jobs import PRE_ANNOTATION
from db.people import Right
from htr_core import HtrError
from ontology_editor.map import fitting
from review import routes as review_routes
from server import learning, navigation, network
from server.accounts import routes as account_routes
from server.accounts.gate import Gate
from server.jobs import JobFunction
from server.lifetime import lifetime
from server.navigation import Screen
from server.page import show_failure
from server.pre_annotation import pre_annotate
from server.settings import ACCENT, force_settings
from server.workspace import serve_from

SCREENS = [
    Screen("home", Right.ANNOTATE),
    Screen("documents", Right.DESIGN),
    Screen("ontology", Right.DESIGN),
    Screen("map", Right.DESIGN),
    Screen("history", Right.DESIGN),
    Screen("review", Right.ANNOTATE),
    Screen("events", Right.ANNOTATE),
    Screen("adjudication", Right.OWN),
    Screen("quality", Right.OWN),
    Screen("corpora", Right.DESIGN),
    Screen("team", Right.OWN),
    Screen("export", Right.OWN),
]
ROUTES = [*account_routes.ROUTES, *review_routes.ROUTES]
JOB_KINDS: dict[str, JobFunction] = {
    PRE_ANNOTATION: pre_annotate,
    fitting.KIND: fitting.fit_map,
    **learning.JOBS,
    **corpora_jobs.JOBS,
}
# Inline, since a Material icon would be fetched from Google.
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" stroke-linecap="round">'
    f'<rect width="32" height="32" rx="7" fill="{ACCENT}"/>'
    '<path d="M8 9h16M8 16h2M8 23h11" stroke="#fff" stroke-width="2.5"/>'
    '<path d="M16 16h7" stroke="#ffd43b" stroke-width="5"/></svg>'
)


def main() -> None:
    st.set_page_config(page_title="HTR", page_icon=_ICON, layout="wide")
    st.logo(_ICON)
    navigation.run(SCREENS)


force_settings()
app = st.App(
    main,
    routes=ROUTES,
    middleware=[Middleware(network.SameSite), Middleware(Gate)],
    lifespan=partial(lifetime, JOB_KINDS),
    on_script_error=show_failure,
)


def serve(
    workspace: Path | None, port: int, host: str, url: str | None = None, *, open_browser: bool
) -> None:
    """Run the app until it is stopped, then end the process. None is the default workspace."""
    if url:
        os.environ[network.URL_VARIABLE] = url
    database = serve_from(workspace).database
    network.require_accounts_beyond_loopback(host, people.accounts_on(database))
    network.require_free_port(host, port)
    if open_browser:
        opener = threading.Timer(1, webbrowser.open, [network.url_of(host, port)])
        opener.daemon = True
        opener.start()
    with contextlib.suppress(KeyboardInterrupt):
        app.run(config={"server.address": host, "server.port": port})
    # Everything is saved and the jobs are stopped. A normal exit would wait for any thread that
    # is loading the model.
    os._exit(0)


if __name__ == "__main__":
    try:
        serve(None, 8501, "127.0.0.1", open_browser=True)
    except HtrError as error:
        sys.exit(str(error))
