"""The ontology's versions, changes that reach its annotations, and its files."""

import streamlit as st

from db import ontologies
from ontology_editor.history.confirming import DONE
from ontology_editor.history.files import show_files
from ontology_editor.history.reorganise import show_reorganise
from ontology_editor.history.timeline import show_timeline
from server import page, passes

_TABS = {"Versions": show_timeline, "Reorganise": show_reorganise, "Import and export": show_files}


def render() -> None:
    current = page.require_project()
    page.heading("History", current)
    latest = ontologies.latest(current.database, current.project.id)
    with st.container():
        if done := st.session_state.pop(DONE, None):
            st.success(page.plain(done))
        passes.show_waiting(current, latest)
    # A new version starts again from the list, where it can be undone.
    tabs = st.tabs(list(_TABS), key=f"history-tab-{latest.id}", on_change="rerun")
    for tab, show in zip(tabs, _TABS.values(), strict=True):
        if tab.open:
            with tab:
                show(current, latest)
