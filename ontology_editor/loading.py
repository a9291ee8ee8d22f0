"""Loads the project's analysis in the background, so that editing never waits for the model."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

import streamlit as st

from htr_core import HtrError
from ontology_editor.desk import Desk
from ontology_editor.findings import find
from ontology_editor.preview import Setting
from server import page
from server.analyses import Analysed, project_analysis

_PATIENCE_SECONDS = 0.5
_loader = ThreadPoolExecutor(1, "preview")


def load_analysis(desk: Desk) -> tuple[Analysed | None, bool]:
    """The newest analysis that is ready, and whether a newer one is on its way.

    The page runs again when it arrives.
    """
    ready, coming = (f"analysis-{state}-{desk.current.project.id}" for state in ("ready", "coming"))
    if coming not in st.session_state:
        st.session_state[coming] = _loader.submit(_load, desk.current, desk.now)
    future: Future[Analysed | None] = st.session_state[coming]
    if is_loading := bool(wait([future], _PATIENCE_SECONDS).not_done):
        _rerun_when_done(future)
    else:
        del st.session_state[coming]
        try:
            st.session_state[ready] = future.result()
        except HtrError as error:
            page.show_failure(error)
    return st.session_state.get(ready), is_loading


def _load(current: page.Current, setting: Setting) -> Analysed | None:
    analysed = project_analysis(current.database, current.project.id)
    if analysed:
        find(analysed.analysis, *setting)  # The first scoring encodes every type.
    return analysed


@st.fragment(run_every="0.5s")
def _rerun_when_done(future: Future[Analysed | None]) -> None:
    if future.done():
        st.rerun()
