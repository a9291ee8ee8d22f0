"""Editing the ontology, beside what it finds."""

import streamlit as st

from db import jobs
from ontology_editor.desk import Desk
from ontology_editor.loading import load_analysis
from ontology_editor.panel import static
from ontology_editor.workbench import show_workbench
from server import page


def render() -> None:
    current = page.require_project()
    desk = Desk.open(current)
    if (linked := st.query_params.get("type")) and linked != desk.type_id:
        desk.choose(linked)
    st.html(f"<style>{static('page.css')}</style>")
    with st.container(key="progress"):
        page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
        analysed, is_loading = load_analysis(desk)
    show_workbench(desk, analysed, is_loading)
