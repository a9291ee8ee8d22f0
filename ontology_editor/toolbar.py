"""The controls that concern the whole draft."""

import streamlit as st

from db import ontologies
from ontology_editor import drafts, inputs
from ontology_editor.desk import Desk
from ontology_editor.history import import_dialog, publish_dialog
from ontology_editor.preview import Setting
from server import page


def show_toolbar(desk: Desk, published: ontologies.Version) -> None:
    current = desk.current
    is_changed = desk.now != Setting(published.ontology, published.threshold)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="toolbar"):
        page.heading("Ontology", current)
        status = (
            "Draft saved, not published"
            if is_changed
            else f"Published as version {published.number}"
        )
        st.caption(status, width="content")
        st.button(
            "Undo",
            icon=":material/undo:",
            on_click=desk.undo,
            disabled=desk.last_edit is None or desk.before == desk.now,
        )
        if st.button("Import"):
            import_dialog(desk)
        st.download_button(
            "Export YAML",
            lambda: drafts.read(current).to_yaml(),
            "ontology.yaml",
            "application/yaml",
            on_click="ignore",
        )
        if st.button("Publish", type="primary", disabled=not is_changed):
            publish_dialog(current)
    with st.container():
        inputs.show_problem_at(desk, "page")


def show_threshold(desk: Desk) -> None:
    key = f"threshold-slider-{desk.current.project.id}"
    if st.session_state.get(key) != desk.now.threshold:
        st.session_state[key] = desk.now.threshold
    st.slider(
        "Threshold",
        0.05,
        0.95,
        step=0.05,
        key=key,
        format="percent",
        on_change=lambda: desk.set_threshold(round(st.session_state[key], 2)),
        help="Lower finds more events (recall). Higher makes fewer mistakes (precision). "
        "It holds for every type.",
    )
