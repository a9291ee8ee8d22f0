"""The map of a project's triggers, anchors and types."""

import streamlit as st

from db import jobs
from server import page
from server.analyses import project_analysis


def render() -> None:
    current = page.require_project()
    page.heading("Map", current)
    with st.container():  # so that the map keeps its place as the bar comes and goes
        page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
    with st.spinner("Loading the model"):
        analysed = project_analysis(current.database, current.project.id)
    if analysed is None:
        st.info("The map appears once some documents have been pre-annotated.")
        page.link("documents", "Add documents")
        return
    from ontology_editor.map.view import render_map  # It needs torch, which is slow to import.

    render_map(current, analysed)
