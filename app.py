"""The web app: pages, routes and background jobs in one process."""

import contextlib
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

import streamlit as st

from db.jobs import PRE_ANNOTATION
from htr_core import HtrError
from ontology_editor.map import fitting
from pages import documents, export, history, home, ontology, review
from pages import map as map_page
from review.routes import ROUTES
from server import network
from server.jobs import JobFunction
from server.lifetime import lifetime
from server.page import show_failure
from server.pre_annotation import pre_annotate
from server.settings import force_settings
from server.workspace import serve_from

JOB_KINDS: dict[str, JobFunction] = {PRE_ANNOTATION: pre_annotate, fitting.KIND: fitting.fit_map}
# Inline, since a Material icon would be fetched from Google.
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" stroke-linecap="round">'
    '<rect width="32" height="32" rx="7" fill="#3b5bdb"/>'
    '<path d="M8 9h16M8 16h2M8 23h11" stroke="#fff" stroke-width="2.5"/>'
    '<path d="M16 16h7" stroke="#ffd43b" stroke-width="5"/></svg>'
)


def main() -> None:
    st.set_page_config(page_title="HTR", page_icon=_ICON, layout="wide")
    st.logo(_ICON)
    st.session_state["pages"] = [
        st.Page(home.render, title="Home", default=True),
        st.Page(documents.render, title="Documents", url_path="documents"),
        st.Page(ontology.render, title="Ontology", url_path="ontology"),
        st.Page(map_page.render, title="Map", url_path="map"),
        st.Page(history.render, title="History", url_path="history"),
        st.Page(review.render, title="Review", url_path="review"),
        st.Page(export.render, title="Export", url_path="export"),
    ]
    st.navigation(st.session_state["pages"], position="top").run()


force_settings()
app = st.App(
    main,
    routes=ROUTES,
    middleware=network.guards(),
    lifespan=partial(lifetime, JOB_KINDS),
    on_script_error=show_failure,
)


def serve(workspace: Path | None, port: int, host: str, open_browser: bool) -> None:
    """Run the app until it is stopped. None is the default workspace."""
    network.require_loopback(host)
    network.require_free_port(host, port)
    serve_from(workspace)
    if open_browser:
        opener = threading.Timer(1, webbrowser.open, [network.url_of(host, port)])
        opener.daemon = True
        opener.start()
    with contextlib.suppress(KeyboardInterrupt):
        app.run(config={"server.address": host, "server.port": port})


if __name__ == "__main__":
    try:
        serve(None, 8501, "127.0.0.1", open_browser=True)
    except HtrError as error:
        sys.exit(str(error))
